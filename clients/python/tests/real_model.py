"""Runs the crew example on a real model, for `make test-real`. A small model may not delegate."""

import subprocess
import sys
from importlib.metadata import version

from support.server import ROOT


def test_the_crew_is_recorded(environment, direct):
    printed = subprocess.check_output([sys.executable, ROOT / "examples/crew/crew.py"], env=environment, text=True)

    announce, plan = direct.sessions.list(top_level=True)
    print(f"\nCrewAI {version('crewai')} on {environment['MODEL_NAME']}")
    for session in direct.sessions.list():
        print(f"{session.agent}, {len(session.thoughts())} thoughts: {session.final_answer!r:.100}")
    assert [(each.name, each.status) for each in (plan, announce)] == [
        ("Plan the release", "COMPLETED"),
        ("Announce it", "COMPLETED"),
    ]
    assert plan.job_id == announce.job_id is not None
    assert announce.final_answer.strip() in printed
