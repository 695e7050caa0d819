"""A known refresh is answered as Django answers it, and shows nothing that Django would refuse or leave unlogged."""

import asyncio
import gzip
from datetime import timedelta
from io import BytesIO

import pytest
import time_machine
from django.contrib.sessions.models import Session
from django.db import OperationalError, connection, connections
from django.utils import timezone

from classrooms import languages
from classrooms.models import Classroom, Teacher
from classrooms.privacy import log
from config import asgi
from config.web import board_lane
from games import lessons, right_of_way
from games.models import Assignment
from tests import cast, playing
from tests.games.lessons.scenes import sign_in


class Page:
    """A teacher's lesson page, whose board Django has answered once."""

    def __init__(self, teacher, lesson):
        self.lesson, self.client, self.times_through_django = lesson, cast.client_for(teacher), 0
        self.lane = board_lane.BoardLane("boards", self.django, 1, give_way_seconds=600)
        self.board = f"/sessions/{lesson.pk}/board/"
        self.headers = {"host": "localhost", "accept-encoding": "gzip"}
        self.headers["cookie"] = f"sessionid={self.client.cookies['sessionid'].value}"

    def django(self, *request):
        self.times_through_django += 1
        return asgi._boards.django(*request)

    async def ask(self, path=None, query=b"", method="GET", **headers):
        scope = {"method": method, "http_version": "1.1", "path": path or self.board, "query_string": query}
        sent = self.headers | {name.replace("_", "-"): value for name, value in headers.items()}
        scope["headers"] = [(name.encode(), value.encode()) for name, value in sent.items()]
        status, given, content = await self.lane.reply_to(scope, BytesIO())
        given = dict(given)
        assert int(given.pop(b"content-length")) == len(content)
        return status, given, (gzip.decompress(content) if given.pop(b"content-encoding", None) else content).decode()

    def refresh(self, *where, **how):
        return asyncio.run(self.ask(*where, **how))


@pytest.fixture
def page(transactional_db, owner, classroom, students):
    sign_in(*students[:3])
    lesson = lessons.create(classroom=classroom, game="frax")
    lessons.start(assignment=lesson)
    made = Page(owner, lesson)
    assert made.refresh()[0] == 200
    made.times_through_django = 0
    yield made
    made.lane.threads.submit(connections.close_all).result()


@pytest.mark.parametrize("headers", [{"referer": "/"}, {"accept_encoding": "identity"}, {"accept_language": "es"}])
def test_a_known_refresh_is_answered_without_django_and_as_django_answers(page, classroom, headers):
    paths = (page.board, f"/sessions/{page.lesson.pk}/today/", f"/classes/{classroom.pk}/students/waiting/")
    for path in paths:
        assert page.refresh(path, **headers) == page.refresh(path, **headers)
    assert page.times_through_django == len(paths)


def test_a_move_and_a_new_language_show_at_once(page, owner):
    playing.send(page.lesson.matches.get(), 0)
    assert page.refresh()[2].count("Thinking") == 2
    languages.choose_for_teacher(teacher=owner, language="es")
    _status, headers, text = page.refresh()
    assert (headers[b"content-language"], "Mesa 1" in text, page.times_through_django) == (b"es", True, 0)


def new_password(teacher):
    teacher.set_password("another one altogether")
    teacher.save()


@pytest.mark.parametrize(
    ("change", "status"),
    [
        (lambda page, _teacher: page.client.logout(), 302),
        (lambda _page, _teacher: Session.objects.update(expire_date=timezone.now()), 302),
        (lambda _page, _teacher: Session.objects.update(session_data="not signed"), 302),
        (lambda _page, teacher: new_password(teacher), 302),
        (lambda _page, _teacher: Teacher.objects.update(sign_in_series=1), 302),
        (lambda _page, _teacher: Teacher.objects.update(disabled_at=timezone.now()), 302),
        (lambda _page, _teacher: Teacher.objects.update(role="coordinator"), 403),
        (lambda _page, _teacher: Classroom.objects.update(owner=cast.make_teacher()), 404),
    ],
    ids=["signed out", "expired", "damaged", "password", "series", "disabled", "coordinator", "handed over"],
)
def test_a_teacher_who_may_no_longer_see_the_board_is_refused_at_once(page, owner, change, status):
    assert (page.refresh()[0], page.times_through_django) == (200, 0)
    change(page, owner)
    assert [page.refresh()[0], page.refresh()[0]] == [status, status]


def test_a_request_that_differs_is_judged_afresh(page):
    assert page.refresh(host="not a host")[0] == 400
    assert page.refresh(cookie="")[0] == 302
    assert page.refresh(method="DELETE")[0] == 403
    assert "Ada" not in page.refresh(cookie=f"{page.headers['cookie']}; hide_names=1")[2]


def test_a_board_that_stays_open_is_entered_in_the_access_log_every_ten_minutes(page, owner):
    start = timezone.now()
    for minutes in (9, 11, 12):
        with time_machine.travel(start + timedelta(minutes=minutes)):
            assert page.refresh()[0] == 200
    assert [(each.who, each.what) for each in log.entries()] == [(owner.email, page.board)] * 2


def test_an_address_that_the_log_tells_apart_is_left_to_django(page):
    page.refresh(query=b"student_id=1")
    page.refresh(query=b"student_id=1")
    assert page.times_through_django == 2


def test_a_board_that_has_come_to_hold_a_form_gets_its_token_from_django(page):
    Assignment.objects.update(kind=Assignment.Kind.PRACTICE)
    for _ in range(2):
        _status, headers, text = page.refresh()
        assert "csrfmiddlewaretoken" in text
        assert headers[b"set-cookie"].startswith(b"csrftoken=")


def test_in_an_outage_every_refresh_is_left_to_django(page):
    def fail(*_query):
        raise OperationalError("disk I/O error")

    page.refresh(referer="/")
    page.lane.threads.submit(lambda: connection.execute_wrappers.append(fail)).result()
    assert (page.refresh()[0], page.lane.known) == (503, {})


def test_a_known_refresh_stands_aside_for_a_move(page):
    async def during_a_move():
        with right_of_way.taken():
            refresh = asyncio.create_task(page.ask())
            assert not (await asyncio.wait([refresh], timeout=0.3))[0]
        return await refresh

    assert asyncio.run(during_a_move())[0] == 200


def test_only_so_many_refreshes_are_remembered(page, monkeypatch):
    page.refresh(referer="x" * 5000)
    assert len(page.lane.known) == 1
    monkeypatch.setattr(board_lane, "MOST_REMEMBERED", 3)
    for number in range(5):
        page.refresh(referer=f"/{number}")
    assert len(page.lane.known) <= 3
