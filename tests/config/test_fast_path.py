"""The fast path answers as Django does, and lets in nothing that Django would refuse."""

import gzip
import json
from datetime import timedelta
from io import BytesIO
from unittest.mock import Mock

import pytest
import time_machine
from django.db import OperationalError, connection
from django.utils import timezone

from classrooms import languages, student_session
from classrooms.models import Student
from config import asgi
from config.web import fast_path
from games import play, screen
from games.models import Event, Match
from games.rules.frax.moves import PlayCard
from tests import cast, playing

CSRF = "c" * 32


class Page:
    """Ada's, which Django has let in once for a move and once for a poll."""

    def __init__(self, students, **headers):
        self.match, self.student = playing.open_table("frax", students), students[0]
        self.path, self.times_through_django = fast_path.FastPath(), 0
        self.headers = {
            "host": "localhost",
            "origin": "http://localhost",
            "cookie": f"student={cast.student_cookie(self.student)}; csrftoken={CSRF}",
            "x-csrftoken": CSRF,
            "x-student": str(self.student.pk),
            "accept": "application/json",
            "accept-encoding": "gzip",
            "accept-language": "en-US",
            "content-type": "application/json",
        } | headers
        self.card = playing.move_json(play.load(self.match.pk), 0, PlayCard(0))
        assert [self.move({})[0], self.poll()[0]] == [200, 204]
        self.times_through_django = 0

    def django(self, scope, body):
        self.times_through_django += 1
        return asgi._tables._through_django(scope, body)

    def ask(self, method, path, body=b"", query="", *, changed=(), scheme="http", is_fast=True):
        headers = self.headers | {"content-length": str(len(body))} | dict(changed)
        scope = {"method": method, "http_version": "1.1", "path": path, "query_string": query.encode()}
        scope |= {"scheme": scheme, "headers": [(k.encode(), v.encode()) for k, v in headers.items() if v is not None]}
        reply = self.path.answer(scope, BytesIO(body), self.django) if is_fast else self.django(scope, BytesIO(body))
        status, given, content = reply[0], dict(reply[1]), reply[2]
        assert int(given.pop(b"content-length", len(content))) == len(content)
        return status, given, gzip.decompress(content) if b"content-encoding" in given else content

    def move(self, sent=None, *, match_id=None, **how):
        body = json.dumps(self.card if sent is None else sent).encode()
        return self.ask("POST", f"/play/{match_id or self.match.pk}/move/", body, **how)

    def poll(self, version=None, **how):
        version = version or Match.objects.get(pk=self.match.pk).version
        return self.ask("GET", "/play/latest/", query=f"place={self.match.pk}.0&version={version}", **how)

    def cards_played(self):
        return Event.objects.filter(match=self.match, by="student").exclude(move_id=None).count()


@pytest.fixture
def page(students, monkeypatch):
    monkeypatch.setattr(connection, "close_if_unusable_or_obsolete", lambda: None)  # it would end the test's own
    return Page(students)


@pytest.mark.parametrize("headers", [{}, {"accept-encoding": "identity"}, {"accept-language": "es"}])
def test_a_move_is_played_without_django_and_answered_as_django_answers(students, headers):
    page = Page(students, **headers)
    status, _headers, content = page.move()
    assert (status, json.loads(content)["refused"], page.cards_played()) == (200, None, 1)
    resent = page.move()
    assert page.times_through_django == 0
    assert resent == page.move(is_fast=False)
    assert page.cards_played() == 1


def test_a_poll_is_told_that_nothing_is_new_only_while_that_is_so(page):
    version = page.match.version
    status, headers, _content = page.poll()
    assert (status, page.times_through_django) == (204, 0)
    assert headers | {b"content-type": b"text/html; charset=utf-8"} == page.poll(is_fast=False)[1]
    playing.send(page.match, 1)
    status, _headers, content = page.poll(version)
    assert (status, json.loads(content)["version"]) == (200, version + 1)


@pytest.mark.parametrize(
    ("changed", "status"),
    [
        ({"x-csrftoken": "d" * 32}, 403),
        ({"x-csrftoken": None}, 403),
        ({"origin": "http://elsewhere.example"}, 403),
        ({"host": "not a host"}, 400),
        ({"x-student": "0"}, 401),
        ({"cookie": f"csrftoken={CSRF}"}, 401),
    ],
)
def test_a_changed_header_is_judged_afresh_each_time(page, changed, status):
    assert [page.move(changed=changed)[0], page.move(changed=changed)[0], page.cards_played()] == [status, status, 0]


def test_a_page_that_was_let_in_over_http_is_judged_afresh_over_https(page):
    assert page.move(scheme="https")[0] == 403


def test_a_token_that_was_not_in_its_own_header_lets_in_no_later_request(page):
    form = {"x-csrftoken": None, "content-type": "application/x-www-form-urlencoded"}
    url = f"/play/{page.match.pk}/move/"
    assert page.ask("POST", url, f"csrfmiddlewaretoken={CSRF}".encode(), changed=form)[0] == 200
    assert page.move({}, changed={"x-csrftoken": None, "x_csrftoken": CSRF})[0] == 200
    assert [page.move(changed=form)[0], page.move(changed={"x-csrftoken": None})[0]] == [403, 403]


def test_a_poll_lets_in_no_move(page):
    assert page.poll(changed={"x-csrftoken": None})[0] == 204
    assert page.move(changed={"x-csrftoken": None})[0] == 403
    assert [page.ask("GET", f"/play/{page.match.pk}/move/")[0], page.ask("POST", "/play/latest/", b"{}")[0]] == [
        405
    ] * 2


@pytest.mark.parametrize("end", [student_session.sign_out, lambda student: cast.student_cookie(student)])
def test_a_sign_in_that_has_ended_is_refused_at_once(page, end):
    end(student=page.student)
    assert [page.move()[0], page.poll()[0], page.cards_played()] == [401, 401, 0]


def test_a_sign_in_is_refused_the_next_day(page):
    with time_machine.travel(timezone.now() + timedelta(days=1)):
        assert [page.move()[0], page.poll()[0]] == [401, 401]


def test_a_new_language_is_followed_at_once(page, classroom):
    languages.choose_for_class(classroom=classroom, language="es")
    _status, headers, content = page.move({})
    assert headers[b"content-language"] == page.poll()[1][b"content-language"] == b"es"
    assert page.times_through_django == 0
    assert content == page.move({}, is_fast=False)[2]


def test_a_device_that_has_come_to_be_shared_is_left_to_django(page):
    Student.objects.filter(pk=page.student.pk).update(shared_device="tablet")
    page.poll()
    assert page.times_through_django == 1


def test_what_is_unusual_gets_djangos_own_answer(page, classroom, settings):
    others = playing.open_table("frax", cast.make_students(classroom, 2))
    assert [page.move(match_id=each)[0] for each in (others.pk, 10**9, 10**30)] == [404] * 3
    too_large = {"content-length": str(settings.LARGEST_REQUEST + 1)}
    assert page.ask("POST", f"/play/{page.match.pk}/move/", changed=too_large)[0] == 413
    settings.MOVES_A_SECOND = 0.01
    assert [page.move()[0], page.cards_played()] == [429, 0]


def test_in_an_outage_every_page_goes_through_django_until_it_is_let_in_again(page):
    def fail(*_query):
        raise OperationalError("disk I/O error")

    with connection.execute_wrapper(fail):
        status, _headers, content = page.move()
    assert (status, json.loads(content)["code"], page.path.pages) == (503, "unavailable", {})
    assert [page.move()[0], page.cards_played()] == [200, 1]


def test_only_so_many_pages_are_remembered(page, monkeypatch):
    monkeypatch.setattr(fast_path, "MOST_REMEMBERED", 3)
    for number in range(5):
        page.poll(changed={"referer": f"http://localhost/{number}"})
    page.poll(changed={"referer": "x" * 5000})
    assert len(page.path.pages) <= 3
    assert max(map(len, page.path.pages)) < 5000


def test_a_cookie_is_read_as_django_reads_it(page):
    changed = {"cookie": f"\N{NO-BREAK SPACE}{page.headers['cookie']}"}
    assert [page.poll(changed=changed)[0], page.poll(changed=changed)[0], page.times_through_django] == [204, 204, 1]


def test_a_bug_gets_djangos_own_answer(page, monkeypatch):
    monkeypatch.setattr(play, "submit", Mock(side_effect=KeyError))
    answer = page.move()
    assert (answer[0], answer) == (500, page.move(is_fast=False))


def test_a_bug_that_django_does_not_meet_again_is_logged_and_the_move_is_played_once(page, monkeypatch, caplog):
    monkeypatch.setattr(screen, "update", Mock(side_effect=[KeyError, {}]))
    assert [page.move()[0], page.cards_played()] == [200, 1]
    assert [each.exc_info[0] for each in caplog.records] == [KeyError]


@pytest.mark.parametrize(
    "changed",
    [
        {"referer": "https://elsewhere.example/"},
        {"x-forwarded-proto": "https"},
        {"accept-language": "es"},
        {"accept-encoding": "identity"},
    ],
)
def test_a_new_referrer_proxy_header_language_or_encoding_is_left_to_django(page, changed):
    page.move(changed=changed)
    assert page.times_through_django == 1
