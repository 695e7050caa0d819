"""Installations of a test's own, on SQLite or PostgreSQL whichever the run uses, and the servers that they need."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import dj_database_url
import psutil
import psycopg
import pytest
import redis
from django.contrib.contenttypes.models import ContentType
from django.db import connections
from django.test import override_settings

from tests import serving


@dataclass
class Installation:
    folder: Path
    database_url: str  # empty for a laptop's own SQLite

    def __post_init__(self):
        self.data = self.folder / "data"
        self.data.mkdir(parents=True, exist_ok=True)
        self.sqlite = self.data / "fraction-table.sqlite3"
        self.environment = serving.own_environment(self.folder) | {"DATABASE_URL": self.database_url}

    def serve(self, *flags, port=0, **more):
        return serving.running(self.folder, self.environment | more, *flags, port=port, worker=False)

    def start(self, *arguments, **more):
        return serving.process([*serving.MANAGE, *arguments], self.folder, self.environment | more)

    @contextmanager
    def restarting(self, port):
        """A server that is started again whenever it is killed. Gives a function that kills it."""

        def kill():
            (server,) = manager.children()
            server.kill()
            serving.wait_until(lambda: not server.is_running(), what="the server's death")

        command = [sys.executable, "-m", "tests.config.restarting", str(port)]
        with serving.process(command, self.folder, self.environment | {"PYTHONPATH": str(serving.PROJECT)}) as running:
            manager = psutil.Process(running.process.pid)
            try:
                yield kill
            finally:
                manager.suspend()  # so that it starts no more
                serving.wait_until(lambda: manager.status() in (psutil.STATUS_STOPPED, psutil.STATUS_ZOMBIE))
                for server in manager.children():
                    server.kill()
        assert "Traceback" not in running.output(), running.output()

    def run(self, *arguments, **more):
        command, environment = [*serving.MANAGE, *map(str, arguments)], self.environment | more
        return subprocess.run(command, env=environment, cwd=self.folder, capture_output=True, text=True, timeout=300)

    @contextmanager
    def connected(self):
        """Turns the test's own queries, and those of threads that it starts, to this installation."""
        chosen = dj_database_url.parse(self.database_url or f"sqlite:///{self.sqlite}")
        if not self.database_url:
            pragmas = "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF"
            chosen["OPTIONS"] = {"transaction_mode": "IMMEDIATE", "timeout": 60, "init_command": pragmas}
        before = connections.settings["default"], connections["default"]
        connections.settings["default"] = connections.configure_settings({"default": chosen})["default"]
        connections["default"] = connections.create_connection("default")
        ContentType.objects.clear_cache()
        try:
            with override_settings(DATA_FOLDER=self.data):
                yield self
        finally:
            connections["default"].close()
            connections.settings["default"], connections["default"] = before
            ContentType.objects.clear_cache()


def postgres_url():
    given = [os.environ.get(name, "") for name in ("DATABASE_URL", "TEST_POSTGRES_URL")]
    url = next((each for each in given if each.startswith("postgres")), None)
    return url or pytest.skip("needs PostgreSQL: set DATABASE_URL or TEST_POSTGRES_URL")


def administer(statement):
    with psycopg.connect(postgres_url(), autocommit=True) as link:
        link.execute(statement)


def database_name(url):
    return urlsplit(url).path.lstrip("/")


@contextmanager
def postgres_database(copy_of=None):
    """Gives the URL of a new database, and drops it afterwards."""
    name, given = f"test_fraction_table_{secrets.token_hex(6)}", urlsplit(postgres_url())
    administer(f"CREATE DATABASE {name}" + (f" TEMPLATE {database_name(copy_of)}" if copy_of else ""))
    try:
        yield f"{given.scheme}://{given.netloc}/{name}?{given.query}"
    finally:
        administer(f"DROP DATABASE {name} WITH (FORCE)")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class OwnRedis:
    """It keeps nothing on disk, so it comes back empty."""

    def __init__(self, folder):
        self.program = shutil.which("redis-server") or pytest.skip("needs redis-server on the PATH")
        self.folder, self.port = folder, free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def start(self):
        command = [self.program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL)
        serving.wait_until(self._answers, what="Redis")

    def stop(self):
        self.process.kill()
        self.process.wait()

    def _answers(self):
        assert self.process.poll() is None, "Redis could not start"
        with suppress(redis.ConnectionError), redis.Redis.from_url(self.url) as client:
            return client.ping()


class Cable:
    """A relay to a test's PostgreSQL database that can be pulled out, so that the real server is never stopped."""

    def __init__(self, url):
        with psycopg.connect(url) as link:
            self.host, self.port, user = link.info.host, link.info.port, link.info.user
        self.door = socket.create_server(("127.0.0.1", 0))
        given = urlsplit(url)
        who = given.netloc.rpartition("@")[0] or user
        self.url = f"postgres://{who}@127.0.0.1:{self.door.getsockname()[1]}{given.path}"
        self.is_plugged, self.ends, self.lock = True, [], threading.Lock()
        threading.Thread(target=self._accept, daemon=True).start()

    def pull_out(self):
        with self.lock:
            self.is_plugged = False
            while self.ends:
                _hang_up(self.ends.pop())

    def plug_in(self):
        self.is_plugged = True

    def close(self):
        self.pull_out()
        _hang_up(self.door)

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _address = self.door.accept()
                with self.lock:
                    if not self.is_plugged:
                        _hang_up(near)
                        continue
                    far = self._dial()
                    self.ends += [near, far]
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=_carry, args=ends, daemon=True).start()

    def _dial(self):
        if not self.host.startswith("/"):
            return socket.create_connection((self.host, self.port))
        far = socket.socket(socket.AF_UNIX)
        far.connect(f"{self.host}/.s.PGSQL.{self.port}")
        return far


def _carry(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
    _hang_up(sink)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
