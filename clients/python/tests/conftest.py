import os
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from uuid import uuid4

import pytest
from support.blocking import Blocking
from support.loopback import Model, Proxy
from support.server import serve, token

from thoughtline import AsyncThoughtline, Thoughtline

# The frameworks read these when they are imported. CrewAI would otherwise keep its files in the home folder.
storage = tempfile.TemporaryDirectory(prefix="thoughtline-crewai-")
os.environ.update(
    CREWAI_DISABLE_TELEMETRY="true",
    CREWAI_TRACING_ENABLED="false",
    CREWAI_DISABLE_VERSION_CHECK="true",
    CREWAI_TESTING="true",
    CREWAI_STORAGE_DIR=storage.name,
    OPENAI_AGENTS_DISABLE_TRACING="true",
)


def pytest_unconfigure():
    storage.cleanup()


@pytest.fixture(scope="session")
def url():
    with serve("--admins=admin", "--ping-interval=1s") as address:
        yield address


@pytest.fixture(scope="session")
def strict_url():
    """Another server, with another database and with limits that a test can reach."""
    with serve("--rate-limit=10", "--max-page-size=30") as address:
        yield address


@pytest.fixture
def user():
    return f"user-{uuid4()}"


@pytest.fixture(params=["sync", "async"])
def connect(request, url, user):
    """Makes clients of each kind in turn."""
    with ExitStack() as stack:

        def connect(address=url, credentials=None, **options):
            arguments = (address, credentials or token(user))
            if request.param == "sync":
                return stack.enter_context(Thoughtline(*arguments, **options))
            return stack.enter_context(Blocking(AsyncThoughtline(*arguments, **options)))

        yield connect


@pytest.fixture
def client(connect):
    return connect()


@pytest.fixture
def direct(url, user):
    """The same user's synchronous client, which no fault affects."""
    with Thoughtline(url, token(user)) as client:
        yield client


@pytest.fixture
def environment(url, user):
    return {**os.environ, "THOUGHTLINE_URL": url, "THOUGHTLINE_TOKEN": token(user)}


@pytest.fixture
def proxy(url):
    with Proxy(url) as proxy:
        yield proxy


@pytest.fixture
def model():
    with Model() as model:
        yield model


@pytest.fixture
def background():
    pool = ThreadPoolExecutor()
    yield pool.submit
    pool.shutdown(wait=False)
