"""Reduces CrewAI's events to steps: plain values that say what to store, and keep no agent or prompt alive."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Literal

from crewai.events.base_events import BaseEvent
from crewai.events.types import agent_events, crew_events, llm_events, observation_events, reasoning_events, task_events
from crewai.events.types import tool_usage_events as tool_events

# The server's default limits.
LONGEST_THOUGHT = 10_000
LONGEST_NAME = 255

Action = Literal[
    "start_crew",
    "end_crew",
    "fail_crew",
    "start_task",
    "end_task",
    "fail_task",
    "start_agent",
    "end_agent",
    "fail_agent",
    "think",
    "plan",
    "gather",
    "end_model_call",
]


@dataclass(frozen=True)
class Step:
    action: Action
    text: str = ""
    # What the text is, for the thought's metadata.
    kind: str = ""
    name: str | None = None
    agent: str | None = None
    job_id: str | None = None
    crew_id: str | None = None
    task_id: str | None = None
    call_id: str | None = None
    event_id: str = ""
    parent_event_id: str | None = None
    order: tuple[datetime, int] = (datetime.min, 0)

    def __str__(self) -> str:
        return f"{self.kind or self.action} {shorten(self.name or self.text, 80)!r}"

    @property
    def opens_or_closes(self) -> bool:
        return self.action.endswith(("_crew", "_task", "_agent"))


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def _text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str, skipkeys=True)


def _id(entity: Any) -> str | None:
    return str(entity.id) if hasattr(entity, "id") else None


def _tool(event: tool_events.ToolUsageEvent, kind: str, text: str) -> Step:
    if event.tool_name == "create_reasoning_plan":
        return Step("think")  # This is how CrewAI asks for a plan, which has an event of its own.
    # A tool can return a whole web page, which would bury the agent's reasoning and use up the session's thoughts.
    kept = LONGEST_THOUGHT - 100
    if len(text) > LONGEST_THOUGHT:
        text = f"{text[:kept]}\n\n[{len(text) - kept:,} more characters were not recorded]"
    return Step("think", text, kind)


def _task(action: Action, task: Any, agent: Any) -> Step:
    if task is None:
        return Step(action)
    name = shorten(" ".join((task.name or task.description).split()), LONGEST_NAME)
    role = shorten(agent.role.strip(), LONGEST_NAME) if agent else None
    step = Step(action, task.description, name=name or None, agent=role or None, task_id=str(task.id))
    return replace(step, crew_id=_id(getattr(agent, "crew", None)))


def _agent_end(action: Action, task: Any, text: str) -> Step:
    return Step(action, text, task_id=_id(task))


def _model_call(event: llm_events.LLMCallCompletedEvent) -> Step:
    """A model without native tool calls writes its reasoning before its action or its answer."""
    marker = isinstance(event.response, str) and re.search(r"^(Action|Final Answer)\s*:", event.response, re.MULTILINE)
    thought = event.response[: marker.start()].strip().removeprefix("Thought:").strip() if marker else ""
    return Step("end_model_call", thought, "reasoning", call_id=event.call_id)


def _step_result(event: observation_events.PlanStepCompletedEvent) -> Step:
    outcome = f"is done: {event.result or ''}" if event.success else f"failed: {event.error or event.result or ''}"
    return Step("think", f"Step {event.step_number} {outcome}", "step_result")


READERS: dict[type[BaseEvent], Callable[[Any], Step]] = {
    crew_events.CrewKickoffStartedEvent: lambda e: Step("start_crew", name=e.crew_name),
    crew_events.CrewKickoffCompletedEvent: lambda e: Step("end_crew", _text(getattr(e.output, "raw", e.output))),
    crew_events.CrewKickoffFailedEvent: lambda e: Step("fail_crew", e.error),
    task_events.TaskStartedEvent: lambda e: _task("start_task", e.task, getattr(e.task, "agent", None)),
    task_events.TaskCompletedEvent: lambda e: Step("end_task", e.output.raw),
    task_events.TaskFailedEvent: lambda e: Step("fail_task", e.error),
    agent_events.AgentExecutionStartedEvent: lambda e: _task("start_agent", e.task, e.agent),
    agent_events.AgentExecutionCompletedEvent: lambda e: _agent_end("end_agent", e.task, e.output),
    agent_events.AgentExecutionErrorEvent: lambda e: _agent_end("fail_agent", e.task, e.error),
    reasoning_events.AgentReasoningCompletedEvent: lambda e: Step("plan", e.plan, "plan"),
    reasoning_events.AgentReasoningFailedEvent: lambda e: Step("think", f"Planning failed: {e.error}", "error"),
    observation_events.PlanStepStartedEvent: lambda e: Step(
        "think", f"Step {e.step_number}: {e.step_description}", "step"
    ),
    observation_events.PlanStepCompletedEvent: _step_result,
    observation_events.StepObservationCompletedEvent: lambda e: Step("think", e.key_information_learned, "observation"),
    observation_events.PlanRefinementEvent: lambda e: Step("plan", "\n".join(e.refinements or []), "plan"),
    observation_events.PlanReplanTriggeredEvent: lambda e: Step(
        "think", f"Planning again: {e.replan_reason}", "observation"
    ),
    llm_events.LLMThinkingChunkEvent: lambda e: Step("gather", e.chunk, call_id=e.call_id),
    llm_events.LLMCallCompletedEvent: _model_call,
    tool_events.ToolUsageStartedEvent: lambda e: _tool(
        e, "tool_call", f"Calling {e.tool_name} with {_text(e.tool_args)}"
    ),
    tool_events.ToolUsageFinishedEvent: lambda e: _tool(e, "tool_result", f"{e.tool_name} returned: {_text(e.output)}"),
    tool_events.ToolUsageErrorEvent: lambda e: _tool(e, "error", f"{e.tool_name} failed: {e.error}"),
}


def read(source: Any, event: BaseEvent) -> Step:
    step = READERS[type(event)](event)
    return replace(
        step,
        task_id=step.task_id or event.task_id,
        crew_id=_id(source) if isinstance(event, crew_events.CrewBaseEvent) else step.crew_id,
        event_id=event.event_id,
        parent_event_id=event.parent_event_id,
        order=(event.timestamp, event.emission_sequence or 0),
    )
