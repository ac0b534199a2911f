import socket
from uuid import uuid4

import pytest
from support.blocking import Blocking
from support.checks import contents, fails_with
from support.server import token

from thoughtline import AsyncThoughtline
from thoughtline._wire import may_write

CREATE = "mutation($id: ID) { createSession(input: { id: $id }) { id } }"


def test_each_write_whose_answer_is_lost_is_stored_once(connect, proxy, direct, tmp_path):
    writes = """createSession addThought( reviseThought addThoughts completeSession abandonSession deleteSession
        createConversation ensureConversation appendMessage( appendMessages createBranch addVersion appendChunk
        setToolResult finishVersion reopenVersion uploadFile deleteConversation""".split()  # noqa: SIM905
    for write in writes:
        proxy.once(write, proxy.lose_answer)
    client = connect(proxy.url)

    session = client.sessions.create()
    session.think("a")
    session.revise(1, "b")
    session.think_all(["c", "d"])
    session.complete("e")
    client.sessions.delete(client.sessions.create().abandon("no").id)
    client.conversations.delete(client.conversations.ensure("other").id)
    chat = client.conversations.create()
    first = chat.append("USER", "one")
    chat.append_all([{"role": "USER", "content": "two"}])
    chat.add_version(chat.branch(first.id, "USER", "three").id, "four")
    writer = chat.stream()
    writer.text("five")
    writer.part({"tool_call": {"call_id": "1", "name": "tool"}})
    writer.tool_result("1", 6)
    chat.resume(writer.pause()).finish()
    (tmp_path / "file").write_text("seven")
    assert client.files.upload(tmp_path / "file").size == 5

    assert all(proxy.count(write) >= 2 for write in writes)
    assert [contents(each.thoughts()) for each in direct.sessions.list()] == [["a", "b", "c", "d"]]
    (stored,) = direct.conversations.list()
    assert [(node.content, node.version_count, len(node.sibling_ids)) for node in stored.messages()] == [
        ("one", 1, 1),
        ("four", 2, 2),
        ("five", 1, 1),
    ]


def test_what_is_not_safe_to_repeat_is_sent_once(connect, proxy, direct):
    client = connect(proxy.url)
    chat = client.conversations.create()
    node = chat.append("USER", "Hello")
    for word, call in {
        "createSession": lambda: client.request(CREATE),
        "completeJob": lambda: client.sessions.complete_job("job", "Done"),
        "switchWorldLine": lambda: chat.switch_to(node.id),
    }.items():
        proxy.once(word, proxy.lose_answer)
        with fails_with("NO_RESPONSE") as caught:
            call()
        assert (proxy.count(word), caught.value.status) == (1, None)

    proxy.once("createSession", proxy.lose_answer)
    client.request(CREATE, {"id": uuid4()}, retry=True)
    assert len(list(direct.sessions.list())) == 2


@pytest.mark.parametrize(
    ("document", "writes"),
    [
        ("{ cursor }", False),
        ('# a mutation\nquery($mutation: ID) { search(query: "mutation \\" mutation") { nodes } }', False),
        ("# a query\nfragment F on Thought { id } mutation{ x }", True),
        ('fragment F on Query { a(b: "#") } mutation M { x }', True),
    ],
)
def test_a_mutation_is_recognised(document, writes):
    assert may_write(document) == writes


def test_a_query_outlasts_a_gateways_errors(connect, proxy, user):
    unavailable = b'{"errors": [{"message": "Later", "extensions": {"code": "UNAVAILABLE", "status": 503}}]}'
    proxy.once("viewer", lambda request, _: request.answer(502, b"<html>Bad gateway</html>"))
    proxy.once("viewer", lambda request, _: request.answer(200, unavailable))
    proxy.once("viewer", lambda request, _: request.answer(200, b'{"data": {"vie'))
    assert connect(proxy.url).request("{ viewer { subject } }") == {"viewer": {"subject": user}}


def test_an_address_that_is_not_thoughtline_fails_at_once(connect, proxy):
    proxy.once("cursor", lambda request, _: request.answer(404, b"No such page"))
    with fails_with("NO_RESPONSE") as caught:
        connect(proxy.url).cursor()
    assert (caught.value.status, proxy.count("cursor")) == (404, 1)


def test_retrying_ends_after_retry_for(connect):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with fails_with("NO_RESPONSE"):
            connect(f"http://127.0.0.1:{unused.getsockname()[1]}", retry_for=0.2, timeout=1).sessions.create()


def test_retry_after_is_obeyed_even_for_an_unsafe_write(connect, proxy):
    proxy.once("createSession", lambda request, _: request.answer(429, Retry_After=1))
    connect(proxy.url).request(CREATE)
    first, second = proxy.times("createSession")
    assert second - first >= 1


def test_a_wait_beyond_retry_for_fails_at_once(connect, proxy):
    proxy.once("cursor", lambda request, _: request.answer(429, Retry_After="Fri, 01 Jan 2100 00:00:00 GMT"))
    with fails_with("NO_RESPONSE") as caught:
        connect(proxy.url).cursor()
    assert (caught.value.status, proxy.count("cursor")) == (429, 1)


def test_the_servers_rate_limit_loses_no_write(connect, strict_url):
    client = connect(strict_url)
    created = {client.request(CREATE)["createSession"]["id"] for _ in range(13)}
    assert {session.id for session in client.sessions.list()} == created


def test_an_expired_token_is_renewed_and_then_kept(connect, user, direct):
    tokens = [token(user, -3600), token(user)]
    client = connect(credentials=lambda: tokens.pop(0))
    client.request(CREATE)
    client.request(CREATE)
    assert (tokens, len(list(direct.sessions.list()))) == ([], 2)


def test_a_token_that_cannot_be_renewed_is_an_error(connect, proxy, user):
    expired = token(user, -3600)
    for credentials in (expired, lambda: expired):
        client = connect(proxy.url, credentials)
        with fails_with("UNAUTHENTICATED"):
            client.cursor()
        with fails_with("UNAUTHENTICATED"):
            next(client.events(after="any"))
    assert proxy.count("query") == 1 + 1 + 2 + 2


def test_the_asynchronous_client_awaits_its_token(url, user):
    async def fetch_token():
        return token(user)

    with Blocking(AsyncThoughtline(url, fetch_token)) as client:
        assert client.request("{ viewer { subject } }")["viewer"]["subject"] == user
