"""Real processes of the product, on the loopback address."""

import os
import re
import secrets
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from django.conf import settings
from django.db import connection

PROJECT = Path(__file__).resolve().parent.parent
MANAGE = [sys.executable, str(PROJECT / "manage.py")]
SEEDED = [sys.executable, str(PROJECT / "tests" / "seeded.py")]


def wait_until(condition, seconds=60, what="the condition"):
    """Gives the condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return value


def own_environment(folder):
    """A laptop with nothing set but its data folder."""
    ours = ("DATABASE_URL", "REDIS_URL", "DJANGO_SETTINGS_MODULE", "FRACTION_TABLE")
    clean = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    clean.pop("PYTHONDONTWRITEBYTECODE", None)  # or every start would compile the product again
    return clean | {"FRACTION_TABLE_DATA": str(folder / "data"), "PYTHONUNBUFFERED": "1"}


def shared_environment(folder):
    """The test's own database and secret key, so that the test and the server see the same things."""
    name = connection.settings_dict["NAME"]
    if connection.vendor == "sqlite":
        url = f"sqlite:///{name}"
    else:
        given = urlsplit(os.environ["DATABASE_URL"])
        url = f"{given.scheme}://{given.netloc}/{name}?{given.query}"
    return own_environment(folder) | {
        "DATABASE_URL": url,
        "REDIS_URL": settings.REDIS_URL,
        "FRACTION_TABLE_REDIS_PREFIX": f"{settings.REDIS_PREFIX}-{secrets.token_hex(4)}",
        "FRACTION_TABLE_SECRET_KEY": settings.SECRET_KEY,
        "TEST_JOB_NICENESS": "1",  # at its usual priority, the tests that run beside it would starve a job
    }


@dataclass
class Running:
    process: subprocess.Popen
    log: Path
    port: int = 0

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def output(self):
        return self.log.read_text(errors="replace")


@contextmanager
def process(command, folder, environment):
    log = folder / f"{secrets.token_hex(4)}.log"
    with log.open("w") as output:
        started = subprocess.Popen(command, env=environment, cwd=folder, stdout=output, stderr=subprocess.STDOUT)
    try:
        yield Running(started, log)
    finally:
        started.kill()
        started.wait()


@contextmanager
def running(folder, environment, *flags, command=SEEDED, port=0, worker=True):
    with ExitStack() as stack:
        if worker and environment.get("REDIS_URL"):
            stack.enter_context(process([*command, "worker"], folder, environment))
        server = stack.enter_context(process([*command, "serve", "--port", str(port), *flags], folder, environment))
        wait_for_address(server)
        yield server


def wait_for_address(server):
    def announced():
        assert server.process.poll() is None, server.output()
        return re.search(r"is at http://127\.0\.0\.1:(\d+)/", server.output())

    # The port is open by then, so an early request waits rather than fails.
    server.port = int(wait_until(announced, 180, "the server")[1])
