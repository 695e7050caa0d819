"""A database that is down or can't be written."""

import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import psutil
import pytest
from django.db import OperationalError, connection
from django.http import HttpResponse

from config.database import outages
from config.web import try_again
from games import play
from games.models import Match
from tests import cast, playing
from tests.config import lesson
from tests.config.installations import Cable, administer, database_name
from tests.serving import wait_until


def assert_survives(outage, server, page, match, *, readiness):
    move = page.next_move(match)
    with outage:
        before = Match.objects.values().get(pk=match.pk)  # until now, the server may have moved its deadlines
        refused = page.send(match, move)
        assert (refused.status_code, refused.headers["Retry-After"]) == (503, "2")
        assert "Please try again." in refused.json()["detail"]
        assert page.http.get("/healthz").status_code == 200
        wait_until(lambda: page.http.get("/readyz").json()["database"] == readiness, what="readiness to notice")
        assert Match.objects.values().get(pk=match.pk) == before
        lesson.assert_whole()
    reply = wait_until(lambda: (reply := page.send(match, move)).status_code != 503 and reply, what="the recovery")
    assert (reply.json()["refused"], reply.json()["message"]) == (None, "")
    lesson.assert_whole([(match.pk, f"{match.occupancies.get(student=page.student).seat}:{move['id']}")])
    wait_until(lambda: page.http.get("/readyz?only=database").status_code == 200, what="readiness")
    assert "The database is out of order" in server.output()
    assert "Traceback" not in server.output(), server.output()


@pytest.mark.slow
def test_postgres_down_and_then_read_only(school):
    @contextmanager
    def down():
        cable.pull_out()
        yield
        cable.plug_in()

    @contextmanager
    def read_only():
        alter = f"ALTER DATABASE {database_name(school.database_url)} SET default_transaction_read_only"
        administer(f"{alter} = on")
        with down():  # as at a failover, the new connections are the ones that can't write
            pass
        wait_until(lambda: pages[1].http.get("/play/latest/").status_code == 200, what="reading")
        yield
        administer(f"{alter} = off")

    students = lesson.new_class(4)
    match = playing.open_table("frax", students)
    with closing(Cable(school.database_url)) as cable, school.serve(DATABASE_URL=cable.url) as server:
        pages = [lesson.Page(student, server.url) for student in students]
        assert pages[0].http.get("/play/latest/").status_code == 200
        assert_survives(down(), server, pages[0], match, readiness="down")
        assert_survives(read_only(), server, pages[1], match, readiness="unwritable")


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="needs Linux, to limit another process's files")
def test_sqlite_on_a_full_disk(laptop):
    @contextmanager
    def full():
        process = psutil.Process(server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        # Room for the log's few lines, and for only a part of the pages of one move.
        process.rlimit(psutil.RLIMIT_FSIZE, (6000, usual[1]))
        yield
        process.rlimit(psutil.RLIMIT_FSIZE, usual)

    students = lesson.new_class(4)
    match = playing.open_table("frax", students)
    with laptop.serve() as server:
        page = lesson.Page(students[0], server.url)
        assert page.http.get("/readyz").status_code == 200
        assert_survives(full(), server, page, match, readiness="unwritable")


@contextmanager
def failing(statement):
    def wrapper(execute, sql, *rest):
        if sql.replace('"', "").startswith(statement):
            raise OperationalError("disk I/O error")
        return execute(sql, *rest)

    with connection.execute_wrapper(wrapper):
        yield


@pytest.mark.parametrize("write", ["INSERT INTO games_event", "UPDATE games_match"])
def test_a_failure_in_either_of_a_moves_writes_saves_neither(students, write):
    match, client = playing.open_table("frax", students), cast.client_for(students[0])
    table, before = play.load(match.pk), list(match.events.values())
    move = playing.move_json(table, 0, table.rules.moves(table.state, 0)[0])
    with failing(write):
        reply = client.post(f"/play/{match.pk}/move/", move, content_type="application/json")
    assert reply.status_code == 503
    assert list(match.events.values()) == before
    assert play.load(match.pk).state == table.state


def test_a_person_gets_a_page_that_needs_no_database(owner):
    client = cast.client_for(owner)
    with failing(""):
        reply = client.get("/classes/")
    assert reply.status_code == 503
    assert "Try again in a moment" in reply.text
    assert client.get("/classes/").status_code == 200


def test_a_session_that_cannot_be_saved_is_answered_the_same_way(owner, settings):
    settings.SESSION_SAVE_EVERY_REQUEST = True
    client = cast.client_for(owner)
    with failing("UPDATE django_session"):
        assert client.get("/classes/").status_code == 503


def test_a_mistake_in_a_query_is_not_called_an_outage():
    with closing(sqlite3.connect(":memory:")) as database, pytest.raises(sqlite3.OperationalError) as cause:
        database.execute("SELECT * FROM nothing_like_it")
    error = OperationalError("no such table")
    error.__cause__ = cause.value
    assert outages.find(error) is None


def test_while_failing_is_slow_only_one_request_waits(rf, monkeypatch):
    monkeypatch.setattr(try_again, "SLOW_SECONDS", -1)
    statuses, is_waiting, is_back = iter([503, 200, 200]), threading.Event(), threading.Event()

    def database(request):
        if request.path == "/trial":
            is_waiting.set()
            is_back.wait(60)
        return HttpResponse(status=next(statuses))

    gate = try_again.TryAgain(database)
    assert gate(rf.get("/")).status_code == 503
    with ThreadPoolExecutor() as threads:
        trial = threads.submit(gate, rf.get("/trial"))
        is_waiting.wait(60)
        turned_away = gate(rf.get("/"))
        is_back.set()
    assert [each.status_code for each in (turned_away, trial.result(), gate(rf.get("/")))] == [503, 200, 200]
