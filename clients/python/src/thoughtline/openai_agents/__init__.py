"""A Session for the OpenAI Agents SDK, which keeps an agent's memory in a conversation."""

from __future__ import annotations

import asyncio
import inspect
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, cast

from typing_extensions import Unpack

from .. import AsyncConversation, AsyncThoughtline, Conversation, Thoughtline, _documents, _variables, _wire
from .._errors import bad_input
from ..inputs import ConversationOptions
from ..types import ChatNode
from ._items import Item, Message, is_ours, to_items, to_messages

if TYPE_CHECKING:
    from agents import SessionSettings, TResponseInputItem

__all__ = ["ThoughtlineSession"]

_BATCH = 1000


class ThoughtlineSession:
    """An agent's memory. Each call waits for the server, and raises its errors as ThoughtlineError.

    Args:
        client: Either kind of client.
        session_id: The conversation's external id. The conversation is created, with the options, on first use.
        session_settings: The SDK's settings, whose `limit` caps the items that a run reads.
    """

    session_id: str
    session_settings: SessionSettings | None

    def __init__(
        self,
        client: Thoughtline | AsyncThoughtline,
        session_id: str,
        *,
        session_settings: SessionSettings | None = None,
        **options: Unpack[ConversationOptions],
    ) -> None:
        self.session_id = session_id
        self.session_settings = session_settings
        self._client = client
        self._options = options
        self._conversation: Conversation | AsyncConversation | None = None
        self._changing = asyncio.Lock()

    async def get_items(self, limit: int | None = None) -> list[TResponseInputItem]:
        """Returns the items exactly as they were added: all of them, or the latest `limit`."""
        if limit is None and self.session_settings:
            limit = self.session_settings.limit
        if limit is not None and limit < 0:
            raise bad_input("the limit must not be negative")
        if limit == 0:
            return []
        items = [item for _, own in await self._read(limit) for item in own]
        return cast("list[TResponseInputItem]", items[-limit:] if limit else items)

    async def add_items(self, items: list[TResponseInputItem]) -> None:
        """Adds items at the end of the conversation."""
        new: list[Item] = _wire.snapshot({"items": _variables.many(items, "items")})["items"]
        if not all(isinstance(item, dict) for item in new):
            raise bad_input("each item must be a dict")
        if not new:
            return
        async with self._changing:
            conversation = await self._open()
            rest = await self._answer_calls(new) if "output" in new[0] else new
            messages = [{"role": message.role, "content": message.parts} for message in to_messages(rest)]
            for start in range(0, len(messages), _BATCH):
                await _call(conversation.append_all, messages[start : start + _BATCH])

    async def pop_item(self) -> TResponseInputItem | None:
        """Deletes the latest item and returns it, or returns None if there is none."""
        async with self._changing:
            stored = await self._read(1)
            if not stored:
                return None
            node, (*kept, item) = stored[-1]
            if kept:
                await self._rewrite(node, Message.of(node.role or "ASSISTANT", kept))
            else:
                await self._request(_documents.DELETE_NODE, id=node.id, subtree=False)
            return cast("TResponseInputItem", item)

    async def clear_session(self) -> None:
        """Deletes every message, on every branch. The conversation stays, and takes new items."""
        async with self._changing:
            conversation = await self._open()
            for root in (await self._request(_documents.ROOTS, id=conversation.id))["roots"]:
                await self._request(_documents.DELETE_NODE, id=root["id"], subtree=True)

    async def _open(self) -> Conversation | AsyncConversation:
        if self._conversation is None:
            self._conversation = await _call(self._client.conversations.ensure, self.session_id, **self._options)
        return self._conversation

    async def _read(self, at_least: int | None) -> list[tuple[ChatNode, list[Item]]]:
        """Returns the latest messages that are not hidden, with their items, back to the last separator at most."""
        conversation, last = await self._open(), at_least
        while True:
            nodes: list[ChatNode] = await _call(conversation.messages, last=last)
            start = max((index + 1 for index, node in enumerate(nodes) if node.kind == "SEPARATOR"), default=0)
            stored = [(node, items) for node in nodes[start:] if not node.hidden and (items := to_items(node))]
            if last is None or start or len(nodes) < last or sum(len(items) for _, items in stored) >= (at_least or 0):
                return stored
            last *= 4

    async def _answer_calls(self, items: list[Item]) -> list[Item]:
        """Puts leading outputs into the calls that waited for an approval, and returns the other items."""
        stored = await self._read(1)
        if not stored or not is_ours(stored[-1][0]):
            return items
        node, own = stored[-1]
        message, answered = Message.of("ASSISTANT", own), 0
        while answered < len(items) and message.awaits(items[answered]):
            message.add(items[answered])
            answered += 1
        if answered:
            await self._rewrite(node, message)
        return items[answered:]

    async def _rewrite(self, node: ChatNode, message: Message) -> None:
        version_id = node.current_version and node.current_version.id
        await self._request(_documents.UPDATE_VERSION, id=version_id, input=_variables.version(message.parts, {}))

    async def _request(self, document: str, **variables: Any) -> Any:
        return (await _call(self._client.request, document, variables, retry=True))["result"]


async def _call(method: Callable[..., Any], /, *arguments: Any, **options: Any) -> Any:
    """Calls a method of either kind of client without blocking the event loop."""
    if inspect.iscoroutinefunction(method):
        return await method(*arguments, **options)
    return await asyncio.to_thread(method, *arguments, **options)
