"""Requests and subscriptions that retry, renew their token and resume."""

from __future__ import annotations

import copy
import logging
import math
import socket
from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing, suppress
from typing import IO, Any
from urllib.parse import quote

import httpx

from .. import _documents, _wire
from .._concurrency import AsyncFlag, AsyncMutex, AsyncTokenSource, async_call
from .._errors import ThoughtlineError, bad_input, no_response
from .._retry import Retries

logger = logging.getLogger("thoughtline")

Upload = tuple[str, bytes | IO[bytes], str | None]


class AsyncToken:
    """The token in use. Many calls that are refused at once ask for a fresh one only once."""

    def __init__(self, source: AsyncTokenSource) -> None:
        self._renew = source if callable(source) else None
        self._value = None if callable(source) else _wire.checked_token(source)
        self._lock = AsyncMutex()
        self.renews = callable(source)

    async def get(self) -> str:
        async with self._lock:
            if self._value is None and self._renew:
                self._value = _wire.checked_token(await async_call(self._renew))
            return self._value or ""

    def refused(self, token: str) -> None:
        if self.renews and token == self._value:
            self._value = None


class AsyncTransport:
    def __init__(self, url: str, token: AsyncTokenSource, retry_for: float, timeout: float) -> None:
        if not (retry_for >= 0 and 0 < timeout < math.inf):
            raise bad_input("retry_for must not be negative, and timeout must be positive and finite")
        self._url = _wire.endpoint(url)
        self._token = AsyncToken(token)
        self._retry_for = retry_for
        self._headers: dict[str, str] = {}
        self._owns_connections = True
        self._closed = AsyncFlag()
        self._streams: set[httpx.Response] = set()
        # Each subscription holds a connection, so a limit on them would make requests wait for ever.
        self._http = httpx.AsyncClient(
            verify=_wire.tls_context(),
            timeout=httpx.Timeout(timeout, connect=min(timeout, 10)),
            limits=httpx.Limits(max_connections=None, max_keepalive_connections=20),
        )

    @property
    def closed(self) -> bool:
        return self._closed.is_set()

    def acting_for(self, subject: str) -> AsyncTransport:
        if not isinstance(subject, str) or not subject:
            raise bad_input("the subject to act for must be a string that is not empty")
        other = copy.copy(self)
        other._headers = {"Thoughtline-User": quote(subject, safe="")}
        other._owns_connections = False
        return other

    async def close(self) -> None:
        if not self._owns_connections:
            return
        self._closed.set()
        # Closing a socket does not wake a thread that is reading it, but shutting it down does.
        for response in list(self._streams):
            with suppress(OSError):
                response.extensions["network_stream"].get_extra_info("socket").shutdown(socket.SHUT_RDWR)
        await self._http.aclose()

    async def result(self, document: str, *, retry: bool = True, **variables: Any) -> Any:
        """Runs one of the client's own documents, and returns its field."""
        return (await self.request(document, variables, retry=retry))["result"]

    async def request(
        self,
        document: str,
        variables: Mapping[str, Any] | None = None,
        *,
        retry: bool = True,
        for_ever: bool = False,
        upload: Upload | None = None,
    ) -> dict[str, Any]:
        body = _wire.encode(document, variables)
        retries = Retries(math.inf if for_ever else self._retry_for, renews_token=self._token.renews)
        while not self.closed:
            token, response = await self._token.get(), None
            try:
                response = await self._send(self._build(body, token, "application/json", upload))
                return _wire.decode(response.content, response.status_code)
            except (httpx.RequestError, ThoughtlineError) as failure:
                error = self._note(failure, token)
            await self._closed.wait(retries.delay(error, response, safe=retry))
        raise ThoughtlineError("the client has been closed", "INVALID_STATE", 400)

    async def subscribe(
        self, document: str, variables: Mapping[str, Any] | None
    ) -> AsyncGenerator[dict[str, Any], None]:
        variables = dict(variables or {})
        resumable = _wire.takes_cursor(document)
        if resumable and variables.get("after") is None:
            variables["after"] = (await self.request(_documents.CURSOR))["cursor"]
        retries = Retries(math.inf if resumable else self._retry_for, renews_token=self._token.renews)
        while not self.closed:
            token, response, started = await self._token.get(), None, False
            request = self._build(_wire.encode(document, variables), token, "text/event-stream")
            try:
                response = await self._send(request, stream=True)
                started = response.is_success
                async with aclosing(self._results(response, retries)) as results:
                    async for data in results:
                        event = next(iter(data.values()), None)
                        variables["after"] = event.get("cursor") if isinstance(event, dict) else None
                        resumable = resumable and variables["after"] is not None
                        yield data
                return
            except (httpx.RequestError, ThoughtlineError) as failure:
                error = self._note(failure, token)
            if self.closed:
                return
            # Starting again without a cursor would skip events in silence.
            delay = retries.delay(error, response, safe=resumable or not started)
            logger.log(logging.WARNING if delay > 2 else logging.DEBUG, "Subscribing again in %.1f s: %s", delay, error)
            await self._closed.wait(delay)

    async def _results(self, response: httpx.Response, retries: Retries) -> AsyncGenerator[dict[str, Any], None]:
        self._streams.add(response)
        try:
            if not response.headers.get("Content-Type", "").startswith("text/event-stream"):
                yield _wire.decode(await response.aread(), response.status_code)
                return
            parser = _wire.EventParser()
            async for received in response.aiter_bytes():
                for name, data in parser.feed(received):
                    if name == b"complete" or self.closed:
                        return
                    if name == b"next":
                        yield _wire.decode(data)
                # Only a stream that has carried something other than an error counts as a recovery.
                retries.reset()
            raise no_response("the server ended the stream")
        finally:
            self._streams.discard(response)
            await response.aclose()

    async def _send(self, request: httpx.Request, *, stream: bool = False) -> httpx.Response:
        try:
            return await self._http.send(request, stream=stream)
        except RuntimeError:
            # httpx raises this if another thread has just closed the client.
            if self.closed:
                raise no_response("the client has been closed") from None
            raise

    def _build(self, body: bytes, token: str, accept: str, upload: Upload | None = None) -> httpx.Request:
        headers = {**self._headers, "Authorization": f"Bearer {token}", "Accept": accept}
        if upload:
            form = {"operations": body.decode(), "map": '{"file":["variables.input.file"]}'}
            return self._http.build_request("POST", self._url, headers=headers, data=form, files={"file": upload})
        headers["Content-Type"] = "application/json"
        return self._http.build_request("POST", self._url, headers=headers, content=body)

    def _note(self, failure: httpx.RequestError | ThoughtlineError, token: str) -> ThoughtlineError:
        if isinstance(failure, ThoughtlineError):
            if failure.status == 401:
                self._token.refused(token)
            return failure
        error = no_response(f"{self._url.netloc.decode()} did not answer: {failure!r}")
        error.__cause__ = failure
        return error
