from __future__ import annotations

import builtins
from collections.abc import AsyncGenerator, Iterable, Sequence
from functools import partial
from types import EllipsisType
from typing import Any

from typing_extensions import Unpack

from .. import _documents, _variables, _views
from .._errors import bad_input
from ..inputs import ConversationFilter, ConversationOptions, MessageInput, PartInput, VersionOptions
from ..types import ChatNode, ConversationInfo, MessageVersion, Role
from . import feeds
from .transport import AsyncTransport
from .writer import AsyncWriter, check_keep_alive


class AsyncConversation(ConversationInfo):
    """A conversation to read and write. Its fields are those of the moment when it was fetched."""

    _transport: AsyncTransport

    async def append(
        self,
        role: Role,
        content: str | Sequence[PartInput],
        *,
        external_id: str | None = None,
        expected_leaf_id: str | EllipsisType | None = ...,
        **options: Unpack[VersionOptions],
    ) -> ChatNode:
        """Adds a message at the end. If `expected_leaf_id` is given and is not the last node, it raises STALE_LEAF."""
        node = _variables.node({**options, "role": role, "content": content, "external_id": external_id})
        return ChatNode.model_validate(await self._write(_documents.APPEND_MESSAGE, node, expected_leaf_id))

    async def append_all(
        self, messages: Iterable[MessageInput], *, expected_leaf_id: str | EllipsisType | None = ...
    ) -> list[ChatNode]:
        """Adds up to 1,000 messages at the end, either all of them or none."""
        batch = [_variables.node(message) for message in _variables.many(messages, "messages")]
        if not batch:
            return []
        nodes = await self._write(_documents.APPEND_MESSAGES, {"messages": batch}, expected_leaf_id)
        return [ChatNode.model_validate(node) for node in nodes]

    async def branch(
        self,
        parent_id: str | None,
        role: Role,
        content: str | Sequence[PartInput],
        *,
        external_id: str | None = None,
        **options: Unpack[VersionOptions],
    ) -> ChatNode:
        """Adds a message under any node, or as a new root, and switches to it."""
        node = _variables.node({**options, "role": role, "content": content, "external_id": external_id})
        return ChatNode.model_validate(await self._write(_documents.CREATE_BRANCH, {**node, "parentId": parent_id}))

    async def add_version(
        self, node_id: str, content: str | Sequence[PartInput], **options: Unpack[VersionOptions]
    ) -> MessageVersion:
        """Gives a message another wording, which becomes its current one."""
        return await self._add_version(node_id, _variables.version(content, options))

    async def switch_to(self, node_id: str) -> None:
        """Makes the path through this node the active one. It is not repeated, since that could undo a later switch."""
        await self._transport.result(_documents.SWITCH_WORLD_LINE, retry=False, nodeId=node_id)

    async def messages(self, *, last: int | None = None) -> list[ChatNode]:
        """Fetches the nodes of the active path, oldest first: all of them, or only the `last` ones."""
        _, nodes = await self._load(last, False)
        return nodes

    def watch(self, *, last: int | None = None) -> AsyncGenerator[list[ChatNode], None]:
        """Yields what `messages` returns, now and after each change, including each streamed chunk."""
        filters = {"conversationId": self.id, "kinds": _views.THREAD_KINDS}
        return feeds.live(self._transport, partial(self._load, last), partial(_views.next_thread, last=last), filters)

    async def stream(
        self,
        role: Role = "ASSISTANT",
        *,
        version_of: str | None = None,
        external_id: str | None = None,
        keep_alive: float = 5,
        **options: Unpack[VersionOptions],
    ) -> AsyncWriter:
        """Starts a message at the end, or another version of the node `version_of`, and returns its writer."""
        check_keep_alive(keep_alive)
        if version_of is None:
            node = _variables.node({**options, "role": role, "external_id": external_id, "streaming": True})
            added = await self._write(_documents.APPEND_MESSAGE, node)
            version = MessageVersion.model_validate(added["currentVersion"])
        elif external_id is None:
            version = await self._add_version(version_of, _variables.version(None, {**options, "streaming": True}))
        else:
            raise bad_input("external_id names a new message, so it cannot be given with version_of")
        return AsyncWriter(self._transport, version, keep_alive)

    async def resume(self, version: MessageVersion, *, keep_alive: float = 5) -> AsyncWriter:
        """Goes on writing a paused or ended version. It raises INVALID_STATE if the version has changed since."""
        check_keep_alive(keep_alive)
        reopened = await self._transport.result(
            _documents.REOPEN_VERSION, id=version.id, expectedRevision=version.revision
        )
        return AsyncWriter(self._transport, MessageVersion.model_validate(reopened), keep_alive)

    async def _write(self, document: str, fields: dict[str, Any], leaf_id: str | EllipsisType | None = ...) -> Any:
        expected = {} if leaf_id is ... else {"expectedLeafId": leaf_id}
        return await self._transport.result(document, input={**fields, **expected, "conversationId": self.id})

    async def _add_version(self, node_id: str, message: dict[str, Any]) -> MessageVersion:
        fields = {"nodeId": node_id, "message": _variables.identified(message)}
        return MessageVersion.model_validate(await self._transport.result(_documents.ADD_VERSION, input=fields))

    async def _load(self, last: int | None, for_ever: bool) -> tuple[str, list[ChatNode]]:
        if last is not None and last < 1:
            raise bad_input("last must be at least 1")
        variables: dict[str, Any] = {"id": self.id, "last": feeds.PAGE_SIZE}
        cursor = ""
        nodes: list[ChatNode] = []
        while True:
            if last is not None:
                variables["last"] = min(variables["last"], last - len(nodes))
            data = await feeds.page(self._transport, _documents.MESSAGES, variables, "last", for_ever=for_ever)
            cursor, page = cursor or data["cursor"], data["result"]["messages"]
            nodes[:0] = map(ChatNode.model_validate, page["nodes"])
            if len(nodes) == last or not page["pageInfo"]["hasPreviousPage"]:
                return cursor, nodes
            # `through` keeps the pages on one path, even if someone switches branches meanwhile.
            variables.update(before=page["pageInfo"]["startCursor"], through=nodes[-1].id)


class AsyncConversations:
    """The calls of `client.conversations`."""

    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    async def create(
        self, *, external_id: str | None = None, **options: Unpack[ConversationOptions]
    ) -> AsyncConversation:
        """Creates an empty conversation."""
        fields = _variables.identified({**options, "external_id": external_id})
        return self._bind(await self._transport.result(_documents.CREATE_CONVERSATION, input=fields))

    async def ensure(self, external_id: str, **options: Unpack[ConversationOptions]) -> AsyncConversation:
        """Returns the conversation that has your own id. The options apply only if it has to be created."""
        fields = _variables.camel({**options, "external_id": external_id})
        return self._bind(await self._transport.result(_documents.ENSURE_CONVERSATION, input=fields))

    async def find(self, external_id: str) -> AsyncConversation | None:
        """Returns the conversation that has your own id, or None."""
        found = await self._transport.result(_documents.FIND_CONVERSATION, externalId=external_id)
        return self._bind(found) if found else None

    async def get(self, id: str) -> AsyncConversation:
        """Fetches a conversation, or raises NOT_FOUND."""
        return self._bind(await self._transport.result(_documents.CONVERSATION, id=id))

    async def list(self, **filters: Unpack[ConversationFilter]) -> AsyncGenerator[AsyncConversation, None]:
        """Yields the matching conversations, most recently active first. It fetches each page when it is needed."""
        variables = _variables.filters(filters, ConversationFilter)
        async for node in feeds.items(self._transport, _documents.CONVERSATIONS, variables):
            yield self._bind(node)

    def watch(
        self, *, first: int = 50, **filters: Unpack[ConversationFilter]
    ) -> AsyncGenerator[builtins.list[AsyncConversation], None]:
        """Yields the most recently active of the matching conversations, now and after each change."""
        variables = {**_variables.filters(filters, ConversationFilter), "first": first}
        kinds = {"kinds": _views.CONVERSATION_KINDS}
        return feeds.live_list(self._transport, _documents.CONVERSATIONS, variables, self._bind, lambda *_: None, kinds)

    async def delete(self, id: str) -> None:
        """Deletes a conversation with its messages and its thinking sessions."""
        await self._transport.result(_documents.DELETE_CONVERSATION, id=id)

    def _bind(self, data: Any) -> AsyncConversation:
        conversation = AsyncConversation.model_validate(data)
        conversation._transport = self._transport
        return conversation
