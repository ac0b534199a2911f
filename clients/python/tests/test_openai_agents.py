import asyncio
import json
import random

import pytest
from agents import (
    Agent,
    OpenAIChatCompletionsModel,
    OpenAIResponsesModel,
    Runner,
    Session,
    SessionSettings,
    SQLiteSession,
    function_tool,
)
from openai import AsyncOpenAI
from support.checks import contents, fails_with
from support.scripts import call, chat_answer, reasoning, response, said
from support.server import token

from thoughtline import AsyncThoughtline, Thoughtline
from thoughtline.openai_agents import ThoughtlineSession

PICTURE = "data:image/png;base64,iVBORw0KGgo="
DOCUMENT = "data:application/pdf;base64,JVBERi0="


@function_tool
def weather(city: str) -> str:
    return f"Rain in {city} ☔\x00"


@function_tool(needs_approval=True)
def book(city: str) -> str:
    return f"Booked {city}"


@pytest.fixture
def compare(model, url, user):
    """Runs a scenario on the SDK's own memory and on Thoughtline, and requires the same bytes to reach the model."""

    async def run(scenario, script, api):
        memory = SQLiteSession("chat")
        openai = AsyncOpenAI(base_url=model.url, api_key="none", max_retries=0)
        async with openai, AsyncThoughtline(url, token(user)) as client:
            outcomes = []
            # Each use gets a new ThoughtlineSession, so that only the server remembers.
            for session in (lambda: memory, lambda: ThoughtlineSession(client, "chat")):
                model.script, model.requests = list(script), []
                returned = await scenario(api("scripted", openai), session)
                assert (model.script, len(model.requests)) == ([], len(script))
                outcomes.append((model.requests, json.dumps(returned), json.dumps(await session().get_items())))
        memory.close()
        assert outcomes[1] == outcomes[0]
        return model.requests

    return lambda scenario, script, api=OpenAIResponsesModel: asyncio.run(run(scenario, script, api))


def parts_of(direct):
    nodes = direct.conversations.find("chat").messages()
    return [(node.role, [type(part).__name__ for part in node.current_version.parts]) for node in nodes], nodes


def test_tools_reasoning_and_files_come_back_byte_for_byte(compare, direct):
    question = [
        {"text": "Weather here?", "type": "input_text"},
        {"type": "input_image", "image_url": PICTURE, "detail": "low"},
        {"type": "input_file", "filename": "trip.pdf", "file_data": DOCUMENT},
    ]

    async def scenario(model, session):
        agent = Agent("Guide", model=model, tools=[weather])
        await Runner.run(agent, [{"content": question, "role": "user"}], session=session())
        await Runner.run(agent, "And tomorrow?", session=session())

    calls = [call("1", "weather", '{"city":"Zürich"}'), call("2", "weather", '{ "city" :"K\\u00f6ln" }')]
    script = [
        response(reasoning("Two cities", "So two calls"), *calls),
        response(said("Rain twice")),
        response(said("Sun")),
    ]
    last_request = compare(scenario, script)[-1].decode()
    assert all(text in last_request for text in ("Two cities", "sealed", PICTURE, "Rain twice"))

    shapes, nodes = parts_of(direct)
    assert shapes[:3] == [
        ("USER", ["TextPart", "Attachment", "Attachment"]),
        ("ASSISTANT", ["ReasoningPart", "ReasoningPart", "ToolCall", "ToolCall"]),
        ("ASSISTANT", ["TextPart"]),
    ]
    first = nodes[1].current_version.parts[2]
    assert (first.status, first.input, first.output) == ("SUCCEEDED", {"city": "Zürich"}, "Rain in Zürich ☔\x00")
    stored = "".join(node.model_dump_json() for node in nodes)
    for text in ("Weather here?", PICTURE, DOCUMENT, "Two cities", "Rain in Zürich", "u00f6", "Rain twice"):
        assert stored.count(text) == 1, text


@pytest.mark.parametrize("approved", [True, False])
def test_an_approval_comes_back_byte_for_byte(compare, direct, approved):
    async def scenario(model, session):
        agent = Agent("Guide", model=model, tools=[weather, book])
        paused = await Runner.run(agent, "Book Oslo", session=session())
        state = paused.to_state()
        (state.approve if approved else state.reject)(paused.interruptions[0])
        waiting = await session().get_items()
        await Runner.run(agent, state, session=session())
        await Runner.run(agent, "Thanks", session=session())
        return waiting

    calls = [call("1", "book", '{"city": "Oslo"}'), call("2", "weather", '{"city": "Oslo"}')]
    requests = compare(scenario, [response(*calls), response(said("Done")), response(said("Welcome"))])

    assert (b"Booked Oslo" in requests[-1]) == approved
    shapes, nodes = parts_of(direct)
    assert shapes[1:3] == [("ASSISTANT", ["ToolCall", "ToolCall"]), ("ASSISTANT", ["TextPart"])]
    assert [part.status for part in nodes[1].current_version.parts] == ["SUCCEEDED", "SUCCEEDED"]


def test_a_handoff_over_chat_completions_comes_back_byte_for_byte(compare):
    async def scenario(model, session):
        expert = Agent("Expert", model=model, tools=[weather])
        result = await Runner.run(Agent("Triage", model=model, handoffs=[expert]), "Weather?", session=session())
        await Runner.run(result.last_agent, "Sure?", session=session())
        return result.last_agent.name

    script = [chat_answer(tool="transfer_to_expert"), chat_answer(tool="weather", city="Oslo")]
    requests = compare(scenario, [*script, chat_answer("Rain"), chat_answer("Yes")], OpenAIChatCompletionsModel)
    assert all(text in requests[-1] for text in (b"transfer_to_expert", b"Rain in Oslo"))


def test_an_edit_a_regeneration_and_a_clearing_come_back_byte_for_byte(compare, direct):
    async def scenario(model, session):
        agent = Agent("Guide", model=model, tools=[weather])
        await Runner.run(agent, "Oslo?", session=session())
        popped = [await session().pop_item()]
        await Runner.run(agent, [], session=session())
        popped += [await session().pop_item() for _ in range(6)]
        await Runner.run(agent, "Bergen?", session=session())
        await session().clear_session()
        await Runner.run(agent, "Hello", session=session())
        return popped

    turn = response(reasoning("Look it up"), call("1", "weather", '{"city":"Oslo"}'))
    requests = compare(scenario, [turn, *(response(said(text)) for text in ("Rain", "Wet", "Wetter", "Hi"))])
    assert [len(json.loads(request)["input"]) for request in requests] == [1, 4, 4, 1, 1]
    assert contents(direct.conversations.find("chat").messages()) == ["Hello", "Hi"]


ODD_ITEMS = [
    {"role": "user", "content": ""},
    {"role": "user", "content": []},
    {"role": "developer", "content": "Be brief \x00\u2028"},
    {"role": "user", "content": [{"type": "input_text", "text": ""}, {"type": "input_image", "file_id": "file-1"}]},
    {"role": "user", "content": [{"type": "input_file", "filename": "n" * 300, "file_data": "JVBERi0="}]},
    {"role": "user", "content": [{"type": "input_image", "image_url": "https://pictures.example/a b.png"}]},
    {"type": "message", "role": "assistant", "content": [{"type": "refusal", "refusal": "No"}], "status": None},
    said("Plain"),
    reasoning(),
    {**reasoning("Long seal"), "encrypted_content": "x" * 300_000},
    {"type": "reasoning", "summary": [], "content": [{"type": "reasoning_text", "text": "Raw"}]},
    *(call("1", "f", text) for text in ("", "{", "null", '"text"', '{"n":1.50}', '{"n":1e+300}', '{"n":NaN}')),
    call("2", "f", "[" * 80 + "]" * 80),
    call("2", "f", '{"z":12345678901234567890123,"a":-0.0}'),
    call("", "f", "{}"),
    {"type": "custom_tool_call", "call_id": "2", "name": "shell", "input": "ls"},
    {"call_id": "1", "output": "", "type": "function_call_output"},
    {"output": [{"type": "input_text", "text": "x"}], "type": "function_call_output", "call_id": "2"},
    {"type": "function_call_output", "call_id": "1", "output": None},
    {"type": "function_call_output", "call_id": "unknown", "output": "x"},
    {"type": "web_search_call", "id": "ws_1", "action": {"type": "search", "query": "tea"}},
    {"id": "a reference"},
]


def test_any_sequence_of_odd_items_behaves_like_a_list(direct):
    async def scenario():
        chance, session, expected = random.Random(16), ThoughtlineSession(direct, "chat"), []
        assert isinstance(session, Session)
        for items in [ODD_ITEMS, *(chance.choices(ODD_ITEMS[10:], k=chance.randrange(5)) for _ in range(25))]:
            await session.add_items(items)
            expected += items
            if chance.random() < 0.4:
                assert json.dumps(await session.pop_item()) == json.dumps(expected.pop())
            limit = chance.randrange(1, 6)
            assert json.dumps(await session.get_items(limit)) == json.dumps(expected[-limit:])
        assert json.dumps(await session.get_items()) == json.dumps(expected)

    asyncio.run(scenario())


def test_what_people_do_in_the_app_is_respected(direct):
    session = ThoughtlineSession(direct, "chat", session_settings=SessionSettings(limit=2), title="Trip")
    asyncio.run(session.add_items([{"role": "user", "content": text} for text in "abc"]))
    chat = direct.conversations.find("chat")
    _, second, third = chat.messages()
    chat.add_version(second.id, "edited")
    direct.request("mutation($id: ID!) { updateNode(id: $id, input: { hidden: true }) { id } }", {"id": third.id})
    assert [item["content"] for item in asyncio.run(session.get_items())] == ["a", "edited"]

    direct.request("mutation($id: ID!) { appendSeparator(input: { conversationId: $id }) { id } }", {"id": chat.id})
    assert asyncio.run(session.pop_item()) is None
    chat.append("USER", "typed")
    assert (chat.title, asyncio.run(session.get_items())) == ("Trip", [{"role": "user", "content": "typed"}])


def test_lost_answers_add_and_pop_once_and_errors_are_raised(proxy, user):
    items = [said("a"), {"role": "user", "content": "b"}, said("c"), said("d")]
    for write in ("appendMessages", "updateVersion", "deleteNode"):
        proxy.once(write, proxy.lose_answer)

    async def scenario(session):
        await session.add_items(items)
        assert [await session.pop_item(), await session.pop_item()] == [items[3], items[2]]
        assert await session.get_items() == items[:2]
        with fails_with("BAD_INPUT"):
            await session.add_items(["text"])
        proxy.down = True
        with Thoughtline(proxy.url, token(user), retry_for=0) as impatient, fails_with("NO_RESPONSE"):
            await ThoughtlineSession(impatient, "chat").get_items()

    with Thoughtline(proxy.url, token(user)) as client:
        asyncio.run(scenario(ThoughtlineSession(client, "chat")))
