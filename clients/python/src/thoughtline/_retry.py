from __future__ import annotations

import random
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime

import httpx

from ._errors import ThoughtlineError, is_transient

FIRST_DELAY = 0.1
LONGEST_DELAY = 5.0


def retry_after(error: ThoughtlineError, response: httpx.Response | None) -> float:
    """The seconds for which the server, or a proxy, asked to be left alone."""
    header = response.headers.get("Retry-After", "") if response else ""
    if header.isdecimal():
        return float(header)
    with suppress(ValueError):
        return max(0.0, parsedate_to_datetime(header).timestamp() - time.time())
    return float(error.extensions.get("retryAfterSeconds", 0))


class Retries:
    """Decides whether and when one operation is tried again. Its time starts at the first failure."""

    def __init__(self, seconds: float, *, renews_token: bool) -> None:
        self._seconds = seconds
        self._renews_token = renews_token
        self.reset()

    def reset(self) -> None:
        self._deadline: float | None = None
        self._backoff = FIRST_DELAY
        self._token_was_refused = False

    def delay(self, error: ThoughtlineError, response: httpx.Response | None, *, safe: bool) -> float:
        """Returns the seconds to wait before the next attempt, or raises the error if there is none."""
        status = response.status_code if response else None
        unsent = isinstance(error.__cause__, httpx.ConnectError | httpx.ConnectTimeout)
        safe = safe or unsent or status in (401, 429)

        refused_again = self._token_was_refused
        self._token_was_refused = error.status == 401
        if self._token_was_refused and safe and self._renews_token and not refused_again:
            return 0
        if not (safe and is_transient(error)):
            raise error

        now = time.monotonic()
        if self._deadline is None:
            self._deadline = now + self._seconds
        left, asked = self._deadline - now, retry_after(error, response)
        if left <= asked:
            raise error
        jitter = self._backoff * random.uniform(0.5, 1)
        self._backoff = min(self._backoff * 2, LONGEST_DELAY)
        return min(asked + jitter, left)
