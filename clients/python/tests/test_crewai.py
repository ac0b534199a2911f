import asyncio
import json
import subprocess
import sys
import threading

import pytest
from crewai import LLM, Agent, Crew, PlanningConfig, Task
from crewai.events.event_bus import crewai_event_bus
from crewai.events.stream_context import add_stream_sink, reset_stream_sinks
from crewai.events.types.llm_events import LLMThinkingChunkEvent
from crewai.mcp import MCPServerHTTP
from crewai.tools import tool
from support.checks import contents, fails_with, until
from support.scripts import chat_answer
from support.server import PATIENCE, ROOT, token

from thoughtline import AsyncThoughtline, Thoughtline
from thoughtline.crewai import ThoughtlineListener

DELEGATE = chat_answer(tool="delegate_work_to_coworker", task="Check the tests", context="Soon", coworker="Tester")


@tool("count_tests")
def count_tests(suite: str) -> str:
    """Counts the tests of a suite."""
    return "12"


@pytest.fixture
def agent(model):
    def agent(role, **options):
        llm = LLM(model="scripted", provider="openai", base_url=model.url, api_key="none", max_retries=0)
        return Agent(role=role, goal="Ship", backstory="Careful", llm=llm, max_retry_limit=0, **options)

    return agent


@pytest.fixture
def record(direct, caplog):
    """Runs a function under a listener, and returns the sessions, oldest first."""

    def record(run, **options):
        with ThoughtlineListener(direct, **options) as listener:
            run()
            assert listener.flush(PATIENCE)
            sessions = list(direct.sessions.list())[::-1]
        assert warnings(caplog) == ""
        return sessions

    return record


def warnings(caplog):
    return "\n".join(each.getMessage() for each in caplog.records if each.name.startswith("thoughtline"))


def task(name, agent, **options):
    return Task(name=name, description=f"{name} for version 2", expected_output="A line", agent=agent, **options)


def crew_of(*tasks, others=()):
    agents = {each.agent.role: each.agent for each in tasks}
    return Crew(name="release", agents=[*agents.values(), *others], tasks=list(tasks))


def kinds(session):
    return [thought.metadata["kind"] for thought in session.thoughts()]


@pytest.mark.parametrize("start", [Crew.kickoff, lambda crew: asyncio.run(crew.akickoff())], ids=["sync", "async"])
def test_a_crew_is_a_job_of_sessions_with_a_child_for_its_delegation(record, agent, model, start):
    planner, tester = agent("Planner", allow_delegation=True), agent("Tester", tools=[count_tests])
    crew = crew_of(task("Plan", planner), task("Announce", agent("Writer")), others=[tester])
    answers = [chat_answer(text) for text in ("All 12 pass", "Tuesday", "Out on Tuesday")]
    model.script = [DELEGATE, chat_answer(tool="count_tests", suite="unit"), *answers]

    plan, check, announce = sessions = record(lambda: start(crew))

    assert [(each.name, each.agent, each.status, each.final_answer) for each in sessions] == [
        ("Plan", "Planner", "COMPLETED", "Tuesday"),
        ("Check the tests", "Tester", "COMPLETED", "All 12 pass"),
        ("Announce", "Writer", "COMPLETED", "Out on Tuesday"),
    ]
    assert (plan.parent, check.parent.id, announce.parent) == (None, plan.id, None)
    assert plan.job_id == check.job_id == announce.job_id
    assert (plan.job_id.split("-")[0], plan.problem_statement) == ("release", "Plan for version 2")
    assert kinds(plan) == ["tool_call", "tool_result"]
    assert contents(check.thoughts()) == ['Calling count_tests with {"suite": "unit"}', "count_tests returned: 12"]


def test_a_managers_delegation_is_a_child_in_the_same_job(record, agent, model):
    tester = agent("Tester")
    crew = Crew(agents=[tester], tasks=[task("Plan", None)], process="hierarchical", manager_llm=tester.llm)
    model.script = [DELEGATE, chat_answer("All pass"), chat_answer("Tuesday")]
    plan, check = record(crew.kickoff)
    assert (plan.agent, plan.final_answer, check.agent, check.parent.id) == (
        "Crew Manager",
        "Tuesday",
        "Tester",
        plan.id,
    )
    assert plan.job_id == check.job_id is not None


def test_a_crew_that_a_tool_starts_is_a_job_of_children(record, agent, model):
    @tool("ask_crew")
    def ask_crew() -> str:
        """Asks another crew."""
        return crew_of(task("Inner", agent("Tester"))).kickoff().raw

    model.script = [chat_answer(tool="ask_crew"), chat_answer("All pass"), chat_answer("Tuesday")]
    outer, inner = record(crew_of(task("Outer", agent("Planner", tools=[ask_crew]))).kickoff)
    assert (outer.final_answer, inner.final_answer, inner.parent.id) == ("Tuesday", "All pass", outer.id)
    assert len({outer.job_id, inner.job_id} - {None}) == 2


def test_streamed_thinking_becomes_one_thought(record, agent, model):
    planner = agent("Planner")
    plan = task("Plan", planner)

    # Only providers that are not installed here send these chunks, so the test adds them to a real call.
    def think(_, event):
        if event.type == "llm_call_started":
            for chunk in ("Monday is ", "too soon"):
                crewai_event_bus.emit(
                    planner, LLMThinkingChunkEvent(chunk=chunk, call_id=event.call_id, from_task=plan)
                )

    model.script = [chat_answer("Tuesday")]
    sink = add_stream_sink(think)
    (session,) = record(crew_of(plan).kickoff)
    reset_stream_sinks(sink)
    assert contents(session.thoughts()) == ["Monday is too soon"]


def test_recording_does_not_change_what_the_model_is_sent(record, agent, model):
    def run():
        model.script = [chat_answer(tool="count_tests", suite="unit"), chat_answer("Twelve")]
        crew_of(task("Count", agent("Tester", tools=[count_tests]))).kickoff()

    run()
    (session,) = record(run)
    assert model.requests[2:] == model.requests[:2]
    assert kinds(session) == ["tool_call", "tool_result"]


def test_a_task_is_visible_while_it_runs_and_its_end_completes_the_job(record, agent, model, direct):
    bystander = direct.sessions.create(job_id="release-42")

    def answer_once_visible(_):
        until(direct.sessions.watch(status="ACTIVE"), lambda shown: shown[0].name == "Plan")
        return chat_answer("Tuesday")

    model.script = [answer_once_visible]
    sessions = record(crew_of(task("Plan", agent("Planner"))).kickoff, job_id=lambda crew: f"{crew.name}-42")
    assert sessions[0].id == bystander.id
    assert [(each.job_id, each.final_answer) for each in sessions] == [("release-42", "Tuesday")] * 2


def test_a_new_plan_revises_the_earlier_one(record, agent, model):
    def plan(number, text):
        steps = [{"step_number": number, "description": text, "tool_to_use": None, "depends_on": []}]
        return chat_answer(tool="create_reasoning_plan", plan=text, steps=steps, ready=True)

    def observed(learned, **fields):
        fields = {"step_completed_successfully": True, "remaining_plan_still_valid": True, **fields}
        return chat_answer(json.dumps({"key_information_learned": learned, **fields}))

    model.script = [
        plan(1, "Ask the calendar"),
        chat_answer("It is empty"),
        observed("No calendar", remaining_plan_still_valid=False, needs_full_replan=True, replan_reason="No data"),
        plan(2, "Ask the team"),
        chat_answer("Tuesday"),
        observed("The team knows"),
        chat_answer("Tuesday"),
    ]
    planner = agent("Planner", planning_config=PlanningConfig(reasoning_effort="high"))
    (session,) = record(crew_of(task("Plan", planner)).kickoff)

    thoughts = [(each.content, each.revises_thought_number) for each in session.thoughts()]
    assert [each for each in thoughts if each[0].startswith("Ask")] == [("Ask the calendar", None), ("Ask the team", 1)]
    assert {("Step 2: Ask the team", None), ("No calendar", None), ("Planning again: No data", None)} < set(thoughts)


def test_a_failure_abandons_the_sessions_with_its_reason(record, agent, model):
    crew = crew_of(task("Plan", agent("Planner", allow_delegation=True)), others=[agent("Tester")])
    model.script = [DELEGATE]

    def run():
        with pytest.raises(Exception, match="The model refused"):
            crew.kickoff()

    plan, check = record(run)
    assert (plan.status, check.status, check.parent.id) == ("ABANDONED", "ABANDONED", plan.id)
    assert all("The model refused" in each.metadata["abandon_reason"] for each in (plan, check))


def test_crews_and_tasks_that_run_at_once_stay_apart(record, agent, model, background):
    together = threading.Barrier(4)

    def answer(body):
        messages = json.loads(body)["messages"]
        name = messages[0]["content"].split()[2].rstrip(".")
        if "Sum" not in name:
            together.wait(PATIENCE)
        return chat_answer(f"Thought: I am {name}\nFinal Answer: {name}")

    def run(crew):
        tasks = [task(crew + each, agent(crew + each), async_execution=each != "Sum") for each in ("1", "2", "Sum")]
        crew_of(*tasks).kickoff()

    model.script = [answer] * 6
    sessions = record(lambda: [each.result() for each in [background(run, "A"), background(run, "B")]])

    assert [contents(each.thoughts()) for each in sessions] == [[f"I am {each.name}"] for each in sessions]
    assert (len(sessions), len({(each.name[0], each.job_id) for each in sessions})) == (6, 2)
    assert len({each.job_id for each in sessions}) == 2


def test_a_handler_that_is_overtaken_keeps_its_place(agent, model, direct):
    overtaken = threading.Event()

    class Delayed(ThoughtlineListener):
        def _handle(self, source, event):
            if event.type == "tool_usage_started":
                overtaken.wait(PATIENCE)
            super()._handle(source, event)
            if event.type == "tool_usage_finished":
                overtaken.set()

    model.script = [chat_answer(tool="count_tests", suite="unit"), chat_answer("Twelve")]
    with Delayed(direct) as listener:
        crew_of(task("Count", agent("Tester", tools=[count_tests]))).kickoff()
        assert listener.flush(PATIENCE)
    (session,) = direct.sessions.list()
    assert kinds(session) == ["tool_call", "tool_result"]


def test_long_reasoning_is_kept_whole_and_a_long_tool_call_says_that_it_was_cut(record, agent, model):
    reasoning = "long😀" * 2500
    model.script = [
        chat_answer(tool="count_tests", suite="x" * 20_000),
        chat_answer(f"Thought: {reasoning}\nFinal Answer: Twelve"),
    ]
    (session,) = record(crew_of(task("Count", agent("Tester", tools=[count_tests]))).kickoff)
    cut, _, *pieces = contents(session.thoughts())
    assert cut.endswith("x\n\n[10,138 more characters were not recorded]")
    assert pieces == [reasoning[:10_000], reasoning[10_000:]]


def test_a_crew_runs_while_the_server_is_down_and_is_stored_when_it_is_back(agent, model, proxy, user, direct, caplog):
    proxy.down = True
    model.script = [chat_answer("Thought: Soon\nFinal Answer: Tuesday")]
    with Thoughtline(proxy.url, token(user), retry_for=0) as client, ThoughtlineListener(client) as listener:
        assert crew_of(task("Plan", agent("Planner"))).kickoff().raw == "Tuesday"
        proxy.wait_for("createSession")
        assert not listener.flush(0.01)
        proxy.once("addThoughts", proxy.lose_answer)
        proxy.down = False
        assert listener.flush(PATIENCE)

    (session,) = direct.sessions.list()
    assert (session.final_answer, contents(session.thoughts())) == ("Tuesday", ["Soon"])
    assert "cannot be reached" in warnings(caplog)


def test_what_could_not_be_stored_is_logged(agent, model, proxy, user, caplog):
    proxy.down = True
    model.script = [chat_answer(tool="count_tests", suite="unit"), chat_answer("Twelve")]
    with Thoughtline(proxy.url, token(user)) as client:
        listener = ThoughtlineListener(client, max_queue=2)
        assert crew_of(task("Count", agent("Tester", tools=[count_tests]))).kickoff().raw == "Twelve"
        listener.close(0.1)
    for message in ("queue is full", "could not store the last", "Thoughtline dropped"):
        assert message in warnings(caplog)


def test_a_refused_token_is_logged_and_does_not_stop_the_crew(agent, model, url, caplog):
    model.script = [chat_answer("Tuesday")]
    with Thoughtline(url, "wrong") as client, ThoughtlineListener(client) as listener:
        assert crew_of(task("Plan", agent("Planner"))).kickoff().raw == "Tuesday"
        assert listener.flush(PATIENCE)
    assert "could not store start_task 'Plan': UNAUTHENTICATED" in warnings(caplog)


def test_closing_abandons_an_unfinished_task(agent, model, direct):
    listener = ThoughtlineListener(direct)
    model.script = [lambda _: listener.close(PATIENCE) or chat_answer("Tuesday")]
    crew_of(task("Plan", agent("Planner"))).kickoff()
    (session,) = direct.sessions.list()
    assert session.metadata["abandon_reason"] == "The recording ended before the task did."


def test_bad_settings_are_refused_at_once(direct, url):
    for client, options in ((AsyncThoughtline(url, "t"), {}), (direct, {"job_id": ""}), (direct, {"max_queue": 0})):
        with fails_with("BAD_INPUT"):
            ThoughtlineListener(client, **options)


def test_an_agent_thinks_over_mcp_at_a_numeric_address(agent, model, url, user, direct):
    def think(body):
        names = [each["function"]["name"] for each in json.loads(body)["tools"]]
        (name,) = (name for name in names if "sequential" in name)
        return chat_answer(tool=name, thought="Over MCP", thoughtNumber=1, totalThoughts=2, nextThoughtNeeded=True)

    server = MCPServerHTTP(url=f"{url}/mcp?connection=1&job=mcp", headers={"Authorization": f"Bearer {token(user)}"})
    model.script = [think, chat_answer("Tuesday")]
    crew_of(task("Plan", agent("Planner", mcps=[server]))).kickoff()
    assert [contents(each.thoughts()) for each in direct.sessions.list(job_id="mcp")] == [["Over MCP"]]


def test_the_example_is_stored_by_the_time_it_exits(environment, direct):
    environment = {name: value for name, value in environment.items() if not name.startswith("MODEL_")}
    command = [sys.executable, ROOT / "examples/crew/crew.py"]
    printed = subprocess.check_output(command, env={**environment, "PAUSE_SECONDS": "0"}, text=True)

    announce, check, plan = direct.sessions.list()
    assert printed == f"{announce.final_answer}\n" == "Version 2 arrives on Tuesday.\n"
    assert (check.parent.id, check.agent, plan.final_answer) == (plan.id, "Tester", "Tuesday")
    assert kinds(plan) == ["reasoning", "tool_call", "tool_result", "reasoning"]
