"""Records CrewAI's crews as jobs, and their tasks as thinking sessions."""

from __future__ import annotations

import atexit
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from crewai import Crew
from crewai.events.base_event_listener import BaseEventListener
from crewai.events.base_events import BaseEvent
from crewai.events.event_bus import CrewAIEventsBus, crewai_event_bus, is_replaying

from .. import Thoughtline
from .._errors import bad_input
from ._journal import Journal, logger
from ._recorder import Recorder
from ._steps import LONGEST_NAME, READERS, read, shorten

__all__ = ["ThoughtlineListener"]

# How long the recorder waits for the handlers of CrewAI's other listeners, which share a thread with its own.
_SETTLE_TIMEOUT = 5


class ThoughtlineListener(BaseEventListener):
    """Records every crew in this process, from now until it is closed or the process exits.

    It writes in the background, never raises an error in a crew, and logs what it could not store.

    Args:
        client: A synchronous client. It also serves crews that run asynchronously.
        job_id: The job of each run, or a function that gives it. By default each run has a job of its own.
        max_queue: How many steps may wait for the server before further thoughts are dropped.
    """

    def __init__(
        self, client: Thoughtline, *, job_id: str | Callable[[Crew], str] | None = None, max_queue: int = 10_000
    ) -> None:
        if not isinstance(client, Thoughtline):
            raise bad_input("the listener writes from a thread of its own, so its client must be a Thoughtline")
        if max_queue < 1:
            raise bad_input("max_queue must be at least 1")
        if isinstance(job_id, str):
            _check_job_id(job_id)
        self._job_id = job_id
        self._closed = False
        self._recorder = Recorder(Journal(client), lambda: crewai_event_bus.flush(_SETTLE_TIMEOUT), max_queue)
        super().__init__()
        atexit.register(self.close)

    def setup_listeners(self, crewai_event_bus: CrewAIEventsBus) -> None:
        """Registers the handlers. CrewAI calls this when the listener is created."""
        for event_type in READERS:
            crewai_event_bus.register_handler(event_type, self._handle)

    def flush(self, timeout: float = 10) -> bool:
        """Waits until each step so far has been stored or logged as lost. Returns False if the time ran out."""
        deadline = time.monotonic() + timeout
        return crewai_event_bus.flush(timeout) and self._recorder.flush(deadline - time.monotonic())

    def close(self, timeout: float = 10) -> None:
        """Stores the rest, abandons the sessions of unfinished tasks, and stops recording."""
        if self._closed:
            return
        self._closed = True
        deadline = time.monotonic() + timeout
        atexit.unregister(self.close)
        for event_type in READERS:
            crewai_event_bus.off(event_type, self._handle)
        crewai_event_bus.flush(timeout)
        self._recorder.close(deadline - time.monotonic())

    def __enter__(self) -> ThoughtlineListener:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _handle(self, source: Any, event: BaseEvent) -> None:
        if is_replaying():
            return
        try:
            step = read(source, event)
            if step.action == "start_crew":
                step = replace(step, job_id=self._job_of(source, event))
            self._recorder.add(step)
        except Exception:
            logger.exception("Thoughtline could not read CrewAI's event %s", event.type)

    def _job_of(self, crew: Crew, event: BaseEvent) -> str:
        try:
            if self._job_id is not None:
                return _check_job_id(self._job_id(crew) if callable(self._job_id) else self._job_id)
        except Exception:
            logger.exception("The job_id function failed, so this run gets a job of its own")
        return f"{shorten(crew.name or 'crew', 200)}-{event.event_id.replace('-', '')[:12]}"


def _check_job_id(job_id: object) -> str:
    if not isinstance(job_id, str) or not job_id.strip() or len(job_id) > LONGEST_NAME:
        raise bad_input(f"a job id must be a string of 1 to {LONGEST_NAME} characters")
    return job_id
