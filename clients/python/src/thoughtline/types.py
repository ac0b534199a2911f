"""What the server returns. Each field is the schema's field of the same name, in snake case."""

from datetime import datetime
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field

from ._model import OPEN_ENUM, Model

__all__ = [
    "Attachment",
    "ChatNode",
    "ChunkAppended",
    "ConversationCreated",
    "ConversationDeleted",
    "ConversationInfo",
    "ConversationUpdated",
    "DataPart",
    "DataSourceChanged",
    "Event",
    "EventKind",
    "File",
    "MessageVersion",
    "NodeAdded",
    "NodeUpdated",
    "NodesDeleted",
    "Part",
    "ReasoningPart",
    "Ref",
    "Role",
    "SessionClosed",
    "SessionCreated",
    "SessionDeleted",
    "SessionInfo",
    "SessionStatus",
    "SessionSummary",
    "SessionUpdated",
    "TextPart",
    "Thought",
    "ThoughtAdded",
    "TokenUsage",
    "ToolCall",
    "UserDeleted",
    "VersionAdded",
    "VersionStatus",
    "VersionUpdated",
    "WorldLineSwitched",
]

SessionStatus = Annotated[Literal["ACTIVE", "COMPLETED", "ABANDONED"], OPEN_ENUM]
Role = Annotated[Literal["SYSTEM", "USER", "ASSISTANT", "TOOL"], OPEN_ENUM]
VersionStatus = Annotated[Literal["STREAMING", "AWAITING_TOOLS", "COMPLETE", "CANCELLED", "FAILED"], OPEN_ENUM]


class Ref(Model):
    """Another object, of which only the id was fetched."""

    id: str


class SessionSummary(Ref):
    """The fields of its session that come with each thought."""

    name: str | None
    job_id: str | None
    agent: str | None
    estimated_total_thoughts: int | None


class Thought(Model):
    """One step of a thinking session."""

    id: str
    session: SessionSummary
    thought_number: int
    content: str
    revises_thought_number: int | None
    branch: str | None
    confidence: float | None
    metadata: dict[str, Any]
    created_at: datetime


class SessionInfo(Model):
    """A thinking session as it was when it was fetched."""

    id: str
    name: str | None
    problem_statement: str | None
    status: SessionStatus
    final_answer: str | None
    job_id: str | None
    agent: str | None
    estimated_total_thoughts: int | None
    parent: Ref | None
    metadata: dict[str, Any]
    created_at: datetime
    last_activity_at: datetime
    completed_at: datetime | None


class ConversationInfo(Model):
    """A conversation as it was when it was fetched."""

    id: str
    external_id: str | None
    revision: int
    title: str
    system_prompt: str | None
    tags: list[str]
    pinned: bool
    archived: bool
    metadata: dict[str, Any]
    created_at: datetime
    last_activity_at: datetime


class File(Model):
    """An uploaded file. Its `url` is relative to the server's, and works for one to two hours."""

    id: str
    filename: str
    media_type: str
    size: int
    sha256: str
    url: str


class _Part(Model):
    id: str
    index: int
    metadata: dict[str, Any]


class TextPart(_Part):
    """Text that is meant for the reader."""

    typename: Literal["TextPart"] = Field("TextPart", alias="__typename", repr=False)
    text: str


class ReasoningPart(_Part):
    """A model's reasoning, which is not in its version's `content`."""

    typename: Literal["ReasoningPart"] = Field("ReasoningPart", alias="__typename", repr=False)
    text: str


class ToolCall(_Part):
    """A call of a tool, with its result once there is one."""

    typename: Literal["ToolCall"] = Field("ToolCall", alias="__typename", repr=False)
    call_id: str
    name: str
    step: int
    input: Any
    status: Annotated[Literal["PENDING", "SUCCEEDED", "FAILED"], OPEN_ENUM]
    output: Any
    error: str | None


class Attachment(_Part):
    """A file that belongs to a message."""

    typename: Literal["Attachment"] = Field("Attachment", alias="__typename", repr=False)
    filename: str | None
    media_type: str | None
    url: str | None
    file: File | None
    # GraphQL refuses one name for this optional text and for the required text of other parts.
    text: str | None = Field(alias="attachmentText")


class DataPart(_Part):
    """Any other data that a client keeps in a message."""

    typename: Literal["DataPart"] = Field("DataPart", alias="__typename", repr=False)
    type: str
    data: Any


Part = TextPart | ReasoningPart | ToolCall | Attachment | DataPart

_PART_NAMES = {part.__name__ for part in get_args(Part)}


def _known_part(part: Any) -> Any:
    is_unknown = isinstance(part, dict) and part.get("__typename", part.get("typename")) not in _PART_NAMES
    return None if is_unknown else part


def _known_parts(parts: Any) -> Any:
    return [part for part in parts if _known_part(part)]


class TokenUsage(Model):
    """The tokens that a model read and wrote for a version."""

    input_tokens: int | None
    output_tokens: int | None
    cached_input_tokens: int | None
    cache_write_tokens: int | None
    reasoning_tokens: int | None
    cost: float | None


class MessageVersion(Model):
    """One wording of a message. Parts of a kind that this client does not know are left out."""

    id: str
    node: Ref
    revision: int
    status: VersionStatus
    error: str | None
    author: str | None
    parts: Annotated[list[Part], BeforeValidator(_known_parts)]
    chunk_count: int
    usage: TokenUsage | None
    metadata: dict[str, Any]
    created_at: datetime

    @property
    def content(self) -> str:
        """The text of all text parts, joined by blank lines."""
        return "\n\n".join(part.text for part in self.parts if isinstance(part, TextPart))


class ChatNode(Model):
    """A position in a conversation's tree, which holds a message or a separator."""

    id: str
    external_id: str | None
    conversation: Ref
    kind: Annotated[Literal["MESSAGE", "SEPARATOR"], OPEN_ENUM]
    role: Role | None
    parent_id: str | None
    sibling_ids: list[str]
    hidden: bool
    pinned: bool
    current_version: MessageVersion | None
    version_count: int
    metadata: dict[str, Any]
    created_at: datetime

    @property
    def content(self) -> str:
        """The text of the current version. It is empty for a separator."""
        return self.current_version.content if self.current_version else ""


class _Event(Model):
    cursor: str
    occurred_at: datetime
    user_id: str


class SessionCreated(_Event):
    """A thinking session was created."""

    kind: Literal["SESSION_CREATED"]
    session: SessionInfo


class ThoughtAdded(_Event):
    """A thought or a revision was added to a session."""

    kind: Literal["THOUGHT_ADDED"]
    thought: Thought


class SessionClosed(_Event):
    """A thinking session was completed or abandoned."""

    kind: Literal["SESSION_CLOSED"]
    session: SessionInfo


class SessionUpdated(_Event):
    """A thinking session's links changed."""

    kind: Literal["SESSION_UPDATED"]
    session: SessionInfo


class SessionDeleted(_Event):
    """A thinking session was deleted."""

    kind: Literal["SESSION_DELETED"]
    session_id: str


class DataSourceChanged(_Event):
    """A data source was created, changed or deleted."""

    kind: Literal["DATA_SOURCE_CHANGED"]
    data_source_id: str


class ConversationCreated(_Event):
    """A conversation was created, forked or imported."""

    kind: Literal["CONVERSATION_CREATED"]
    conversation: ConversationInfo


class ConversationUpdated(_Event):
    """A conversation's title, settings or bookmarks changed, or an import added to it."""

    kind: Literal["CONVERSATION_UPDATED"]
    conversation: ConversationInfo


class ConversationDeleted(_Event):
    """A conversation was deleted."""

    kind: Literal["CONVERSATION_DELETED"]
    conversation_id: str


class NodeAdded(_Event):
    """A message or a separator was added."""

    kind: Literal["NODE_ADDED"]
    node: ChatNode


class NodeUpdated(_Event):
    """A node's flags, metadata or versions changed."""

    kind: Literal["NODE_UPDATED"]
    node: ChatNode


class NodesDeleted(_Event):
    """Nodes were deleted from a conversation."""

    kind: Literal["NODES_DELETED"]
    conversation: ConversationInfo
    node_ids: list[str]


class WorldLineSwitched(_Event):
    """A conversation's active path changed, other than by growing at its end."""

    kind: Literal["WORLD_LINE_SWITCHED"]
    conversation: ConversationInfo
    previous_leaf_id: str | None
    leaf_id: str | None


class VersionAdded(_Event):
    """A message got a further version."""

    kind: Literal["VERSION_ADDED"]
    version: MessageVersion


class VersionUpdated(_Event):
    """A version's status, content or tool results changed."""

    kind: Literal["VERSION_UPDATED"]
    version: MessageVersion
    status_then: VersionStatus | None


class ChunkAppended(_Event):
    """A streaming version grew, either by `new_part` or by `text` at the end of the part at `part_index`."""

    kind: Literal["CHUNK_APPENDED"]
    conversation_id: str
    version_id: str
    sequence: int
    part_index: int
    new_part: Annotated[Part | None, BeforeValidator(_known_part)]
    text: str | None
    part_metadata: Any


class UserDeleted(_Event):
    """A user was erased with all their data."""

    kind: Literal["USER_DELETED"]


Event = (
    SessionCreated
    | ThoughtAdded
    | SessionClosed
    | SessionUpdated
    | SessionDeleted
    | DataSourceChanged
    | ConversationCreated
    | ConversationUpdated
    | ConversationDeleted
    | NodeAdded
    | NodeUpdated
    | NodesDeleted
    | WorldLineSwitched
    | VersionAdded
    | VersionUpdated
    | ChunkAppended
    | UserDeleted
)

EventKind = Literal[
    "SESSION_CREATED",
    "THOUGHT_ADDED",
    "SESSION_CLOSED",
    "SESSION_UPDATED",
    "SESSION_DELETED",
    "DATA_SOURCE_CHANGED",
    "CONVERSATION_CREATED",
    "CONVERSATION_UPDATED",
    "CONVERSATION_DELETED",
    "NODE_ADDED",
    "NODE_UPDATED",
    "NODES_DELETED",
    "WORLD_LINE_SWITCHED",
    "VERSION_ADDED",
    "VERSION_UPDATED",
    "CHUNK_APPENDED",
    "USER_DELETED",
]
