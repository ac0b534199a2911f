import threading

import pytest
from support.checks import contents, fails_with, stop, until
from support.server import PATIENCE


def test_parts_are_stored_in_order(client):
    chat = client.conversations.create()
    with chat.stream(author="model") as writer:
        writer.reasoning("Look ")
        writer.reasoning("it up")
        call = {"call_id": "1", "name": "look_up", "input": {"tea": 1}}
        writer.part({"tool_call": call})
        call["input"]["tea"] = "changed later"
        writer.part({"tool_call": {"call_id": "2", "name": "brew"}})
        writer.tool_result("1", ["Assam"])
        writer.tool_result("2", error="No water")
        writer.text("Assam")
        writer.part({"text": {"text": "Enjoy"}})
        version = writer.finish(usage={"output_tokens": 7})

    reasoning, first, second, *_ = version.parts
    assert (version.status, version.author, version.usage.output_tokens) == ("COMPLETE", "model", 7)
    assert (reasoning.text, first.input, first.output, second.error) == (
        "Look it up",
        {"tea": 1},
        ["Assam"],
        "No water",
    )
    assert (
        version.content
        == client.request(
            "query($id: ID!) { node(id: $id) { ... on MessageVersion { content } } }", {"id": version.id}
        )["node"]["content"]
    )
    assert version.content == "Assam\n\nEnjoy"
    with fails_with("INVALID_STATE"):
        writer.text("late")


def test_writing_does_not_wait_and_is_batched(connect, proxy):
    release = threading.Event()
    proxy.once("appendChunk", lambda request, body: release.wait(PATIENCE) and proxy.relay(request, body))
    writer = connect(proxy.url).conversations.create().stream()
    writer.text("first")
    proxy.wait_for("appendChunk")
    for _ in range(300):
        writer.text(".")
    release.set()
    version = writer.finish()
    assert (version.content, version.chunk_count) == ("first" + "." * 300, 2)


def test_text_is_sent_without_a_flush(client, direct):
    chat = client.conversations.create()
    thread, text = direct.conversations.get(chat.id).watch(), ""
    with chat.stream() as writer:
        for piece in "abc":
            writer.text(piece)
            text += piece
            until(thread, lambda nodes, text=text: contents(nodes) == [text])


def test_a_character_is_never_split(client):
    chat = client.conversations.create()
    with chat.stream() as writer:
        writer.text("a\ud83d")
        writer.flush()
        assert contents(chat.messages()) == ["a"]
        writer.text("\ude00b\ud83d")
    assert contents(chat.messages()) == ["a😀b\ufffd"]


def test_a_chunk_notices_a_stop(client, direct):
    writer = client.conversations.create().stream(keep_alive=3600)
    writer.text("kept")
    writer.flush()
    stop(direct, writer.version_id)
    writer.text("too late")
    writer.flush()
    assert writer.stopped
    version = writer.finish()
    assert (version.status, version.content) == ("CANCELLED", "kept")


def test_an_idle_writer_keeps_alive_and_notices_a_stop(connect, proxy, direct):
    writer = connect(proxy.url).conversations.create().stream(keep_alive=0.01)
    proxy.wait_for("keepAlive", 2)
    assert not writer.stopped
    stopped = threading.Event()

    def stop_first(request, body):
        stop(direct, writer.version_id)
        stopped.set()
        proxy.relay(request, body)

    proxy.once("keepAlive", stop_first)
    assert stopped.wait(PATIENCE)
    writer.flush()
    assert writer.stopped
    assert proxy.count("appendChunk") == 0


def test_a_paused_version_is_resumed_unless_it_was_stopped(client, direct):
    chat = client.conversations.create()
    with chat.stream() as writer:
        writer.text("May I? ")
        paused = writer.pause()
    assert chat.messages()[0].current_version.status == "AWAITING_TOOLS"
    writer = chat.resume(paused)
    writer.text("Thanks.")
    paused = writer.pause()
    assert paused.content == "May I? Thanks."
    stop(direct, paused.id)
    with fails_with("INVALID_STATE"):
        chat.resume(paused)


def test_an_exception_fails_the_version_and_keeps_its_text(client):
    chat = client.conversations.create()

    def answer():
        with chat.stream() as writer:
            writer.text("So far")
            raise ValueError("The model broke")

    with pytest.raises(ValueError, match="The model broke"):
        answer()
    version = chat.messages()[0].current_version
    assert (version.status, version.error, version.content) == ("FAILED", "The model broke", "So far")


def test_a_refused_chunk_is_raised_and_fails_the_version(client):
    chat = client.conversations.create()
    writer = chat.stream()
    writer.text("So far")
    writer.part({"tool_call": {"name": "without an id"}})
    with fails_with("BAD_INPUT"):
        writer.finish()
    version = chat.messages()[0].current_version
    assert (version.status, version.content) == ("FAILED", "So far")


def test_a_version_that_failed_elsewhere_is_an_error(client, direct):
    writer = client.conversations.create().stream(keep_alive=3600)
    document = "mutation($id: ID!) { finishVersion(input: { versionId: $id, status: FAILED }) { id } }"
    direct.request(document, {"id": writer.version_id})
    writer.text("lost")
    with fails_with("INVALID_STATE"):
        writer.finish()
