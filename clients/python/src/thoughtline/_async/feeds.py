"""Typed events, paged lists and live views."""

from __future__ import annotations

from collections.abc import AsyncGenerator, Callable, Mapping
from contextlib import aclosing
from typing import Any, TypeVar, get_args

from .. import _documents
from .._concurrency import AsyncLoad
from .._errors import ThoughtlineError
from ..types import Event
from .transport import AsyncTransport

T = TypeVar("T")

PAGE_SIZE = 100

_EVENT_TYPES = {event.__name__: event for event in get_args(Event)}


async def events(transport: AsyncTransport, filters: Mapping[str, Any]) -> AsyncGenerator[Event, None]:
    async with aclosing(transport.subscribe(_documents.EVENTS, filters)) as results:
        async for data in results:
            if event_type := _EVENT_TYPES.get(data["result"]["__typename"]):
                yield event_type.model_validate(data["result"])


async def page(
    transport: AsyncTransport, document: str, variables: dict[str, Any], size: str, *, for_ever: bool = False
) -> dict[str, Any]:
    """Reads a page. If it exceeds a limit of the server, it lowers `variables[size]` until it fits."""
    while True:
        try:
            return await transport.request(document, variables, for_ever=for_ever)
        except ThoughtlineError as error:
            if error.code != "LIMIT_EXCEEDED" or variables[size] <= 1:
                raise
            variables[size] //= 2


async def items(transport: AsyncTransport, document: str, filters: Mapping[str, Any]) -> AsyncGenerator[Any, None]:
    variables = {**filters, "first": PAGE_SIZE}
    while True:
        result = (await page(transport, document, variables, "first"))["result"]
        for node in result["nodes"]:
            yield node
        if not result["pageInfo"]["hasNextPage"]:
            return
        variables["after"] = result["pageInfo"]["endCursor"]


async def live(
    transport: AsyncTransport, load: AsyncLoad[T], advance: Callable[[T, Event], T | None], filters: Mapping[str, Any]
) -> AsyncGenerator[T, None]:
    """Yields a snapshot, and another after each change. If `advance` returns None, the snapshot is loaded again."""
    cursor, shown = await load(False)
    yield shown
    while not transport.closed:
        try:
            async with aclosing(events(transport, {**filters, "after": cursor})) as stream:
                async for event in stream:
                    # One load covers every event up to its cursor, so a burst costs few loads.
                    if event.cursor <= cursor:
                        continue
                    snapshot = advance(shown, event)
                    if snapshot is None:
                        cursor, snapshot = await load(True)
                    if snapshot != shown:
                        shown = snapshot
                        yield shown
            return
        except ThoughtlineError as error:
            if transport.closed:
                return
            if error.code != "CURSOR_EXPIRED":
                raise
        cursor, shown = await load(True)
        yield shown


def live_list(
    transport: AsyncTransport,
    document: str,
    variables: Mapping[str, Any],
    parse: Callable[[Any], T],
    advance: Callable[[list[T], Event], list[T] | None],
    filters: Mapping[str, Any],
) -> AsyncGenerator[list[T], None]:
    async def load(for_ever: bool) -> tuple[str, list[T]]:
        data = await transport.request(document, variables, for_ever=for_ever)
        return data["cursor"], [parse(node) for node in data["result"]["nodes"]]

    scope = {name: variables[name] for name in ("userId", "allUsers") if name in variables}
    return live(transport, load, advance, {**scope, **filters})
