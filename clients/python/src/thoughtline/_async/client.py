from __future__ import annotations

import copy
from collections.abc import AsyncGenerator, Iterable, Mapping
from typing import Any

from .. import _documents, _variables, _wire
from .._concurrency import AsyncTokenSource
from ..types import Event, EventKind
from . import feeds
from .conversations import AsyncConversations
from .files import AsyncFiles
from .sessions import AsyncSessions
from .transport import AsyncTransport


class AsyncThoughtline:
    """A client of one Thoughtline server.

    Args:
        url: The server's address, such as "http://127.0.0.1:8080".
        token: A token, or a function that returns one. It is called again when the server refuses the token.
        retry_for: For how many seconds after its first failure a call is retried, if that is safe.
        timeout: After how many seconds of silence a connection counts as dead. Keep it above the server's
            --ping-interval, which is 15 seconds.
    """

    def __init__(self, url: str, token: AsyncTokenSource, *, retry_for: float = 30, timeout: float = 45) -> None:
        self._transport = AsyncTransport(url, token, retry_for, timeout)

    @property
    def sessions(self) -> AsyncSessions:
        """Thinking sessions."""
        return AsyncSessions(self._transport)

    @property
    def conversations(self) -> AsyncConversations:
        """Conversations and their messages."""
        return AsyncConversations(self._transport)

    @property
    def files(self) -> AsyncFiles:
        """Files for attachments."""
        return AsyncFiles(self._transport)

    async def cursor(self) -> str:
        """Returns the present position of the event log, to pass to `events` as `after`."""
        return str((await self._transport.request(_documents.CURSOR))["cursor"])

    def events(
        self,
        *,
        kinds: Iterable[EventKind] | None = None,
        after: str | None = None,
        session_id: str | None = None,
        job_id: str | None = None,
        conversation_id: str | None = None,
        data_source_id: str | None = None,
        user_id: str | None = None,
        all_users: bool = False,
    ) -> AsyncGenerator[Event, None]:
        """Yields each matching event once and in order, and resumes after any disconnection.

        Without `after`, it starts when the first event is asked for. It raises CURSOR_EXPIRED if it cannot go on
        without a gap, and ends when the client is closed.
        """
        filters = {
            "kinds": None if kinds is None else _variables.many(kinds, "kinds"),
            "after": after,
            "sessionId": session_id,
            "jobId": job_id,
            "conversationId": conversation_id,
            "dataSourceId": data_source_id,
            "userId": user_id,
            "allUsers": all_users,
        }
        return feeds.events(self._transport, filters)

    async def request(
        self, document: str, variables: Mapping[str, Any] | None = None, *, retry: bool | None = None
    ) -> dict[str, Any]:
        """Runs any query or mutation, and returns its data.

        `retry` says whether it is safe to send again if it may have run. By default a query is, and a mutation is not.
        """
        safe = not _wire.may_write(document) if retry is None else retry
        return await self._transport.request(document, variables, retry=safe)

    def subscribe(
        self, document: str, variables: Mapping[str, Any] | None = None
    ) -> AsyncGenerator[dict[str, Any], None]:
        """Yields the data of each result of any subscription.

        It resumes like `events` if it has the variable `$after` and selects `cursor`. Otherwise a disconnection raises
        NO_RESPONSE.
        """
        return self._transport.subscribe(document, variables)

    def acting_for(self, subject: str) -> AsyncThoughtline:
        """Returns a client whose calls act for that user, which needs an ADMIN. It shares this one's connections."""
        other = copy.copy(self)
        other._transport = self._transport.acting_for(subject)
        return other

    async def close(self) -> None:
        """Closes the connections and ends every subscription. On a client from `acting_for`, it does nothing."""
        await self._transport.close()

    async def __aenter__(self) -> AsyncThoughtline:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()
