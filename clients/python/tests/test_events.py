import json
import subprocess
import sys
import threading
from itertools import islice
from pathlib import Path
from typing import get_args

import pytest
from support.checks import contents, fails_with
from support.server import PATIENCE, token

from thoughtline._wire import EventParser
from thoughtline.types import EventKind

THOUGHTS = "subscription($after: Cursor) { added: thoughtAdded(after: $after) { cursor thought { content } } }"


def thoughts(events, count):
    return [event.thought.content for event in islice(events, count)]


def test_every_kind_of_event_is_read(connect, client, user):
    user_id = client.request("{ viewer { id } }")["viewer"]["id"]
    admin = connect(credentials=token("admin"))
    events = admin.events(after=admin.cursor(), user_id=user_id)
    seen = set()

    def expect(kind):
        for event in events:
            seen.add(event.kind)
            if event.kind == kind:
                return

    session, chat = client.sessions.create(), client.conversations.create()
    session.think("a")
    session.complete("b")
    first = chat.append("USER", "c")
    with chat.stream(version_of=first.id) as writer:
        writer.text("d")
    other = chat.branch(None, "USER", "e")
    client.request(
        """mutation($version: ID!, $session: ID!, $node: ID!) {
          attachSessions(versionId: $version, sessionIds: [$session]) { id }
          updateNode(id: $node, input: { pinned: true }) { id }
          createDataSource(input: { name: "source" }) { id }
        }""",
        {"version": writer.version_id, "session": session.id, "node": first.id},
    )
    client.request("mutation($id: ID!) { deleteNode(id: $id) { deletedNodeIds } }", {"id": other.id})
    expect("NODES_DELETED")
    client.conversations.delete(chat.id)
    expect("CONVERSATION_DELETED")
    admin.request("mutation($id: ID!) { deleteUser(id: $id) }", {"id": user_id})
    expect("USER_DELETED")
    assert seen == set(get_args(EventKind))


def test_a_cut_before_the_first_event_loses_nothing(connect, proxy, direct):
    session = direct.sessions.create()

    def cut_and_write(request, body):
        proxy.forward(request, body).close()
        session.think("while away")

    proxy.once("subscription", cut_and_write)
    assert thoughts(connect(proxy.url).events(kinds=["THOUGHT_ADDED"]), 1) == ["while away"]
    assert proxy.count("subscription") == 2


def test_cuts_repeat_and_skip_nothing(connect, proxy, direct):
    session = direct.sessions.create()
    events = connect(proxy.url, retry_for=0).events(session_id=session.id, after=direct.cursor())
    texts = ["line\u2028and\x85more\r\n\ndata: x", "\x00😀" * 4000]
    session.think_all(texts)
    assert thoughts(events, 2) == texts
    for text in "abc":
        proxy.cut_streams()
        session.think(text)
        assert thoughts(events, 1) == [text]
    assert proxy.count("subscription") == 4


def test_half_an_event_is_not_delivered():
    parser = EventParser()
    stream = b': ping\r\n\r\nevent: next\r\ndata: {"a":\r\ndata: 1}\r\n\r\nevent: next\ndata: {"a": 2}\n'
    events = [event for byte in stream for event in parser.feed(bytes([byte]))]
    assert [(name, json.loads(data)) for name, data in events] == [(b"next", {"a": 1})]


def test_a_silent_connection_is_replaced(connect, proxy, direct):
    after = direct.cursor()
    direct.sessions.create().think("heard")

    def fall_silent(request, _):
        request.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Type: text/event-stream\r\n\r\n")
        request.rfile.read()

    proxy.once("subscription", fall_silent)
    assert thoughts(connect(proxy.url, timeout=0.5).events(kinds=["THOUGHT_ADDED"], after=after), 1) == ["heard"]


def test_a_subscription_outlives_its_token(connect, direct, user):
    session, issued = direct.sessions.create(), []

    def issue():
        if issued:
            session.think("after the expiry")
        issued.append(token(user, 3600 if issued else 2))
        return issued[-1]

    assert thoughts(connect(credentials=issue).events(after=direct.cursor()), 1) == ["after the expiry"]
    assert len(issued) == 2


def test_an_expired_cursor_is_raised(connect, client, strict_url):
    elsewhere = connect(strict_url)
    elsewhere.sessions.create()
    with fails_with("CURSOR_EXPIRED"):
        next(client.events(after=elsewhere.cursor()))


def test_unknown_kinds_parts_and_values_are_passed_over(connect, proxy, direct):
    after = direct.cursor()
    direct.sessions.create().think("of a later kind")
    direct.conversations.create().append("USER", [{"data": {"type": "x"}}, {"text": {"text": "known"}}])

    def as_a_later_release(line):
        for known in (b'"ThoughtAdded"', b'"DataPart"', b'"ACTIVE"', b'"USER"'):
            line = line.replace(known, b'"Later"')
        return line

    proxy.rewrite = as_a_later_release
    kinds = ["SESSION_CREATED", "THOUGHT_ADDED", "NODE_ADDED"]
    created, added = islice(connect(proxy.url).events(kinds=kinds, after=after), 2)
    assert (created.session.status, added.node.role) == ("Later", "Later")
    assert [(part.index, part.text) for part in added.node.current_version.parts] == [(1, "known")]
    assert type(added).model_validate_json(added.model_dump_json()) == added


def test_any_subscription_with_a_cursor_resumes(connect, proxy, direct):
    session = direct.sessions.create()
    variables = {"after": direct.cursor()}
    given = dict(variables)
    results = connect(proxy.url).subscribe(THOUGHTS, given)
    for text in "ab":
        session.think(text)
        assert next(results)["added"]["thought"] == {"content": text}
        proxy.cut_streams()
    assert given == variables


def test_a_subscription_without_a_cursor_says_that_it_was_cut(connect, proxy, direct):
    results = connect(proxy.url).subscribe(THOUGHTS.replace("{ cursor", "{"), {"after": direct.cursor()})
    direct.sessions.create().think("a")
    next(results)
    proxy.cut_streams()
    with fails_with("NO_RESPONSE"):
        next(results)


def test_closing_the_client_ends_a_waiting_subscription(client, direct, background):
    events, received = client.events(after=direct.cursor()), threading.Event()
    follower = background(lambda: [received.set() or event.kind for event in events])
    direct.sessions.create()
    assert received.wait(PATIENCE)
    client.close()
    assert follower.result(PATIENCE) == ["SESSION_CREATED"]
    with fails_with("INVALID_STATE"):
        client.cursor()


@pytest.mark.parametrize("flavour", ["sync", "async"])
def test_the_fault_driver_reports_every_event(flavour, environment, direct):
    command = [sys.executable, Path(__file__).with_name("fault_driver.py"), flavour]
    closings = direct.events(kinds=["VERSION_UPDATED"], after=direct.cursor())
    with subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as driver:
        assert driver.stdout.readline() == "ready\n"
        next(closings)
        report = json.loads(driver.communicate()[0])

    assert driver.returncode == 0
    replayed = list(islice(direct.events(after=report["after"]), len(report["cursors"])))
    assert ([event.cursor for event in replayed], replayed[-1].session.name) == (report["cursors"], "end")
    (chat,) = direct.conversations.list()
    rounds = range(1, report["rounds"] + 1)
    assert contents(chat.messages()) == [text for n in rounds for text in (f"question {n}", f"answer {n} 😀.")]
