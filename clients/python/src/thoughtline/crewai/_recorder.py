"""The bounded queue and the thread that keep a crew from waiting for the server."""

from __future__ import annotations

import threading
import time
from collections import deque
from collections.abc import Callable
from functools import partial

from .._errors import ThoughtlineError, is_transient
from ._journal import Journal, logger
from ._steps import Step

# CrewAI's flush does not wait for a handler if another listener has an async one for the same event.
SETTLE_SECONDS = 0.05
RETRY_SECONDS = 1


class Recorder:
    """Puts steps back in order and stores them. It retries for as long as the server is away.

    CrewAI runs handlers on a pool of threads, so a step can overtake an earlier one. `settle` waits for the handlers of
    all events so far. After it, no step can still arrive that precedes one which had arrived before it.
    """

    def __init__(self, journal: Journal, settle: Callable[[], object], capacity: int) -> None:
        self._journal = journal
        self._settle = settle
        self._capacity = capacity
        self._changed = threading.Condition()
        self._arrived: list[Step] = []
        self._ordered: deque[Step] = deque()
        self._dropped = 0
        self._closing = False
        self._given_up = threading.Event()
        self._thread = threading.Thread(target=self._run, name="thoughtline-crewai", daemon=True)
        self._thread.start()

    def add(self, step: Step) -> None:
        with self._changed:
            # Sessions still open and close when there is no more room for thoughts.
            if self._waiting() < self._capacity * (2 if step.opens_or_closes else 1):
                self._arrived.append(step)
                self._changed.notify_all()
                return
            self._dropped += 1
            is_first = self._dropped == 1
        if is_first:
            logger.warning("Thoughtline's queue is full, so steps are being dropped. The first is: %s", step)

    def flush(self, timeout: float) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: not self._waiting(), timeout)

    def close(self, timeout: float) -> None:
        with self._changed:
            self._closing = True
            self._changed.notify_all()
        self._thread.join(timeout)
        self._given_up.set()
        with self._changed:
            lost = [*self._ordered, *self._arrived]
        if lost:
            logger.warning(
                "Thoughtline could not store the last %d steps in time. The first is: %s", len(lost), lost[0]
            )
        self._report_dropped()

    def _waiting(self) -> int:
        return len(self._arrived) + len(self._ordered)

    def _report_dropped(self) -> None:
        with self._changed:
            dropped, self._dropped = self._dropped, 0
        if dropped:
            logger.warning("Thoughtline dropped %d steps because its queue was full.", dropped)

    def _run(self) -> None:
        while self._order_more():
            while self._ordered:
                step = self._ordered[0]
                if not self._attempt(partial(self._journal.store, step), step):
                    return
                with self._changed:
                    self._ordered.popleft()
                    self._changed.notify_all()
            self._report_dropped()
        reason = "The recording ended before the task did."
        self._attempt(partial(self._journal.abandon_all, reason), "the end of the unfinished tasks")

    def _order_more(self) -> bool:
        with self._changed:
            self._changed.wait_for(lambda: self._arrived or self._closing)
            if not self._arrived:
                return False
            latest = max(step.order for step in self._arrived)
        time.sleep(SETTLE_SECONDS)
        self._settle()
        with self._changed:
            self._ordered.extend(sorted((s for s in self._arrived if s.order <= latest), key=lambda step: step.order))
            self._arrived = [step for step in self._arrived if step.order > latest]
        return True

    def _attempt(self, write: Callable[[], None], what: object) -> bool:
        """Returns False if the recorder was closed before the server came back."""
        warned = False
        while not self._given_up.is_set():
            try:
                write()
            except ThoughtlineError as error:
                if self._given_up.is_set():
                    break  # Closing has already reported this step.
                if is_transient(error):
                    if not warned:
                        logger.warning("Thoughtline cannot be reached, so the crew's steps wait in a queue: %s", error)
                    warned = True
                    self._given_up.wait(max(RETRY_SECONDS, error.extensions.get("retryAfterSeconds", 0)))
                    continue
                logger.warning("Thoughtline could not store %s: %s", what, error)
            except Exception:
                logger.exception("Thoughtline could not store %s", what)
            return True
        return False
