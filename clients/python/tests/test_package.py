import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from support.manual import python_blocks
from support.server import ROOT

import thoughtline

PROJECT = ROOT / "clients/python"
UV = os.environ.get("UV") or shutil.which("uv", path=Path(sys.executable).parent)


def run(*command, **options):
    return subprocess.check_output(command, text=True, **options)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run("make", "--silent", "dist", f"OUT={folder}", cwd=PROJECT)
    (path,) = folder.iterdir()
    return path


def git_url(folder):
    """A repository of the work tree's files, so that the test covers changes that are not committed yet."""
    shutil.copytree(PROJECT, folder / "clients/python", ignore=shutil.ignore_patterns(".*", "__pycache__"))
    environment = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1"}
    for arguments in (["init", "-q"], ["add", "."], ["commit", "-qm", "Add the client"]):
        run("git", "-c", "user.name=test", "-c", "user.email=test@localhost", *arguments, cwd=folder, env=environment)
    return f"git+{folder.as_uri()}#subdirectory=clients/python"


@pytest.mark.parametrize("source", ["wheel", "path", "git"])
def test_it_installs_into_an_empty_environment_and_runs_the_first_example(source, wheel, tmp_path, environment):
    requirement = git_url(tmp_path / "clone") if source == "git" else {"wheel": wheel, "path": PROJECT}[source]
    python = tmp_path / "venv/bin/python"
    run(UV, "venv", "--quiet", "--python", sys.executable, "venv", cwd=tmp_path)
    run(
        UV,
        "pip",
        "install",
        "--quiet",
        "--python",
        python,
        "-c",
        PROJECT / "requirements.txt",
        requirement,
        cwd=tmp_path,
    )

    example = python_blocks("docs/guides/python.md")[0] + "import thoughtline; print(thoughtline.__file__)"
    first, second, location = run(python, "-I", "-c", example, env=environment, cwd=tmp_path).splitlines()
    assert first.endswith(" Store the passwords")
    assert second.endswith(" Store their hashes")
    assert Path(location).resolve().is_relative_to(tmp_path.resolve())


def test_the_wheel_has_the_projects_version_licence_and_types(wheel):
    version = (ROOT / "VERSION").read_text().strip()
    assert (thoughtline.__version__, wheel.name) == (version, f"thoughtline-{version}-py3-none-any.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert archive.read(f"thoughtline-{version}.dist-info/licenses/LICENSE") == (ROOT / "LICENSE").read_bytes()
        assert "thoughtline/py.typed" in archive.namelist()


def test_the_public_names_are_printed_and_documented():
    lines = run(sys.executable, PROJECT / "tests/public_names.py").splitlines()
    assert {
        "def thoughtline.Session.revise(thought_number, content) -> Thought",
        "async def thoughtline.AsyncThoughtline.sessions.create() -> AsyncSession",
        "parameter thoughtline.Thoughtline.__init__(retry_for) keyword = 30",
        "field thoughtline.Session.job_id: str | None",
        "key thoughtline.inputs.SessionOptions.metadata accepts None",
        "type thoughtline.types.EventKind includes 'THOUGHT_ADDED'",
        "class thoughtline.crewai.ThoughtlineListener",
    } < set(lines)

    reference = (ROOT / "docs/reference/python-client.md").read_text("utf-8")
    calls = {line.split("(")[0].rsplit(".", 1)[1] for line in lines if line.startswith("def ")}
    assert {name for name in calls if name[0] != "_" and f"{name}(" not in reference} == {"setup_listeners"}
