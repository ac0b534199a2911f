"""How each live view follows its events. A function returns the next snapshot, or None if it must be loaded again."""

from __future__ import annotations

from .types import (
    ChatNode,
    ChunkAppended,
    Event,
    EventKind,
    MessageVersion,
    NodeAdded,
    ReasoningPart,
    SessionInfo,
    TextPart,
    Thought,
    ThoughtAdded,
    VersionUpdated,
)

SESSION_KINDS: list[EventKind] = [
    "SESSION_CREATED",
    "THOUGHT_ADDED",
    "SESSION_CLOSED",
    "SESSION_UPDATED",
    "SESSION_DELETED",
    "USER_DELETED",
]
CONVERSATION_KINDS: list[EventKind] = [
    "CONVERSATION_CREATED",
    "CONVERSATION_UPDATED",
    "CONVERSATION_DELETED",
    "NODE_ADDED",
    "NODES_DELETED",
    "WORLD_LINE_SWITCHED",
    "VERSION_ADDED",
    "USER_DELETED",
]
THREAD_KINDS: list[EventKind] = [*CONVERSATION_KINDS, "NODE_UPDATED", "VERSION_UPDATED", "CHUNK_APPENDED"]


def next_session(shown: tuple[SessionInfo, list[Thought]], event: Event) -> tuple[SessionInfo, list[Thought]] | None:
    session, thoughts = shown
    if not isinstance(event, ThoughtAdded) or event.thought.thought_number > len(thoughts) + 1:
        return None
    thought = event.thought
    if thought.session.id != session.id or thought.thought_number <= len(thoughts):
        return shown
    changes = {
        "last_activity_at": thought.created_at,
        "estimated_total_thoughts": thought.session.estimated_total_thoughts,
    }
    return session.model_copy(update=changes), [*thoughts, thought]


def next_thread(nodes: list[ChatNode], event: Event, last: int | None) -> list[ChatNode] | None:
    if isinstance(event, NodeAdded):
        if any(node.id == event.node.id for node in nodes):
            return nodes
        if nodes and event.node.parent_id == nodes[-1].id and len(event.node.sibling_ids) == 1:
            return [*nodes, event.node][-last if last else 0 :]
        return None
    if not isinstance(event, ChunkAppended | VersionUpdated):
        return None

    version_id = event.version_id if isinstance(event, ChunkAppended) else event.version.id
    for index in reversed(range(len(nodes))):
        shown = nodes[index].current_version
        if shown and shown.id == version_id:
            version = _with_chunk(shown, event) if isinstance(event, ChunkAppended) else _newer(shown, event.version)
            if version is None:
                return None
            return [*nodes[:index], nodes[index].model_copy(update={"current_version": version}), *nodes[index + 1 :]]
    return nodes


def _newer(shown: MessageVersion, other: MessageVersion) -> MessageVersion:
    return max(other, shown, key=lambda version: (version.chunk_count, version.revision))


def _with_chunk(version: MessageVersion, chunk: ChunkAppended) -> MessageVersion | None:
    if chunk.sequence <= version.chunk_count:
        return version
    if chunk.sequence > version.chunk_count + 1:
        return None
    parts = list(version.parts)
    last = parts[-1] if parts else None
    if chunk.new_part:
        parts.append(chunk.new_part)
    elif isinstance(last, TextPart | ReasoningPart) and last.index == chunk.part_index:
        if chunk.part_metadata:
            return None  # The server's rules for merging metadata are not repeated here.
        parts[-1] = last.model_copy(update={"text": last.text + (chunk.text or "")})
    return version.model_copy(update={"parts": parts, "chunk_count": chunk.sequence})
