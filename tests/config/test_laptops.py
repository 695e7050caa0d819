"""Faults of Windows and macOS, as far as Linux can show them."""

import asyncio
import select
import socket
import sqlite3
from asyncio.proactor_events import BaseProactorEventLoop
from contextlib import closing

import uvicorn

from config import environment
from config.web.server import Server


class Proactor:
    """Stands in for Windows' completion port. Its second accept fails, as when a device drops off the Wi-Fi."""

    def __init__(self):
        self.waiting, self.accepts = [], 0

    def set_loop(self, loop):
        self.loop = loop

    def accept(self, door):
        def finish():
            accepted = door.accept()
            self.accepts += 1
            if self.accepts == 2:
                accepted[0].close()
                raise OSError(22, "The specified network name is no longer available")
            return accepted

        return self._when_readable(door, finish)

    def recv(self, link, size):
        return self._when_readable(link, lambda: link.recv(size))

    def recv_into(self, link, buffer):
        return self._when_readable(link, lambda: link.recv_into(buffer))

    def send(self, link, data):
        sent = self.loop.create_future()
        sent.set_result(link.send(data))
        return sent

    def _when_readable(self, link, finish):
        self.waiting.append((link, finish, future := self.loop.create_future()))
        return future

    def select(self, timeout):
        self.waiting = [each for each in self.waiting if not each[2].done() and each[0].fileno() >= 0]
        readable = select.select([each[0] for each in self.waiting], [], [], timeout)[0]
        for _link, finish, future in (each for each in self.waiting if each[0] in readable):
            try:
                future.set_result(finish())
            except OSError as error:
                future.set_exception(error)
        return []

    def _stop_serving(self, door):
        pass

    def close(self):
        pass


async def hello(scope, receive, send):
    await send({"type": "http.response.start", "status": 204})
    await send({"type": "http.response.body"})


def test_one_failed_accept_on_windows_keeps_nobody_else_out():
    door = socket.create_server(("127.0.0.1", 0))
    address, server = door.getsockname(), Server(uvicorn.Config(hello, lifespan="off", log_config=None))

    def visit():
        try:
            with socket.create_connection(address, timeout=60) as link:
                link.sendall(b"GET / HTTP/1.1\r\nHost: laptop\r\n\r\n")
                return link.recv(100).startswith(b"HTTP/1.1 204")
        except OSError:
            return False

    async def lesson():
        serving = asyncio.create_task(server.serve([door]))
        admitted = [await asyncio.to_thread(visit) for _child in range(4)]
        server.should_exit = True
        await serving
        return admitted

    loop = BaseProactorEventLoop(Proactor())
    loop.call_soon(loop._loop_self_reading)
    try:
        assert loop.run_until_complete(lesson()) == [True, False, True, True]
    finally:
        loop.close()


def test_sqlite_asks_a_macs_drive_to_flush_its_own_cache(tmp_path, monkeypatch):
    monkeypatch.delenv("DATABASE_URL", raising=False)
    with closing(sqlite3.connect(tmp_path / "any.sqlite3")) as link:
        link.executescript(environment.database(tmp_path)["OPTIONS"]["init_command"])
        assert [link.execute(f"PRAGMA {each}").fetchone()[0] for each in ("fullfsync", "synchronous")] == [1, 2]
