"""The base of the models, and the GraphQL selection that fills each of them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import Any, get_args

from pydantic import BaseModel, ConfigDict, GetPydanticSchema
from pydantic.alias_generators import to_camel
from pydantic_core import core_schema

# Later releases may add values to an enum, so any string is accepted for one.
OPEN_ENUM = GetPydanticSchema(lambda _type, _handler: core_schema.str_schema())


class Model(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, populate_by_name=True, frozen=True, defer_build=True)


def models_in(annotation: Any) -> Iterator[type[Model]]:
    if arguments := get_args(annotation):
        for argument in arguments:
            yield from models_in(argument)
    elif isinstance(annotation, type) and issubclass(annotation, Model):
        yield annotation


@cache
def selection(*models: type[Model]) -> str:
    """Selects one model's fields, or those of each type of an interface."""
    if len(models) > 1:
        return "{ __typename " + " ".join(f"... on {model.__name__} {selection(model)}" for model in models) + " }"
    fields = []
    for name, field in models[0].model_fields.items():
        if field.alias == "__typename":
            continue
        text = to_camel(name) if field.alias in (None, to_camel(name)) else f"{field.alias}: {to_camel(name)}"
        inner = tuple(models_in(field.annotation))
        fields.append(f"{text} {selection(*inner)}" if inner else text)
    return "{ " + " ".join(fields) + " }"
