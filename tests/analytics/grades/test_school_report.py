import csv
import io

import pytest
from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from openpyxl import load_workbook

from analytics import hand_set_levels
from tests import cast
from tests.analytics.grades.sitting import ACROSS, RIGHT, sit
from tests.analytics.reports import answering
from tests.analytics.reports.answering import get, text, url
from tests.api.callers import Caller


@pytest.fixture
def coordinator(db):
    return cast.make_teacher("Dr Reader", "coordinator")


@pytest.fixture
def classes(db):
    """In Wrens two learn and one doesn't. Auks have had one lesson, with one of two away. Nobody else counts."""
    wrens, auks = (cast.make_class(cast.make_teacher("Ms Zebedee"), name, grade=5) for name in ("Wrens", "=Auks"))
    three, (present, away) = cast.make_students(wrens, 3), cast.make_students(auks, 2)
    sit(dict.fromkeys(three, ACROSS), 20)
    for days_ago in (9, 5, 2):
        sit(dict(zip(three, (RIGHT, RIGHT, ACROSS), strict=True)), days_ago)
    answering.lesson({present: answering.ACROSS, away: None})
    hand_set_levels.set_level(
        classroom=auks, student=away, author=auks.owner, code="5.NF.A.1", level="secure", reason="A private reason."
    )
    cast.make_class(wrens.owner, "Ungraded")
    cast.make_class(wrens.owner, "Last year's", grade=5, archived_at=timezone.now())
    cast.make_class(wrens.owner, "Simulated", grade=5, is_sample=True)
    return wrens, auks


def test_a_grade_adds_up_its_classes_in_order_of_name_and_mentions_no_teacher(classes, coordinator):
    wrens, auks = classes
    page = get(coordinator, "school-report")
    grade = text(page, "grade-1")
    assert "bottoms: 2 children" in grade
    assert "All classes 1 of 5 0 3 2 1 0 =Auks 1 of 2 0 No two check-ups to compare yet Wrens 0 of 3" in grade
    assert "All classes 3 of 5" in grade
    assert text(page, f"levels-of-{wrens.pk}").startswith("Wrens 2 of 3")
    assert text(page, f"levels-of-{auks.pk}").startswith("=Auks 1 of 2")
    assert text(page, "grade-2").startswith("No grade set")
    assert not [each for each in ("Zebedee", "Last year", "Simulated", "private reason", "Ada") if each in page]


def test_the_downloads_and_the_api_give_the_same_figures(classes, coordinator):
    client = cast.client_for(coordinator)
    rows = list(csv.reader(io.StringIO(client.get(url("school-classes-csv")).content.decode("utf-8-sig"))))
    assert rows[1] == ["Grade 5", "'=Auks", "2", "1", "1", "0", "0", "0", "", "", ""]
    assert rows[3] == ["Grade 5", "All classes", "5", "1", "1", "0", "0", "3", "2", "1", "0"]
    book = load_workbook(io.BytesIO(client.get(url("school-workbook")).content))
    assert [row[4:] for row in book["Standards"].values if row[1:3] == ("All classes", "5.NF.A.1")] == [(3, 0, 2, 0, 1)]
    assert [row[3:] for row in book["Patterns"].values if row[1] == "All classes"] == [("add-across", 2)]

    grade = Caller.of(coordinator).get("/school/report/")["grades"][0]
    assert grade["growth"] == {"compared": 3, "up": 2, "same": 1, "down": 0, "is_beyond_chance": False}
    assert [each["standards"][0]["levels"]["secure"] for each in grade["classes"]] == [1, 2]


def test_it_makes_as_many_queries_for_2_classes_as_for_40(coordinator):
    client, counts = cast.client_for(coordinator), []
    for more in (2, 38):
        for number in range(more):
            students = cast.make_students(cast.make_class(cast.make_teacher(), grade=3 + number % 3), 1)
            sit(dict.fromkeys(students, ACROSS), 20)
            sit(dict.fromkeys(students, RIGHT), 2)
        client.get("/school/")
        cache.clear()
        with CaptureQueriesContext(connection) as queries:
            page = client.get(url("school-report")).text
        counts.append(len(queries))
    assert page.count("/report/growth/") == 40
    assert counts[0] == counts[1]
