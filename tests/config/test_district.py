"""Two web processes, workers and beat, on PostgreSQL and a Redis of the test's own."""

from contextlib import ExitStack, contextmanager

import httpx
import psycopg
import pytest
from django.conf import global_settings, settings
from django.db import connection
from django.test import override_settings

from analytics.models import Answer, Cursor
from classrooms.models import Invitation
from games import play
from tests import cast, playing, serving
from tests.config import lesson
from tests.serving import wait_until


def readiness(server, query=""):
    reply = httpx.get(f"{server.url}/readyz{query}", trust_env=False, timeout=60)
    return reply.status_code, reply.json()


def assert_moves_cross_over(match, pages):
    """Everyone plays a card, and the first to do so is pushed the view that the last one's card brings."""
    heard = wait_until(lambda: (stream := pages[0].listen()).get(timeout=60) == 200 and stream, what="a stream")
    for page in pages:
        assert page.send(match, page.next_move(match)).json()["refused"] is None
    version = play.load(match.pk).match.version
    while (message := heard.get(timeout=60))["version"] < version:
        pass
    assert "data-prompt" in message["html"]
    return heard


@pytest.mark.slow
def test_a_district_starts_at_once_shares_tables_and_outlives_its_worker_and_redis(install, own_redis, subtests):
    district = install("postgres", is_new=True)
    district.environment |= {"REDIS_URL": own_redis.url, "FRACTION_TABLE_REPORTS_LATE": "1"}
    with district.connected(), ExitStack() as processes:
        web = [processes.enter_context(district.start("serve", "--port", "0")) for _each in range(2)]
        for server in web:
            serving.wait_for_address(server)
        students = lesson.new_class(4)
        pages = [lesson.Page(student, web[number % 2].url) for number, student in enumerate(students)]

        with subtests.test("started together, they migrate once and agree on the link and the secret key"):
            assert all(Invitation.objects.get().key in server.output() for server in web)
            with httpx.Client(cookies={"csrftoken": lesson.CSRF}, trust_env=False, timeout=60) as browser:
                with override_settings(PASSWORD_HASHERS=global_settings.PASSWORD_HASHERS):
                    teacher = cast.make_teacher()
                form = {"username": teacher.email, "password": cast.PASSWORD, "csrfmiddlewaretoken": lesson.CSRF}
                browser.post(f"{web[0].url}/teacher/sign-in/", data=form)
                assert settings.SESSION_COOKIE_NAME in browser.cookies
                assert browser.get(f"{web[1].url}/classes/").status_code == 200

        with subtests.test("one table's children are on different processes"):
            heard = assert_moves_cross_over(playing.open_table("frax", students, patience=600), pages)

        with subtests.test("readiness says that reports are behind while no worker runs"):
            wait_until(lambda: readiness(web[0])[1]["reports"] == "behind", what="late reports")
            assert readiness(web[0])[0] == 503

        with lesson.in_full_swing(*(server.url for server in web)) as tables:
            lesson.every_table_moves(tables, 20)
            with district.start("worker") as doomed, in_mid_task(district):
                doomed.process.kill()
            helpers = [processes.enter_context(district.start(name)) for name in ("worker", "beat")]
            with district.start("worker") as second:
                wait_until(lambda: all("is running" in each.output() for each in (*helpers, second)), what="workers")
                lesson.every_table_moves(tables, 20)
            # The one worker that is left can't acknowledge its task, and must still take the next.
            with in_mid_task(district):
                own_redis.stop()
            lesson.every_table_moves(tables, 20)

        with subtests.test("without Redis, streams end and play goes on by polling"):
            while heard.get(timeout=60) is not None:
                pass
            assert pages[0].listen().get(timeout=60) == 503
            match = playing.open_table("frax", students, patience=600)
            assert pages[1].send(match, pages[1].next_move(match)).json()["refused"] is None
            assert pages[0].http.get("/play/latest/").json()["ready"] == "1 of 4 ready"
            wait_until(lambda: readiness(web[0])[1]["redis"] == "down", what="readiness to notice")
            assert readiness(web[0], "?only=redis")[0] == 503
            assert readiness(web[0], "?only=database")[0] == 200

        own_redis.start()
        with subtests.test("Redis comes back empty, and so do pushes and reports"):
            wait_until(lambda: all(readiness(server)[1]["redis"] == "ok" for server in web), what="Redis")
            wait_until(lambda: pages[1].listen().get(timeout=60) == 200, what="the other process's stream")
            assert_moves_cross_over(playing.open_table("frax", students, patience=600), pages)
            wait_until(lambda: not Cursor.objects.behind().exists(), 60, "the reports")
            wait_until(lambda: readiness(web[1])[0] == 200, what="readiness")
            lesson.assert_whole([move for table in tables for move in table.acknowledged])
            lesson.assert_reports_equal_a_rebuild()

        assert all(each.process.poll() is None for each in (*web, *helpers))
        assert not any("Traceback" in server.output() for server in web), [server.output() for server in web]
        assert not any("Okafor" in each.output() for each in (*web, *helpers))


@contextmanager
def in_mid_task(district):
    """Holds a worker after it has written summaries and before it has written their answers."""
    with psycopg.connect(district.database_url) as blocker:
        blocker.execute(f"LOCK TABLE {Answer._meta.db_table} IN SHARE MODE")
        wait_until(is_waiting_to_write_answers, what="the worker's task")
        yield


def is_waiting_to_write_answers():
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM pg_locks WHERE relation = %s::regclass AND NOT granted", [Answer._meta.db_table])
        return cursor.fetchone()
