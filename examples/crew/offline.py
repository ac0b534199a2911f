"""Lets the example run without a key: it switches off CrewAI's telemetry, and has a scripted model."""

import os
import time
from typing import Any

os.environ.update(CREWAI_DISABLE_TELEMETRY="true", CREWAI_TRACING_ENABLED="false", CREWAI_DISABLE_VERSION_CHECK="true")

from crewai import LLM, BaseLLM
from crewai.events.event_bus import crewai_event_bus
from crewai.events.types.llm_events import LLMCallCompletedEvent, LLMCallStartedEvent, LLMCallType

SCRIPT = [
    "Thought: The day depends on the tests, so I will ask the Tester.\n"
    "Action: delegate_work_to_coworker\n"
    'Action Input: {"task": "Check the tests of version 2", "context": "We release soon.", "coworker": "Tester"}',
    "Thought: One test of the importer fails, and its fix is in review.\nFinal Answer: All tests will pass by Monday.",
    "Thought: A day of margin after Monday is enough.\nFinal Answer: Tuesday",
    "Thought: Users need only the version and the day.\nFinal Answer: Version 2 arrives on Tuesday.",
]


class ScriptedModel(BaseLLM):
    """Gives the script's answers in turn, slowly enough to watch."""

    turn: int = 0

    def call(self, *_: Any, **context: Any) -> str:
        answer = SCRIPT[self.turn]
        self.turn += 1
        # CrewAI's own models send these two events, and the listener finds the reasoning in the second.
        call = {"call_id": str(self.turn), "from_task": context["from_task"], "from_agent": context["from_agent"]}
        crewai_event_bus.emit(self, LLMCallStartedEvent(**call))
        time.sleep(float(os.environ.get("PAUSE_SECONDS", "1.5")))
        crewai_event_bus.emit(self, LLMCallCompletedEvent(response=answer, call_type=LLMCallType.LLM_CALL, **call))
        return answer

    def supports_function_calling(self) -> bool:
        return False


def choose_model() -> BaseLLM:
    url, name = os.environ.get("MODEL_URL"), os.environ.get("MODEL_NAME")
    if not url and not name:
        return ScriptedModel(model="scripted")
    if not url or not name:
        raise SystemExit("Set both MODEL_URL and MODEL_NAME, or neither.")
    return LLM(model=name, provider="openai", base_url=url, api_key=os.environ.get("MODEL_KEY", "none"), max_tokens=200)
