"""Stores steps, which must arrive in order, as jobs, sessions and thoughts."""

from __future__ import annotations

import logging
from dataclasses import dataclass, field
from uuid import uuid4, uuid5

from .. import Session, Thoughtline
from .._errors import ThoughtlineError, is_transient
from ._steps import LONGEST_THOUGHT, Step, shorten

logger = logging.getLogger("thoughtline.crewai")

NO_OUTPUT = "(no output)"


@dataclass(eq=False)
class Run:
    """One kickoff of a crew."""

    job_id: str | None
    crew_name: str | None
    # The task whose tool started this crew, if any.
    caller: Work | None


@dataclass(eq=False)
class Work:
    """One task, or one delegated piece of a task, whose session is open."""

    session: Session
    run: Run | None
    parent: Work | None
    delegated: bool
    plan: str = ""
    plan_number: int | None = None
    thinking: dict[str | None, list[str]] = field(default_factory=dict)
    # The events of this work that others may name as their parent.
    event_ids: list[str] = field(default_factory=list)


class Journal:
    """A step whose storing failed can be stored again: its writes have fixed ids, and the state changes after them."""

    def __init__(self, client: Thoughtline) -> None:
        self._client = client
        # Two listeners may record the same events, and ids are unique across users.
        self._namespace = uuid4()
        self._runs: dict[str | None, Run] = {}
        self._tasks: dict[str | None, Work] = {}
        self._scopes: dict[str | None, Work] = {}

    def store(self, step: Step) -> None:
        work = self._tasks.get(step.task_id)
        enclosing = self._scopes.get(step.parent_event_id)
        match step.action:
            case "start_crew":
                self._runs[step.crew_id] = Run(step.job_id, step.name, enclosing)
            case "end_crew" | "fail_crew":
                self._end_crew(step)
            case "start_task":
                run = self._runs.get(step.crew_id)
                self._open(step, run, run.caller if run else enclosing, delegated=False)
            case "start_agent" if work:
                self._enter(work, step)
            case "start_agent" if enclosing and step.task_id:
                # A delegation makes a task of its own, for which CrewAI sends no task events.
                self._open(step, enclosing.run, enclosing, delegated=True)
            case "end_task" | "end_agent" if work and work.delegated == (step.action == "end_agent"):
                self._close(work, answer=step.text)
            case "fail_task" | "fail_agent" if work and work.delegated == (step.action == "fail_agent"):
                self._close(work, reason=step.text)
            case "fail_agent" if work:
                self._think(work, step, f"The attempt failed: {step.text}", "error")
            case _ if not step.opens_or_closes and (owner := work or enclosing):
                self._note(owner, step)

    def abandon_all(self, reason: str) -> None:
        while self._tasks:
            self._close(next(iter(self._tasks.values())), reason=reason)

    def _end_crew(self, step: Step) -> None:
        run = self._runs.get(step.crew_id)
        if run is None:
            return
        for work in [work for work in self._tasks.values() if work.run is run and not work.delegated]:
            if step.action == "end_crew":
                self._close(work, answer=step.text)
            else:
                self._close(work, reason=step.text)
        if step.action == "end_crew" and run.job_id:
            self._client.sessions.complete_job(run.job_id, step.text if step.text.strip() else NO_OUTPUT)
        del self._runs[step.crew_id]

    def _open(self, step: Step, run: Run | None, parent: Work | None, *, delegated: bool) -> None:
        if earlier := self._tasks.get(step.task_id):
            self._close(earlier, reason="The task was started again.")
        session = self._client.sessions.create(
            id=self._id(step, "session"),
            name=step.name,
            problem_statement=step.text,
            agent=step.agent,
            job_id=run.job_id if run else None,
            parent_id=parent.session.id if parent else None,
            metadata={"crewai": {"crew": run.crew_name if run else None, "task_id": step.task_id}},
        )
        work = self._tasks[step.task_id] = Work(session, run, parent, delegated)
        self._enter(work, step)

    def _enter(self, work: Work, step: Step) -> None:
        self._scopes[step.event_id] = work
        work.event_ids.append(step.event_id)

    def _close(self, work: Work, *, answer: str | None = None, reason: str = "") -> None:
        for child in [other for other in self._tasks.values() if other.parent is work]:
            self._close(child, reason=reason or "The task that delegated this one has ended.")
        try:
            if answer is None:
                work.session.abandon(shorten(reason, LONGEST_THOUGHT) or None)
            else:
                work.session.complete(answer if answer.strip() else NO_OUTPUT)
        except ThoughtlineError as error:
            if is_transient(error):
                raise
            logger.warning("Thoughtline could not close the session %s: %s", work.session.id, error)
        self._tasks = {task_id: other for task_id, other in self._tasks.items() if other is not work}
        for event_id in work.event_ids:
            self._scopes.pop(event_id, None)

    def _note(self, work: Work, step: Step) -> None:
        if step.action == "gather":
            work.thinking.setdefault(step.call_id, []).append(step.text)
        elif step.action == "end_model_call":
            texts = ("".join(work.thinking.get(step.call_id, [])), step.text)
            self._think(work, step, "\n\n".join(filter(None, texts)), step.kind)
            work.thinking.pop(step.call_id, None)
        elif step.action == "think":
            if step.kind == "tool_call":
                self._enter(work, step)
            self._think(work, step, step.text, step.kind)
        elif step.text != work.plan:  # CrewAI reports a refined plan twice.
            work.plan_number = self._think(work, step, step.text, step.kind, work.plan_number) or work.plan_number
            work.plan = step.text

    def _think(self, work: Work, step: Step, text: str, kind: str, revises: int | None = None) -> int | None:
        """Stores a text as one thought, or as several if it is long, and returns the first one's number."""
        pieces = [text[start : start + LONGEST_THOUGHT] for start in range(0, len(text), LONGEST_THOUGHT)]
        thoughts = work.session.think_all(
            {
                "id": self._id(step, index),
                "content": piece,
                "revises_thought_number": None if index else revises,
                "metadata": {"kind": kind},
            }
            for index, piece in enumerate(pieces)
            if piece.strip()
        )
        return thoughts[0].thought_number if thoughts else None

    def _id(self, step: Step, suffix: object) -> str:
        return str(uuid5(self._namespace, f"{step.event_id}/{suffix}"))
