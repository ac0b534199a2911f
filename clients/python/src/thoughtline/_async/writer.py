from __future__ import annotations

import math
from contextlib import suppress
from types import TracebackType
from typing import Any, Literal

from .. import _documents, _variables
from .._chunks import ChunkQueue
from .._concurrency import AsyncFlag, AsyncMutex, async_spawn
from .._errors import ThoughtlineError, bad_input, is_transient
from ..inputs import PartInput, UsageInput
from ..types import MessageVersion
from .transport import AsyncTransport, logger

# The server stores each chunk as an object, so text is gathered for this many seconds between two of them.
BATCH_SECONDS = 0.05


def check_keep_alive(seconds: float) -> None:
    if not 0 < seconds < math.inf:
        raise bad_input("keep_alive must be a positive number of seconds")


class AsyncWriter:
    """Streams one version of a message. Writing never waits for the server: it is sent in the background.

    As a context manager, it finishes the version when the block ends, as FAILED if the block raised an exception.
    """

    version_id: str
    node_id: str

    def __init__(self, transport: AsyncTransport, version: MessageVersion, keep_alive: float) -> None:
        self.version_id = version.id
        self.node_id = version.node.id
        self._transport = transport
        self._revision = version.revision
        self._keep_alive = keep_alive
        self._queue = ChunkQueue(version.id, version.chunk_count)
        self._sending = AsyncMutex()
        self._written = AsyncFlag()
        self._ended = AsyncFlag()
        self._cancelled = False
        self._error: Exception | None = None
        self._result: MessageVersion | None = None
        self._sender = async_spawn(self._run)

    @property
    def stopped(self) -> bool:
        """Whether someone has cancelled the version. Whatever is written from then on is discarded."""
        return self._cancelled

    def text(self, text: str) -> None:
        """Adds text for the reader."""
        self._add_text("text", text)

    def reasoning(self, text: str) -> None:
        """Adds to the model's reasoning."""
        self._add_text("reasoning", text)

    def part(self, part: PartInput) -> None:
        """Starts a new part, such as a tool call or an attachment."""
        self._add(_documents.APPEND_CHUNK, {"part": _variables.part(part), "startsPart": True})

    def tool_result(self, call_id: str, output: Any = None, *, error: str | None = None) -> None:
        """Records the output of an earlier tool call, or its error."""
        if error is not None and output is not None:
            raise bad_input("a tool's result is either an output or an error")
        result = {"output": output} if error is None else {"error": error}
        self._add(_documents.SET_TOOL_RESULT, {"callId": call_id, **result})

    async def flush(self) -> None:
        """Waits until the server has stored what was written so far."""
        await self._send()

    async def finish(
        self,
        *,
        status: Literal["COMPLETE", "CANCELLED", "FAILED"] | None = None,
        error: str | None = None,
        usage: UsageInput | None = None,
    ) -> MessageVersion:
        """Stores the rest and ends the version, as FAILED if there is an `error`. A stopped one stays CANCELLED."""
        return await self._end(status or ("COMPLETE" if error is None else "FAILED"), error, usage)

    async def pause(self, *, usage: UsageInput | None = None) -> MessageVersion:
        """Stores the rest and leaves the version AWAITING_TOOLS. Pass the result to the conversation's `resume`."""
        return await self._end("AWAITING_TOOLS", None, usage)

    async def __aenter__(self) -> AsyncWriter:
        return self

    async def __aexit__(
        self, kind: type[BaseException] | None, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        if error is None:
            await self.finish()
            return
        try:
            if isinstance(error, Exception):
                await self.finish(error=str(error)[:1000] or type(error).__name__)
            else:
                await self.finish(status="CANCELLED")
        except ThoughtlineError as failure:
            # The block's own exception is the one to raise.
            if failure is not error:
                logger.warning("The version %s could not be stored to its end: %s", self.version_id, failure)

    def _accepts_writes(self) -> bool:
        if self._error:
            raise self._error
        if self._ended.is_set():
            raise ThoughtlineError("the writer has been finished or paused", "INVALID_STATE", 400)
        return not self._cancelled

    def _add_text(self, kind: str, text: str) -> None:
        if not isinstance(text, str):
            raise bad_input(f"the {kind} must be a string, but is a {type(text).__name__}")
        if self._accepts_writes() and text:
            self._queue.add_text(kind, text)
            self._written.set()

    def _add(self, document: str, fields: dict[str, Any]) -> None:
        if self._accepts_writes():
            self._queue.add(document, fields)
            self._written.set()

    async def _run(self) -> None:
        try:
            while not (self._ended.is_set() or self._cancelled):
                written = await self._written.wait(self._keep_alive)
                self._written.clear()
                if self._ended.is_set():
                    return
                if written:
                    await self._send(batching=True)
                    await self._ended.wait(BATCH_SECONDS)
                else:
                    await self._prove_alive()
        except Exception as error:
            # The caller's next call raises it.
            self._error = self._error or error

    async def _prove_alive(self) -> None:
        try:
            async with self._sending:
                if not self._ended.is_set():
                    self._note(await self._transport.result(_documents.KEEP_ALIVE, versionId=self.version_id))
        except ThoughtlineError as error:
            if not is_transient(error):
                raise

    async def _send(self, *, final: bool = False, batching: bool = False) -> None:
        async with self._sending:
            if self._error:
                raise self._error
            try:
                while not self._cancelled and (write := self._queue.first(final=final)):
                    await self._store(*write)
                    self._queue.acknowledge()
                    if batching and self._queue.holds_only_text():
                        self._written.set()
                        return
            except ThoughtlineError as error:
                self._error = error
                raise

    async def _store(self, document: str, fields: dict[str, Any]) -> None:
        try:
            self._note(await self._transport.result(document, input=fields))
        except ThoughtlineError as error:
            if error.code == "INVALID_STATE":
                self._note(await self._transport.result(_documents.KEEP_ALIVE, versionId=self.version_id))
            if not self._cancelled:
                raise

    def _note(self, version: dict[str, Any]) -> None:
        if version["status"] == "CANCELLED":
            self._cancelled = True
        elif version["status"] != "STREAMING":
            raise ThoughtlineError(f"the version became {version['status']} while it was written", "INVALID_STATE", 400)

    async def _end(self, status: str, error: str | None, usage: UsageInput | None) -> MessageVersion:
        if self._result:
            return self._result
        self._ended.set()
        self._written.set()
        fields = {
            "versionId": self.version_id,
            "expectedRevision": self._revision,
            "usage": usage and _variables.camel(usage),
        }
        try:
            await self._send(final=True)
        except ThoughtlineError as failure:
            # Readers must not wait for a version, or take it for whole, when a chunk of it is missing.
            with suppress(ThoughtlineError):
                failed = {**fields, "status": "FAILED", "error": str(failure)}
                await self._transport.result(_documents.FINISH_VERSION, retry=not is_transient(failure), input=failed)
            raise
        ended = await self._transport.result(
            _documents.FINISH_VERSION, input={**fields, "status": status, "error": error}
        )
        self._result = MessageVersion.model_validate(ended)
        self._cancelled = self._cancelled or self._result.status == "CANCELLED"
        return self._result
