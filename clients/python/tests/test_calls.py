import hashlib
import pickle
from datetime import datetime, timezone
from uuid import uuid4

import httpx
import pytest
from support.checks import contents, fails_with
from support.server import token

from thoughtline import AsyncThoughtline, Thoughtline


def test_a_session_is_thought_revised_and_completed(client):
    session = client.sessions.create(name="Design sign-in", job_id="job", metadata={"snake_key": {"b": 1, "a": 2}})
    session.think("Store the passwords", confidence=0.5)
    revision = session.revise(1, "Store their hashes")
    session.think_all(["Salt them", {"content": "Use scrypt", "branch": "other", "branch_from_thought_number": 2}])
    child = session.delegate(agent="researcher")
    closed = session.complete("Hash with bcrypt")

    assert (revision.thought_number, revision.revises_thought_number) == (2, 1)
    assert (closed.status, closed.final_answer) == ("COMPLETED", "Hash with bcrypt")
    assert (child.parent.id, child.job_id) == (session.id, "job")
    stored = client.sessions.get(session.id)
    assert list(stored.metadata["snake_key"]) == ["b", "a"]
    assert [(thought.content, thought.branch, thought.confidence) for thought in stored.thoughts()] == [
        ("Store the passwords", None, 0.5),
        ("Store their hashes", None, None),
        ("Salt them", None, None),
        ("Use scrypt", "other", None),
    ]
    assert [each.id for each in client.sessions.complete_job("job", "Done")] == [child.id]


def test_sessions_are_filtered_abandoned_and_deleted(client):
    first, second = (client.sessions.create(agent=agent) for agent in "ab")
    assert first.abandon("No time").metadata == {"abandon_reason": "No time"}

    assert [each.id for each in client.sessions.list()] == [second.id, first.id]
    assert [each.id for each in client.sessions.list(status="ABANDONED")] == [first.id]
    assert [each.id for each in client.sessions.list(created_after=first.created_at)] == [second.id]
    client.sessions.delete(first.id)
    with fails_with("NOT_FOUND"):
        client.sessions.get(first.id)


def test_a_conversation_branches_and_gets_versions(client):
    assert client.conversations.find("thread") is None
    chat = client.conversations.ensure("thread", title="Tea", tags=["drinks"])
    assert client.conversations.ensure("thread", title="Other").id == chat.id
    question = chat.append("USER", "Which tea?", expected_leaf_id=None, external_id="m1")
    written = datetime(2026, 3, 2, tzinfo=timezone.utc)
    call = {"call_id": "1", "name": "look_up", "input": {"tea_kind": 1}, "output": None}
    parts = [{"reasoning": {"text": "Hm"}}, {"tool_call": call}, {"text": {"text": "Assam"}}]
    (answer,) = chat.append_all(
        [{"role": "ASSISTANT", "content": parts, "usage": {"input_tokens": 3}, "created_at": written}]
    )

    version = answer.current_version
    assert (answer.content, answer.created_at, version.usage.input_tokens) == ("Assam", written, 3)
    assert (version.parts[1].status, version.parts[1].input) == ("SUCCEEDED", {"tea_kind": 1})
    chat.branch(question.id, "ASSISTANT", "Sencha")
    assert contents(chat.messages()) == ["Which tea?", "Sencha"]
    chat.switch_to(answer.id)
    chat.add_version(answer.id, "Ceylon", author="editor")
    assert contents(client.conversations.find("thread").messages()) == ["Which tea?", "Ceylon"]
    with fails_with("STALE_LEAF") as caught:
        chat.append("USER", "Why?", expected_leaf_id=question.id)
    assert (caught.value.status, caught.value.extensions["leafId"]) == (409, answer.id)
    assert pickle.loads(pickle.dumps(caught.value)).extensions == caught.value.extensions

    assert [each.title for each in client.conversations.list(tag="drinks")] == ["Tea"]
    client.conversations.delete(chat.id)
    with fails_with("NOT_FOUND"):
        client.conversations.get(chat.id)


def test_lists_and_threads_are_read_whole_in_pages(client, monkeypatch):
    for flavour in ("_sync", "_async"):
        monkeypatch.setattr(f"thoughtline.{flavour}.feeds.PAGE_SIZE", 2)
    texts = [str(number) for number in range(5)]
    chats = [client.conversations.create(title=text) for text in texts]
    assert [chat.title for chat in client.conversations.list()] == texts[::-1]

    chats[0].append_all({"role": "USER", "content": text} for text in texts)
    assert contents(chats[0].messages()) == texts
    assert contents(chats[0].messages(last=3)) == texts[2:]
    assert contents(chats[0].messages(last=9)) == texts


def test_pages_shrink_to_the_servers_limit(connect, strict_url):
    chat = connect(strict_url).conversations.create()
    texts = [str(number) for number in range(40)]
    chat.append_all({"role": "USER", "content": text} for text in texts)
    assert contents(chat.messages()) == texts


def test_a_file_is_uploaded_and_attached(client, url, tmp_path):
    content = bytes(range(256)) * 300
    path = tmp_path / "données.bin"
    path.write_bytes(content)

    file = client.files.upload(path)
    assert (file.filename, file.size, file.sha256) == (path.name, len(content), hashlib.sha256(content).hexdigest())
    assert httpx.get(url + file.url).content == content
    note = client.files.upload(b"a,b", filename="table", media_type="text/csv")
    node = client.conversations.create().append("USER", [{"attachment": {"file_id": note.id, "text": "a b"}}])
    (part,) = node.current_version.parts
    assert (part.file.id, part.media_type, part.text) == (note.id, "text/csv", "a b")


def test_an_admin_acts_for_a_user(connect):
    subject = f"Zoë, 100% {uuid4()}+"
    admin = connect(credentials=token("admin"))
    with admin.acting_for(subject) as acting:
        session = acting.sessions.create()
        assert acting.request("{ viewer { subject } }") == {"viewer": {"subject": subject}}

    assert admin.request("{ viewer { subject } }") == {"viewer": {"subject": "admin"}}
    assert [each.id for each in connect(credentials=token(subject)).sessions.list()] == [session.id]


def test_bad_arguments_are_refused_and_store_nothing(client):
    session, chat = client.sessions.create(), client.conversations.create()
    for call in (
        lambda: session.think(""),
        lambda: session.think("x", metadata={"n": float("nan")}),
        lambda: session.think("x", metadata={"n": {1, 2}}),
        lambda: session.think("x", confidance=1),
        lambda: session.think_all("one thought"),
        lambda: chat.append("user", [{"txt": {"text": "x"}}]),
        lambda: chat.append("USER", {"text": {"text": "x"}}),
        lambda: chat.append("USER", [{"text": "x"}]),
        lambda: chat.messages(last=0),
        lambda: chat.stream(keep_alive=0),
        lambda: list(client.sessions.list(job="x")),
        lambda: client.events(kinds="THOUGHT_ADDED"),
        lambda: next(client.events(kinds=["THOUGHT"])),
        lambda: client.files.upload(3),
        lambda: client.acting_for(""),
        lambda: client.request("{ nothing }"),
    ):
        with fails_with("BAD_INPUT"):
            call()
    assert session.thoughts() == chat.messages() == []


@pytest.mark.parametrize("kind", [Thoughtline, AsyncThoughtline])
@pytest.mark.parametrize(
    ("address", "secret"),
    [
        ("127.0.0.1:8080", "t"),
        (None, "t"),
        ("http://", "t"),
        ("http://localhost", None),
        ("http://localhost", "se\ncret"),
    ],
)
def test_a_bad_address_or_token_is_refused_at_once(kind, address, secret):
    with fails_with("BAD_INPUT") as caught:
        kind(address, secret)
    assert "cret" not in str(caught.value)


@pytest.mark.parametrize("suffix", ["/", "/graphql"])
def test_the_address_may_end_in_a_slash_or_the_route(url, user, suffix):
    with Thoughtline(url + suffix, token(user) + "\n") as client:
        assert client.request("{ viewer { subject } }")["viewer"]["subject"] == user
