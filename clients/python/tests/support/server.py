import os
import re
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import jwt

ROOT = Path(__file__).resolve().parents[4]
SECRET = "a-secret-for-tests-that-is-long-enough"
# This only ends a test that hangs. No passing test waits for it.
PATIENCE = 120


def token(subject, seconds=3600):
    return jwt.encode({"sub": subject, "exp": int(time.time()) + seconds}, SECRET)


@contextmanager
def serve(*flags):
    """Runs the real server with its own Postgres, and gives its address."""
    binary = ROOT / "bin/thoughtline"
    assert binary.exists(), f"{binary} is missing: run make build in {ROOT}."
    environment = {k: v for k, v in os.environ.items() if not re.match("THOUGHTLINE_|OTEL_|DATABASE_URL$", k)}
    with tempfile.TemporaryDirectory(prefix="thoughtline-python-") as folder:
        # Under root, Postgres runs as another user.
        os.chmod(folder, 0o755)
        # A copy is not affected if the program is built again meanwhile.
        command = [shutil.copy(binary, folder), f"--data-dir={folder}/data", "--addr=127.0.0.1:0", "--log-level=error"]
        command += [f"--jwt-secret={SECRET}", "--shutdown-timeout=1s", *flags]
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
            # The watchdog's stdin closes when this process ends for any reason, so no server outlives a run.
            with subprocess.Popen(["sh", "-c", f"read line; kill {server.pid}"], stdin=subprocess.PIPE):
                address = next(
                    filter(None, (re.search(r"(http://\S+)/graphql$", line) for line in server.stdout)), None
                )
                assert address, "the server did not start"
                yield address[1]
            server.communicate()
