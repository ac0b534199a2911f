"""The few things that differ between the two clients. tools/generate.py swaps each name for its twin."""

from __future__ import annotations

import asyncio
import inspect
import threading
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")

TokenSource = str | Callable[[], str]
AsyncTokenSource = str | Callable[[], str | Awaitable[str]]

# Loads a view's cursor and snapshot. The argument says whether to retry for ever.
Load = Callable[[bool], tuple[str, T]]
AsyncLoad = Callable[[bool], Awaitable[tuple[str, T]]]

Mutex = threading.Lock
AsyncMutex = asyncio.Lock

Flag = threading.Event


class AsyncFlag:
    """An asyncio.Event whose `wait` takes a timeout, as that of threading.Event does."""

    def __init__(self) -> None:
        event = self._event = asyncio.Event()
        self.set, self.clear, self.is_set = event.set, event.clear, event.is_set

    async def wait(self, seconds: float) -> bool:
        with suppress(asyncio.TimeoutError):
            await asyncio.wait_for(self._event.wait(), seconds)
        return self.is_set()


def call(function: Callable[[], str]) -> object:
    return function()


async def async_call(function: Callable[[], str | Awaitable[str]]) -> object:
    result = function()
    return await result if inspect.isawaitable(result) else result


def spawn(function: Callable[[], None]) -> object:
    thread = threading.Thread(target=function, name="thoughtline", daemon=True)
    thread.start()
    return thread


def async_spawn(function: Callable[[], Coroutine[Any, Any, None]]) -> object:
    """The caller must keep the result, because the loop holds its tasks only weakly."""
    return asyncio.create_task(function(), name="thoughtline")
