"""Runs each guide's Python blocks as they are printed, one after another."""

import json

import pytest
from support.manual import python_blocks
from support.scripts import chat_answer, response, said


@pytest.fixture
def run(environment, model, monkeypatch, capsys):
    for name, value in {**environment, "OPENAI_BASE_URL": model.url, "OPENAI_API_KEY": "none"}.items():
        monkeypatch.setenv(name, value)
    for name in ("MODEL", "MODEL_NAME", "OPENAI_MODEL_NAME", "OPENAI_API_BASE", "BASE_URL", "API_BASE"):
        monkeypatch.delenv(name, raising=False)

    def run(page):
        names = {}
        for block in python_blocks(page):
            exec(compile(block, page, "exec"), names)
        names["client"].close()
        return capsys.readouterr().out.splitlines()

    return run


def test_the_python_guide(run, model):
    model.script = [response(said("San Francisco")), response(said("California"))]
    first, second, *rest, branches, answer = run("docs/guides/python.md")

    assert [line.split(" ", 1)[1] for line in (first, second)] == ["Store the passwords", "Store their hashes"]
    assert rest == ["Greeting", "['Which tea is left?', 'Assam, 12 boxes.']", "Sencha is on its way.", "INVALID_STATE"]
    assert (branches, answer, len(json.loads(model.requests[1])["input"])) == ("2 branches", "California", 3)


def test_the_crewai_guide(run, model, direct):
    model.script = [chat_answer("Monday"), chat_answer("Tuesday")]
    assert run("docs/guides/crewai.md") == ["Monday", "['Tuesday']"]
    assert [session.final_answer for session in direct.sessions.list()] == ["Tuesday", "Monday"]
