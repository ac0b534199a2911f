"""Turns the calls' arguments into the schema's inputs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar
from uuid import uuid4

from pydantic.alias_generators import to_camel

from ._errors import bad_input
from .inputs import PartInput

T = TypeVar("T")


def camel(fields: Mapping[str, Any]) -> dict[str, Any]:
    """Renames only the top level, because deeper keys may be the user's own JSON."""
    if not isinstance(fields, Mapping):
        raise bad_input(f"expected a dict, but got a {type(fields).__name__}")
    return {to_camel(name): value for name, value in fields.items()}


def identified(fields: Mapping[str, Any]) -> dict[str, Any]:
    """Gives a new object the id that makes its creation safe to repeat."""
    return {**camel(fields), "id": fields.get("id") or str(uuid4())}


def many(values: Iterable[T], name: str) -> list[T]:
    # Python would take a string for a list of its characters, and a dict for a list of its keys.
    if isinstance(values, str | bytes | Mapping) or not isinstance(values, Iterable):
        raise bad_input(f"{name} must be a list, but is a {type(values).__name__}")
    return list(values)


def filters(given: Mapping[str, Any], known: type) -> dict[str, Any]:
    # The server ignores a variable that the document does not declare, so a misspelt filter would match everything.
    if unknown := given.keys() - known.__annotations__.keys():
        raise bad_input(f"there is no filter named {', '.join(sorted(unknown))}")
    return camel(given)


def part(given: PartInput) -> dict[str, Any]:
    return {kind: camel(fields) for kind, fields in camel(given).items()}


def version(content: str | Sequence[PartInput] | None, options: Mapping[str, Any]) -> dict[str, Any]:
    fields = camel(options)
    if fields.get("usage"):
        fields["usage"] = camel(fields["usage"])
    if isinstance(content, str):
        fields["content"] = content
    elif content is not None:
        fields["parts"] = [part(each) for each in many(content, "content that is not a string")]
    return fields


def node(message: Mapping[str, Any]) -> dict[str, Any]:
    rest = dict(message)
    own: dict[str, Any] = {name: rest.pop(name) for name in ("id", "role", "external_id", "created_at") if name in rest}
    return {**identified(own), "message": version(rest.pop("content", None), rest)}
