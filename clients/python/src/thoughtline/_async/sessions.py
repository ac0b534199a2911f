from __future__ import annotations

import builtins
from collections.abc import AsyncGenerator, Iterable
from contextlib import aclosing
from typing import Any

from typing_extensions import Unpack

from .. import _documents, _variables, _views
from ..inputs import SessionFilter, SessionOptions, ThoughtInput, ThoughtOptions
from ..types import Event, SessionInfo, Thought, ThoughtAdded
from . import feeds
from .transport import AsyncTransport

Snapshot = tuple[SessionInfo, list[Thought]]


class AsyncSession(SessionInfo):
    """A thinking session to work in. Its fields are those of the moment when it was fetched."""

    _transport: AsyncTransport

    async def think(self, content: str, **options: Unpack[ThoughtOptions]) -> Thought:
        """Adds the next thought."""
        return await self._add(_documents.ADD_THOUGHT, {**options, "content": content})

    async def revise(self, thought_number: int, content: str, **options: Unpack[ThoughtOptions]) -> Thought:
        """Adds a thought that revises an earlier one, which is kept."""
        fields = {**options, "content": content, "revises_thought_number": thought_number}
        return await self._add(_documents.REVISE_THOUGHT, fields)

    async def think_all(self, thoughts: Iterable[str | ThoughtInput]) -> list[Thought]:
        """Adds up to 1,000 thoughts in order, either all of them or none."""
        batch = [
            _variables.identified({"content": each} if isinstance(each, str) else each)
            for each in _variables.many(thoughts, "thoughts")
        ]
        if not batch:
            return []
        added = await self._transport.result(_documents.ADD_THOUGHTS, input={"sessionId": self.id, "thoughts": batch})
        return [Thought.model_validate(thought) for thought in added]

    async def complete(self, final_answer: str) -> AsyncSession:
        """Closes the session with its answer, and returns the closed session."""
        closed = await self._transport.result(_documents.COMPLETE_SESSION, id=self.id, finalAnswer=final_answer)
        return _bind(self._transport, closed)

    async def abandon(self, reason: str | None = None) -> AsyncSession:
        """Closes the session without an answer, and returns the closed session."""
        closed = await self._transport.result(_documents.ABANDON_SESSION, id=self.id, reason=reason)
        return _bind(self._transport, closed)

    async def delegate(self, **options: Unpack[SessionOptions]) -> AsyncSession:
        """Starts a sub-agent's session, which joins this one's job and conversation."""
        options["parent_id"] = self.id
        return await AsyncSessions(self._transport).create(**options)

    async def thoughts(self) -> list[Thought]:
        """Fetches the session's thoughts in order."""
        _, (_, thoughts) = await self._load(False)
        return thoughts

    async def watch(self) -> AsyncGenerator[tuple[SessionInfo, list[Thought]], None]:
        """Yields the session and its thoughts, now and after each change. The last pair is the closed session's."""
        filters = {"sessionId": self.id, "kinds": _views.SESSION_KINDS}
        async with aclosing(feeds.live(self._transport, self._load, _views.next_session, filters)) as snapshots:
            async for session, thoughts in snapshots:
                yield session, thoughts
                if session.completed_at:
                    return

    async def _add(self, document: str, fields: dict[str, Any]) -> Thought:
        thought = _variables.identified({**fields, "session_id": self.id})
        return Thought.model_validate(await self._transport.result(document, input=thought))

    async def _load(self, for_ever: bool) -> tuple[str, Snapshot]:
        data = await self._transport.request(_documents.SESSION_WITH_THOUGHTS, {"id": self.id}, for_ever=for_ever)
        thoughts = [Thought.model_validate(thought) for thought in data["result"]["thoughts"]]
        return data["cursor"], (SessionInfo.model_validate(data["result"]), thoughts)


def _bind(transport: AsyncTransport, data: Any) -> AsyncSession:
    session = AsyncSession.model_validate(data)
    session._transport = transport
    return session


class AsyncSessions:
    """The calls of `client.sessions`."""

    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    async def create(self, **options: Unpack[SessionOptions]) -> AsyncSession:
        """Starts a thinking session."""
        created = await self._transport.result(_documents.CREATE_SESSION, input=_variables.identified(options))
        return _bind(self._transport, created)

    async def get(self, id: str) -> AsyncSession:
        """Fetches a session, or raises NOT_FOUND."""
        return _bind(self._transport, await self._transport.result(_documents.SESSION, id=id))

    async def list(self, **filters: Unpack[SessionFilter]) -> AsyncGenerator[AsyncSession, None]:
        """Yields the matching sessions, newest first. It fetches each page when it is needed."""
        async for node in feeds.items(self._transport, _documents.SESSIONS, _variables.filters(filters, SessionFilter)):
            yield _bind(self._transport, node)

    def watch(
        self, *, first: int = 50, **filters: Unpack[SessionFilter]
    ) -> AsyncGenerator[builtins.list[AsyncSession], None]:
        """Yields the newest matching sessions, now and after each change."""

        def advance(sessions: builtins.list[AsyncSession], event: Event) -> builtins.list[AsyncSession] | None:
            elsewhere = isinstance(event, ThoughtAdded) and all(
                each.id != event.thought.session.id for each in sessions
            )
            return sessions if elsewhere else None

        return feeds.live_list(
            self._transport,
            _documents.SESSIONS,
            {**_variables.filters(filters, SessionFilter), "first": first},
            lambda node: _bind(self._transport, node),
            advance,
            {"kinds": _views.SESSION_KINDS, "jobId": filters.get("job_id")},
        )

    async def delete(self, id: str) -> None:
        """Deletes a session with its thoughts and its sub-agents' sessions."""
        await self._transport.result(_documents.DELETE_SESSION, id=id)

    async def complete_job(self, job_id: str, final_answer: str) -> builtins.list[AsyncSession]:
        """Completes the job's active sessions. It is not repeated, since that could close sessions that began since."""
        closed = await self._transport.result(
            _documents.COMPLETE_JOB, retry=False, jobId=job_id, finalAnswer=final_answer
        )
        return [_bind(self._transport, session) for session in closed]
