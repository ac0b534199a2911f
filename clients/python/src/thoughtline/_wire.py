"""GraphQL over HTTP and server-sent events, without any input or output."""

from __future__ import annotations

import json
import re
import ssl
from collections.abc import Iterator, Mapping
from datetime import datetime
from functools import cache
from typing import Any
from uuid import UUID

import httpx

from ._errors import ThoughtlineError, bad_input, no_response


def endpoint(url: str) -> httpx.URL:
    try:
        parsed = httpx.URL(url)
    except (httpx.InvalidURL, TypeError) as error:
        raise bad_input(f"the server's URL is malformed: {error}") from error
    if parsed.scheme not in ("http", "https") or not parsed.host:
        raise bad_input("the server's URL must begin with http:// or https:// and name a host")
    return parsed.copy_with(path=parsed.path.rstrip("/").removesuffix("/graphql") + "/graphql")


@cache
def tls_context() -> ssl.SSLContext:
    # Loading the certificates takes tens of milliseconds, so all clients share them.
    return httpx.create_ssl_context()


def checked_token(token: object) -> str:
    # The message leaves the token out, since it may reach a log.
    if not isinstance(token, str) or not re.fullmatch(r"[!-~]+", token.strip()):
        raise bad_input("the token must be a string of printable ASCII characters without spaces")
    return token.strip()


def _plain(value: object) -> str:
    if isinstance(value, datetime):
        return value.astimezone().isoformat() if value.tzinfo is None else value.isoformat()
    if isinstance(value, UUID):
        return str(value)
    raise TypeError(f"a {type(value).__name__} is not a JSON value")


def encode(document: str, variables: Mapping[str, Any] | None) -> bytes:
    body = {"query": document, "variables": dict(variables or {})}
    try:
        text = json.dumps(body, ensure_ascii=False, allow_nan=False, separators=(",", ":"), default=_plain)
    except (TypeError, ValueError, RecursionError) as error:
        raise bad_input(f"the variables cannot be sent as JSON: {error}") from error
    # Surrogates become JSON escapes, so two halves that arrived apart are one character again.
    return text.encode("utf-8", "backslashreplace")


def snapshot(variables: Mapping[str, Any]) -> dict[str, Any]:
    """A copy of the variables as they would be sent."""
    return dict(json.loads(encode("", variables))["variables"])


def decode(body: bytes, status: int = 200) -> dict[str, Any]:
    """Returns a result's data, or raises its first error."""
    try:
        result = json.loads(body)
    except ValueError as error:
        if status == 200 and body.lstrip()[:1] in (b"", b"{"):
            raise no_response("the answer was cut short") from error
        result = None
    match result:
        case {"errors": [{"message": str(message), "extensions": {"code": str(code)} as extensions}, *_]}:
            raise ThoughtlineError(message, code, extensions.get("status", status), dict(extensions))
        case {"data": dict(data)} if status == 200 and not result.get("errors"):
            return data
    raise no_response(f"the answer, with status {status}, is not from Thoughtline: {body[:200]!r}", status)


_IGNORED = re.compile(r'"""(?:\\"""|.)*?"""|"(?:\\.|[^"\\])*"|#[^\r\n]*', re.DOTALL)


def may_write(document: str) -> bool:
    """Whether the document holds a mutation. A field of that name counts too, which only costs its retries."""
    return re.search(r"(?<![\w$])mutation\b", _IGNORED.sub(" ", document)) is not None


def takes_cursor(document: str) -> bool:
    return re.search(r"\$\s*after\b", _IGNORED.sub(" ", document)) is not None


class EventParser:
    """Splits a stream into events. It works on bytes, because str.splitlines also breaks at characters of a text."""

    def __init__(self) -> None:
        self._unfinished = bytearray()
        self._name = b""
        self._data: list[bytes] = []

    def feed(self, received: bytes) -> Iterator[tuple[bytes, bytes]]:
        """Yields the name and the data of each event that is now whole."""
        *ends, rest = received.split(b"\n")
        for end in ends:
            line = bytes(self._unfinished + end).removesuffix(b"\r")
            self._unfinished.clear()
            field, _, value = line.partition(b":")
            if not line and self._name:
                yield self._name, b"\n".join(self._data)
                self._name, self._data = b"", []
            elif field == b"event":
                self._name = value.strip()
            elif field == b"data":
                self._data.append(value)
        self._unfinished += rest
