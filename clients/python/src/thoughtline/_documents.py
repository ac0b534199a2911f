"""Every GraphQL document that the client sends."""

from typing import get_args

from ._model import selection
from .types import ChatNode, ConversationInfo, Event, File, MessageVersion, SessionInfo, Thought

_SESSION = selection(SessionInfo)
_THOUGHT = selection(Thought)
_CONVERSATION = selection(ConversationInfo)
_NODE = selection(ChatNode)
_VERSION = selection(MessageVersion)
_PAGE = "pageInfo { hasNextPage endCursor }"


def _operation(kind: str, field: str, fields: str = "", beside: str = "", /, **variables: str) -> str:
    """An operation whose variables are the arguments of its one field, which is answered as `result`."""
    declared = ", ".join(f"${name}: {type_}" for name, type_ in variables.items())
    arguments = ", ".join(f"{name}: ${name}" for name in variables)
    return f"{kind} {field}({declared}) {{ {beside} result: {field}({arguments}) {fields} }}"


def _query(field: str, fields: str, /, **variables: str) -> str:
    return _operation("query", field, fields, "cursor", **variables)


def _mutation(field: str, fields: str = "", /, **variables: str) -> str:
    return _operation("mutation", field, fields, **variables)


CURSOR = "query cursor { cursor }"
# The outer `cursor` is selected for every kind, so that a subscription also moves past those it does not know.
EVENTS = _operation(
    "subscription",
    "events",
    "{ cursor " + selection(*get_args(Event))[1:],
    kinds="[EventKind!]",
    after="Cursor",
    sessionId="ID",
    jobId="String",
    conversationId="ID",
    dataSourceId="ID",
    userId="ID",
    allUsers="Boolean",
)

_LIST = {"first": "Int", "after": "String", "metadata": "JSON", "userId": "ID", "allUsers": "Boolean"}

SESSION = _query("session", _SESSION, id="ID!")
SESSION_WITH_THOUGHTS = _query("session", f"{_SESSION[:-1]} thoughts {_THOUGHT} }}", id="ID!")
SESSIONS = _query(
    "sessions",
    f"{{ nodes {_SESSION} {_PAGE} }}",
    status="SessionStatus",
    jobId="String",
    agent="String",
    createdAfter="DateTime",
    createdBefore="DateTime",
    topLevel="Boolean",
    **_LIST,
)
CREATE_SESSION = _mutation("createSession", _SESSION, input="CreateSessionInput!")
ADD_THOUGHT = _mutation("addThought", _THOUGHT, input="AddThoughtInput!")
REVISE_THOUGHT = _mutation("reviseThought", _THOUGHT, input="ReviseThoughtInput!")
ADD_THOUGHTS = _mutation("addThoughts", _THOUGHT, input="AddThoughtsInput!")
COMPLETE_SESSION = _mutation("completeSession", _SESSION, id="ID!", finalAnswer="String!")
ABANDON_SESSION = _mutation("abandonSession", _SESSION, id="ID!", reason="String")
COMPLETE_JOB = _mutation("completeJob", _SESSION, jobId="String!", finalAnswer="String!")
DELETE_SESSION = _mutation("deleteSession", id="ID!")

CONVERSATION = _query("conversation", _CONVERSATION, id="ID!")
FIND_CONVERSATION = _query("conversationByExternalId", _CONVERSATION, externalId="String!")
CONVERSATIONS = _query(
    "conversations",
    f"{{ nodes {_CONVERSATION} {_PAGE} }}",
    dataSourceId="ID",
    archived="Boolean",
    pinned="Boolean",
    tag="String",
    activeAfter="DateTime",
    activeBefore="DateTime",
    **_LIST,
)
MESSAGES = f"""query messages($id: ID!, $last: Int, $before: String, $through: ID) {{
  cursor
  result: conversation(id: $id) {{
    messages(last: $last, before: $before, through: $through) {{
      nodes {_NODE}
      pageInfo {{ hasPreviousPage startCursor }}
    }}
  }}
}}"""
ROOTS = _query("conversation", "{ roots { id } }", id="ID!")
CREATE_CONVERSATION = _mutation("createConversation", _CONVERSATION, input="CreateConversationInput!")
ENSURE_CONVERSATION = _mutation("ensureConversation", _CONVERSATION, input="CreateConversationInput!")
DELETE_CONVERSATION = _mutation("deleteConversation", id="ID!")
APPEND_MESSAGE = _mutation("appendMessage", _NODE, input="AppendMessageInput!")
APPEND_MESSAGES = _mutation("appendMessages", _NODE, input="AppendMessagesInput!")
CREATE_BRANCH = _mutation("createBranch", _NODE, input="CreateBranchInput!")
SWITCH_WORLD_LINE = _mutation("switchWorldLine", "{ id }", nodeId="ID!")
DELETE_NODE = _mutation("deleteNode", "{ deletedNodeIds }", id="ID!", subtree="Boolean")

ADD_VERSION = _mutation("addVersion", _VERSION, input="AddVersionInput!")
UPDATE_VERSION = _mutation("updateVersion", "{ id }", id="ID!", input="UpdateVersionInput!")
APPEND_CHUNK = _mutation("appendChunk", "{ status }", input="AppendChunkInput!")
SET_TOOL_RESULT = _mutation("setToolResult", "{ status }", input="SetToolResultInput!")
KEEP_ALIVE = _mutation("keepAlive", "{ status }", versionId="ID!")
FINISH_VERSION = _mutation("finishVersion", _VERSION, input="FinishVersionInput!")
REOPEN_VERSION = _mutation("reopenVersion", _VERSION, id="ID!", expectedRevision="Int!")

UPLOAD_FILE = _mutation("uploadFile", selection(File), input="UploadFileInput!")
