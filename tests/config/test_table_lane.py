"""A full server catches up on moves several at a time, and says nothing of one until it is safe."""

import asyncio
import gzip
import json
import threading
from contextlib import contextmanager
from io import BytesIO
from types import SimpleNamespace

import pytest
from django.db import OperationalError, connections

from config import asgi
from config.database import syncing
from config.web import table_lane
from games import play
from games.live import listeners
from games.models import Event
from games.rules.frax.moves import PlayCard
from tests import cast, playing

CSRF = b"c" * 32


class Table:
    """Four children whose cards all arrive while the lane's thread is busy."""

    def __init__(self, students):
        self.match = playing.open_table("frax", students)
        self.lane = table_lane.TableLane("tables", asgi._tables.django, 1, shares_syncs=True)
        table = play.load(self.match.pk)
        self.requests = [self._request(student, table, seat) for seat, student in enumerate(students)]
        self.first = students[0].pk

    def _request(self, student, table, seat):
        body = json.dumps(playing.move_json(table, seat, PlayCard(0))).encode()
        headers = {
            b"host": b"localhost",
            b"cookie": b"student=%s; csrftoken=%s" % (cast.student_cookie(student).encode(), CSRF),
            b"x-csrftoken": CSRF,
            b"accept-encoding": b"gzip",
            b"content-type": b"application/json",
            b"content-length": b"%d" % len(body),
        }
        scope = {"method": "POST", "http_version": "1.1", "path": f"/play/{self.match.pk}/move/", "query_string": b""}
        return scope | {"headers": list(headers.items())}, body

    async def tap(self):
        self.listener = listeners.Listener(self.first, "tab", self.match.pk, 0, asyncio.get_running_loop())
        listeners.add(self.listener)
        self.lane.threads.submit((busy := threading.Event()).wait)
        self.replies = [asyncio.create_task(self.lane.reply_to(scope, BytesIO(body))) for scope, body in self.requests]
        await asyncio.sleep(0)
        busy.set()
        try:
            return await asyncio.gather(*self.replies)
        finally:
            listeners.remove(self.listener)

    def cards_played(self):
        return Event.objects.filter(match=self.match, by="student").exclude(move_id=None).count()


@pytest.fixture
def table(transactional_db, students, monkeypatch):
    monkeypatch.setattr(table_lane, "TOGETHER_SECONDS", 600)
    monkeypatch.setattr(table_lane, "TOO_LATE_SECONDS", 600)
    made = Table(students)
    yield made
    made.lane.threads.submit(connections.close_all).result()


def syncing_by(monkeypatch, sync):
    @contextmanager
    def once_at_the_end():
        yield
        sync()

    monkeypatch.setattr(syncing, "once_at_the_end", once_at_the_end)


def test_moves_that_have_queued_share_one_sync_and_nobody_hears_of_them_before_it(table, monkeypatch):
    at_the_sync = []

    def sync():
        asyncio.run_coroutine_threadsafe(asyncio.sleep(0.01), table.listener.loop).result()
        at_the_sync.append((table.cards_played(), table.listener.outbox.qsize(), [e.done() for e in table.replies]))

    syncing_by(monkeypatch, sync)
    replies = asyncio.run(table.tap())
    assert at_the_sync == [(4, 0, [False] * 4)]
    assert table.listener.outbox.qsize() == 4
    for seat, (status, headers, content) in enumerate(replies):
        said = json.loads(gzip.decompress(content))
        assert (status, said["refused"], said["place"]) == (200, None, f"{table.match.pk}.{seat}")
        assert {(b"content-encoding", b"gzip"), (b"content-length", b"%d" % len(content))} <= set(headers)


@pytest.mark.parametrize(("waited", "played_at_each_sync"), [(0, [2]), (0.12, [3]), (5, [4])])
def test_the_later_moves_are_the_more_of_them_share_a_sync(table, monkeypatch, waited, played_at_each_sync):
    """By this clock each move takes 25 ms. Fewer than three that are left over are synced one by one."""
    played = []

    def now():
        return 0 if threading.current_thread() is threading.main_thread() else waited + 0.025 * table.cards_played()

    monkeypatch.setattr(table_lane, "TOGETHER_SECONDS", 0.03)
    monkeypatch.setattr(table_lane, "time", SimpleNamespace(monotonic=now))
    syncing_by(monkeypatch, lambda: played.append(table.cards_played()))
    assert [status for status, *_ in asyncio.run(table.tap())] == [200] * 4
    assert played == played_at_each_sync


def test_if_the_sync_fails_no_move_is_acknowledged_and_a_resend_is_not_played_twice(table, monkeypatch):
    def fail():
        raise OperationalError("disk I/O error")

    syncing_by(monkeypatch, fail)
    assert [status for status, *_ in asyncio.run(table.tap())] == [503] * 4
    syncing_by(monkeypatch, lambda: None)
    assert [status for status, *_ in asyncio.run(table.tap())] == [200] * 4
    assert table.cards_played() == 4


def test_a_move_whose_page_is_about_to_give_up_is_not_worked_on(table, monkeypatch):
    syncing_by(monkeypatch, lambda: None)
    monkeypatch.setattr(table_lane, "TOO_LATE_SECONDS", -1)
    assert [status for status, *_ in asyncio.run(table.tap())] == [503] * 4
    assert table.cards_played() == 0


def test_the_last_commit_is_a_synced_one_that_reaches_the_log(tmp_path, monkeypatch, django_db_blocker):
    laptop = {"ENGINE": "django.db.backends.sqlite3", "NAME": tmp_path / "school.sqlite3"}
    laptop["OPTIONS"] = {"init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA application_id=7"}
    database, log = type(connections)({"default": laptop})["default"], tmp_path / "school.sqlite3-wal"
    monkeypatch.setattr(syncing, "connection", database)
    normal, full = 1, 2
    with django_db_blocker.unblock(), database.cursor() as sql:
        with syncing.once_at_the_end():
            sql.execute("CREATE TABLE moves (id)")
            assert sql.execute("PRAGMA synchronous").fetchone() == (normal,)
            unsynced = log.stat().st_size
        assert sql.execute("PRAGMA synchronous").fetchone() == (full,)
        assert sql.execute("PRAGMA application_id").fetchone() == (7,)
        assert log.stat().st_size > unsynced
    database.close()
