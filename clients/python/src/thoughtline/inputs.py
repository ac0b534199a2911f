"""What the calls take. Each key is the schema's input field of the same name, in snake case."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from typing_extensions import Required, TypedDict

from .types import Role, SessionStatus

__all__ = [
    "AttachmentInput",
    "ConversationFilter",
    "ConversationOptions",
    "DataInput",
    "MessageInput",
    "PartInput",
    "SessionFilter",
    "SessionOptions",
    "TextInput",
    "ThoughtInput",
    "ThoughtOptions",
    "ToolCallInput",
    "UsageInput",
    "VersionOptions",
]


class _Created(TypedDict, total=False):
    id: str | None
    metadata: dict[str, Any] | None


class SessionOptions(_Created, total=False):
    name: str | None
    problem_statement: str | None
    job_id: str | None
    agent: str | None
    version_id: str | None
    conversation_id: str | None
    parent_id: str | None
    continues_id: str | None


class ThoughtOptions(_Created, total=False):
    branch: str | None
    branch_from_thought_number: int | None
    confidence: float | None
    estimated_total_thoughts: int | None


class ThoughtInput(ThoughtOptions, total=False):
    content: Required[str]
    revises_thought_number: int | None


class ConversationOptions(_Created, total=False):
    data_source_id: str | None
    title: str | None
    system_prompt: str | None
    tags: Sequence[str] | None


class TextInput(TypedDict, total=False):
    text: Required[str]
    metadata: dict[str, Any] | None


class ToolCallInput(TypedDict, total=False):
    """A call is PENDING until it has an `error` or an `output`, even one that is None."""

    call_id: Required[str]
    name: Required[str]
    step: int | None
    input: Any
    output: Any
    error: str | None
    metadata: dict[str, Any] | None


class AttachmentInput(TypedDict, total=False):
    filename: str | None
    media_type: str | None
    url: str | None
    text: str | None
    file_id: str | None
    metadata: dict[str, Any] | None


class DataInput(TypedDict, total=False):
    type: Required[str]
    data: Any
    metadata: dict[str, Any] | None


class PartInput(TypedDict, total=False):
    """One part of a message. Set exactly one key."""

    text: TextInput
    reasoning: TextInput
    tool_call: ToolCallInput
    attachment: AttachmentInput
    data: DataInput


class UsageInput(TypedDict, total=False):
    input_tokens: int | None
    output_tokens: int | None
    cached_input_tokens: int | None
    cache_write_tokens: int | None
    reasoning_tokens: int | None
    cost: float | None


class VersionOptions(_Created, total=False):
    """`id` is the id of what the call creates: the node of a new message, or else the version."""

    author: str | None
    usage: UsageInput | None


class MessageInput(VersionOptions, total=False):
    role: Required[Role]
    content: Required[str | Sequence[PartInput]]
    external_id: str | None
    created_at: datetime | None


class _Filter(TypedDict, total=False):
    metadata: dict[str, Any] | None
    user_id: str | None
    all_users: bool


class SessionFilter(_Filter, total=False):
    status: SessionStatus | None
    job_id: str | None
    agent: str | None
    created_after: datetime | None
    created_before: datetime | None
    top_level: bool


class ConversationFilter(_Filter, total=False):
    """Archived conversations are left out unless `archived` is True, or None for both kinds."""

    data_source_id: str | None
    archived: bool | None
    pinned: bool | None
    tag: str | None
    active_after: datetime | None
    active_before: datetime | None
