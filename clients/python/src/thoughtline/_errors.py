from __future__ import annotations

from typing import Any


class ThoughtlineError(Exception):
    """A call that failed. Match on `code`, because the message's wording may change."""

    code: str
    """The server's error code, or NO_RESPONSE if no answer of the server arrived."""
    status: int | None
    """The HTTP status that is equivalent to the code. With NO_RESPONSE it is a proxy's status, or None."""
    extensions: dict[str, Any]
    """The server's details, such as `field`, `limit` or `retryAfterSeconds`."""

    def __init__(
        self, message: str, code: str, status: int | None = None, extensions: dict[str, Any] | None = None
    ) -> None:
        # Passing every argument on lets the error be pickled, as process pools do.
        super().__init__(message, code, status, extensions)
        self.code = code
        self.status = status
        self.extensions = extensions or {}

    def __str__(self) -> str:
        return f"{self.code}: {self.args[0]}"


def bad_input(message: str) -> ThoughtlineError:
    return ThoughtlineError(message, "BAD_INPUT", 400)


def no_response(message: str, status: int | None = None) -> ThoughtlineError:
    return ThoughtlineError(message, "NO_RESPONSE", status)


def is_transient(error: ThoughtlineError) -> bool:
    """Whether the same request may succeed later."""
    if error.code == "NO_RESPONSE":
        return error.status is None or error.status in (408, 429) or error.status >= 500
    return error.code in ("UNAVAILABLE", "RATE_LIMITED")
