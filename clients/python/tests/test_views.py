import json
import random

from support.checks import contents, fails_with, until


def test_a_session_is_followed_to_its_end(client, direct):
    session = direct.sessions.create()
    session.think("before")
    snapshots = client.sessions.get(session.id).watch()
    assert contents(next(snapshots)[1]) == ["before"]

    session.delegate().think("of another session")
    session.revise(1, "after", estimated_total_thoughts=4)
    shown, thoughts = next(snapshots)
    assert (shown.model_dump(), contents(thoughts)) == (
        direct.sessions.get(session.id).model_dump(),
        ["before", "after"],
    )
    session.think("last")
    session.complete("Done")
    *_, (shown, thoughts) = snapshots
    assert (shown.final_answer, contents(thoughts)) == ("Done", ["before", "after", "last"])


def test_a_streamed_reply_grows_without_a_reload(connect, proxy, direct):
    chat = direct.conversations.create()
    chat.append("USER", "Tea?")
    thread = connect(proxy.url).conversations.get(chat.id).watch()
    next(thread)
    with chat.stream() as writer:
        assert contents(next(thread)) == ["Tea?", ""]
        for piece, shown in (("As", "As"), ("sam", "Assam")):
            writer.text(piece)
            assert contents(next(thread)) == ["Tea?", shown]
    assert next(thread) == chat.messages()
    assert proxy.count("query messages") == 1


def test_a_thread_follows_random_changes(client, direct):
    chance = random.Random(16)
    chat = direct.conversations.create()
    ids = [chat.append("USER", "start").id]
    thread = client.conversations.get(chat.id).watch(last=4)
    next(thread)

    def stream():
        with chat.stream(version_of=chance.choice([None, *ids[-2:]])) as writer:
            for write in chance.choices([writer.text, writer.reasoning], k=3):
                write("piece")
                writer.flush()

    def delete():
        direct.request("mutation($id: ID!) { deleteNode(id: $id) { deletedNodeIds } }", {"id": ids.pop()})

    changes = [
        stream,
        delete,
        lambda: ids.append(chat.branch(chance.choice([None, *ids]), "USER", "branch").id),
        lambda: chat.add_version(chance.choice(ids), "edit"),
        lambda: chat.switch_to(chance.choice(ids)),
    ]
    for number in range(15):
        ids.append(chat.append("USER", "more").id)
        chance.choice(changes)()
        chat.append("USER", f"mark {number}")
        shown = until(thread, lambda nodes, number=number: nodes[-1].content == f"mark {number}")
        assert shown == chat.messages(last=4)


def test_a_view_reloads_when_its_cursor_has_expired(connect, proxy, direct, strict_url):
    elsewhere = connect(strict_url)
    elsewhere.sessions.create()
    chat = direct.conversations.create()

    def expire(request, body):
        chat.append("USER", "missed")
        payload = json.loads(body)
        payload["variables"]["after"] = foreign
        proxy.relay(request, json.dumps(payload).encode())

    foreign = elsewhere.cursor()
    proxy.once("subscription", expire)
    thread = connect(proxy.url).conversations.get(chat.id).watch()
    assert [contents(next(thread)), contents(next(thread))] == [[], ["missed"]]
    assert proxy.count("query messages") == 2
    chat.append("USER", "live again")
    assert contents(next(thread)) == ["missed", "live again"]


def test_a_view_of_a_deleted_object_raises(client, direct):
    chat = client.conversations.create()
    views = [chat.watch(), client.sessions.create(conversation_id=chat.id).watch()]
    for view in views:
        next(view)
    direct.conversations.delete(chat.id)
    for view in views:
        with fails_with("NOT_FOUND"):
            next(view)


def test_the_list_of_sessions_keeps_to_its_filter(client, direct):
    sessions = client.sessions.watch(first=2, status="ACTIVE", job_id="job")
    assert next(sessions) == []
    direct.sessions.create(name="of no job")
    *_, newest = (direct.sessions.create(name=name, job_id="job") for name in "abc")
    until(sessions, lambda shown: [each.name for each in shown] == ["c", "b"])
    newest.think("x", estimated_total_thoughts=3)
    assert next(sessions)[0].estimated_total_thoughts == 3
    newest.complete("Done")
    assert [each.name for each in next(sessions)] == ["b", "a"]


def test_the_list_of_conversations_follows_activity(client, direct):
    older, newer = (direct.conversations.create(title=title) for title in ("older", "newer"))
    chats = client.conversations.watch()
    assert [chat.title for chat in next(chats)] == ["newer", "older"]
    older.append("USER", "Hello")
    assert [chat.title for chat in next(chats)] == ["older", "newer"]
    direct.conversations.delete(newer.id)
    assert [chat.title for chat in next(chats)] == ["older"]
