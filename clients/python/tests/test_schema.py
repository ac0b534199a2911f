"""Checks the client's documents and types against schema.graphqls."""

from datetime import datetime
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import graphql
import pytest
from pydantic.alias_generators import to_camel
from support.server import ROOT
from typing_extensions import get_type_hints

from thoughtline import _documents, inputs, types
from thoughtline._model import Model, models_in

SCHEMA = graphql.build_schema((ROOT / "schema.graphqls").read_text("utf-8"))
SCALARS = {"ID": {str}, "String": {str}, "Cursor": {str}, "Int": {int}, "Float": {float, int}, "Boolean": {bool}}
SCALARS["DateTime"] = {datetime}
DOCUMENTS = [name for name in vars(_documents) if name.isupper() and not name.startswith("_")]

INPUTS = {
    "AttachmentInput": ["AttachmentInput"],
    "ConversationFilter": ["Query.conversations"],
    "ConversationOptions": ["CreateConversationInput"],
    "DataInput": ["DataInput"],
    "MessageInput": ["NodeInput", "MessageInput"],
    "PartInput": ["PartInput"],
    "SessionFilter": ["Query.sessions"],
    "SessionOptions": ["CreateSessionInput"],
    "TextInput": ["TextInput"],
    "ThoughtInput": ["ThoughtInput"],
    "ThoughtOptions": ["AddThoughtInput"],
    "ToolCallInput": ["ToolCallInput"],
    "UsageInput": ["TokenUsageInput"],
    "VersionOptions": ["MessageInput"],
}


def choices(annotation):
    if get_origin(annotation) is Annotated:
        return choices(get_args(annotation)[0])
    if get_origin(annotation) in (Union, UnionType):
        return [choice for member in get_args(annotation) for choice in choices(member)]
    return [annotation]


def check_type(annotation, wanted, where, *, is_output):
    """Compares a Python type with a GraphQL one, and goes on into the models that it holds."""
    options = choices(annotation)
    if is_output and options != [Any]:
        assert (type(None) in options) != graphql.is_non_null_type(wanted), where
    options = [option for option in options if option is not type(None)]
    wanted = graphql.get_nullable_type(wanted)
    if graphql.is_list_type(wanted):
        check_type(get_args(options[0])[0], wanted.of_type, where, is_output=is_output)
    elif graphql.is_enum_type(wanted):
        assert get_origin(options[0]) is Literal, where
        assert wanted.name == "EventKind" or set(get_args(options[0])) == set(wanted.values), where
    elif wanted.name == "JSON":
        assert options[0] in (Any, dict[str, Any]), where
    elif graphql.is_scalar_type(wanted):
        assert options[0] in SCALARS[wanted.name], where
    elif graphql.is_interface_type(wanted):
        assert {option.__name__ for option in options} == {each.name for each in SCHEMA.get_possible_types(wanted)}
        for option in options:
            check_type(option, graphql.GraphQLNonNull(SCHEMA.type_map[option.__name__]), where, is_output=False)
    elif issubclass(options[0], Model):
        for name, field in options[0].model_fields.items():
            if name != "typename":
                check_type(
                    field.annotation, wanted.fields[to_camel(name)].type, f"{wanted.name}.{name}", is_output=True
                )


@pytest.mark.parametrize("name", DOCUMENTS)
def test_each_document_is_valid(name):
    assert graphql.validate(SCHEMA, graphql.parse(getattr(_documents, name))) == []


def test_the_models_have_the_schemas_types():
    # Every other model can be reached from an event.
    check_type(types.Event, SCHEMA.type_map["Event"], "Event", is_output=False)
    kinds = [get_args(event.model_fields["kind"].annotation)[0] for event in models_in(types.Event)]
    assert set(kinds) == set(get_args(types.EventKind)) == set(SCHEMA.type_map["EventKind"].values)


@pytest.mark.parametrize("name", inputs.__all__)
def test_each_input_has_the_schemas_fields(name):
    fields = {}
    for source in INPUTS[name]:
        owner, _, field = source.partition(".")
        fields |= SCHEMA.type_map[owner].fields[field].args if field else SCHEMA.type_map[owner].fields
    for key, annotation in get_type_hints(getattr(inputs, name)).items():
        check_type(annotation, fields[to_camel(key)].type, key, is_output=False)


@pytest.mark.parametrize(
    ("filters", "document"),
    [(inputs.SessionFilter, _documents.SESSIONS), (inputs.ConversationFilter, _documents.CONVERSATIONS)],
    ids=["sessions", "conversations"],
)
def test_each_filter_reaches_the_server(filters, document):
    assert all(f"{to_camel(key)}: ${to_camel(key)}" in document for key in filters.__annotations__)
