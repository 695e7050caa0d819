"""Queries and rows are counted here. tests/benchmarks/report_pages.py has the times."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from analytics import reteaching
from analytics.aggregation import answers
from tests import cast
from tests.analytics.reports.answering import ACROSS, MULTIPLIED, RIGHT, UNSURE, lesson, url


def class_of_size(size):
    teacher = cast.make_teacher()
    classroom = cast.make_class(teacher)
    students = cast.make_students(classroom, size)
    lesson(dict.fromkeys(students, RIGHT[:1]), at=timezone.now() - timedelta(days=30))
    session = lesson({each: (ACROSS, MULTIPLIED, RIGHT, UNSURE, None)[n % 5] for n, each in enumerate(students)})
    reteaching.assign(classroom=classroom, pattern="add-across", students=students[::5], teacher=teacher)
    return classroom, students, session


def queries_of_each_page(size):
    classroom, students, session = class_of_size(size)
    client, counts = cast.client_for(classroom.owner), []
    for page in (
        *(url(name, classroom) for name in ("class-report", "parent-pages", "students-csv", "answers-csv", "workbook")),
        url("class-report", classroom, session=session.pk),
        url("class-report", classroom, first_day=timezone.localdate() - timedelta(days=7)),
        url("reteach", classroom, pattern="add-across"),
        url("student-report", classroom, students[0]),
        *(url(name, session) for name in ("session-report", "discuss", "today")),
    ):
        with CaptureQueriesContext(connection) as queries:
            assert client.get(page).status_code == 200
        counts.append(len(queries))
    return counts


def test_every_page_makes_as_many_queries_for_5_children_as_for_35(db):
    assert queries_of_each_page(5) == queries_of_each_page(35)


@pytest.fixture
def cost(monkeypatch):
    """Gives a page's queries, and how many stored answers it read."""
    read, decode = [], answers._observation
    monkeypatch.setattr(answers, "_observation", lambda text: read.append(text) or decode(text))

    def of(client, page):
        read.clear()
        with CaptureQueriesContext(connection) as queries:
            assert client.get(page).status_code == 200
        return len(queries), len(read)

    return of


def test_a_class_report_costs_no_more_with_a_longer_history_or_a_larger_school(db, cost):
    classroom, students, _session = class_of_size(5)
    client, page = cast.client_for(classroom.owner), url("class-report", classroom)

    def play(weeks):
        for week in weeks:
            lesson(dict.fromkeys(students, ACROSS), at=timezone.now() - timedelta(weeks=week))

    play(range(1, 5))
    before = cost(client, page)
    play(range(5, 15))
    class_of_size(10)
    assert cost(client, page) == before


def test_a_long_period_is_worked_out_once_however_it_is_sorted(db, cost):
    classroom, _students, _session = class_of_size(5)
    client, since = cast.client_for(classroom.owner), timezone.localdate() - timedelta(days=7)
    all_time = cost(client, url("class-report", classroom))[1]
    assert cost(client, url("class-report", classroom, first_day="2001-01-01"))[1] == all_time
    assert cost(client, url("class-report", classroom, first_day=since))[1] > all_time
    assert cost(client, url("class-report", classroom, first_day=since, sort="compare"))[1] == all_time
