from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from analytics import hand_set_levels, judgement
from analytics.diagnosis.rating import Level
from analytics.models import Answer
from analytics.reports.grades.comparing import Moves, compare
from analytics.reports.grades.levels import measured_in
from analytics.reports.grades.measures import Measure
from tests import cast
from tests.analytics.grades.sitting import ACROSS, ONE_ANSWER, RIGHT, WILD, day, sit
from tests.analytics.reports import answering
from tests.analytics.reports.answering import get, text, url
from tests.api.callers import Caller


@pytest.fixture
def six(classroom):
    return cast.make_students(classroom, 6)


@pytest.fixture
def sessions(six):
    """Two learn, one keeps the mistake, one picks it up, one is away the first time, and one stops early."""
    before = sit({six[0]: ACROSS, six[1]: ACROSS, six[2]: ACROSS, six[3]: RIGHT, six[5]: ACROSS}, 40)
    after = sit(dict(zip(six, (RIGHT, RIGHT, ACROSS, ACROSS, RIGHT, ONE_ANSWER), strict=True)), 2)
    return before, after


def growth(classroom, query=""):
    return Caller.of(classroom.owner).get(f"/classes/{classroom.pk}/growth/?{query}")["growth"]


def steps(classroom, query=""):
    return [each["steps"] for each in growth(classroom, query)["students"]]


@pytest.mark.parametrize("asked", [{}, {"since": day(40), "until": day(1)}])
def test_only_children_measured_both_times_are_compared(sessions, owner, classroom, asked):
    page = get(owner, "growth", classroom, **asked)
    assert text(page, "headlines").startswith("4 of 6 measured both times 2 moved up 1 stayed level 1 moved down")
    row = text(page, "standard-5nfa1")
    assert "Before Secure: 1. Getting there: 0. Needs help: 3." in row
    assert "After Secure: 2. Getting there: 0. Needs help: 2." in row
    assert text(page, "patterns").endswith("3 2 1 0 1")
    assert "could be chance. This page shows what changed, and can't say what caused it." in text(page, "chance")


def test_names_can_be_left_out(sessions, six, owner, classroom):
    assert f"Moved up: {six[0].display_name}, {six[1].display_name} " in text(get(owner, "growth", classroom), "names")
    page = text(get(owner, "growth", classroom, names="no"))
    assert not [each for each in six if each.given in page.split() or each.family in page]


def test_a_mistake_traded_for_another_is_not_gone(six, classroom):
    sit({six[0]: ACROSS}, 20)
    sit({six[0]: WILD}, 1)
    assert [(each["gone"], each["unclear"]) for each in growth(classroom)["patterns"]] == [(0, 1)]


def test_a_catch_up_joins_its_check_up_and_tickets_and_false_starts_are_passed_over(sessions, six, classroom):
    sit({six[0]: ONE_ANSWER}, 60)
    sit({six[4]: ACROSS}, 38)
    sit(dict.fromkeys(six, WILD), 1, skills=["add-unlike"])
    assert steps(classroom) == [2, 2, 0, -2, 2, None]


def test_growth_follows_the_teachers_last_word_but_not_a_level_set_by_hand(sessions, six, owner, classroom):
    assert steps(classroom) == [2, 2, 0, -2, None, None]
    judgement.leave_out(student=six[0], assignment=sessions[1])
    judgement.dismiss(student=six[2], patterns=["add-across"])
    hand_set_levels.set_level(
        classroom=classroom, student=six[2], author=owner, code="5.NF.A.1", level="secure", reason="Showed me."
    )
    assert steps(classroom) == [None, 2, 0, -2, None, None]
    assert [(each["before"], each["remaining"]) for each in growth(classroom)["patterns"]] == [(1, 0)]


def test_no_answer_counts_at_both_dates(sessions, classroom):
    assert steps(classroom, f"since={day(40)}&until={day(30)}") == [None] * 6


def test_minutes_are_those_played_in_between_without_long_breaks(sessions, six, classroom):
    for days_ago, apart in ((50, 1), (20, 1), (10, 60)):
        at = timezone.now() - timedelta(days=days_ago)
        session = answering.lesson(dict.fromkeys(six, answering.RIGHT), at=at)
        for number in range(1, 9):
            Answer.objects.filter(assignment=session, round=number).update(at=at + timedelta(minutes=apart * number))
    # Seven gaps of a minute, and seven that count as two.
    assert growth(classroom)["use"] == {"children": 4, "played": 4, "games": 8, "minutes": 84, "median_minutes": 21}


def test_a_choice_that_cannot_be_compared_says_why(sessions, six, owner, classroom):
    before, after = (each.pk for each in sessions)
    other_grade = sit({six[0]: RIGHT}, 1, grade=4).pk
    for asked, why in (
        ({"before_id": after, "after_id": before}, "Choose a later check-up"),
        ({"before_id": before, "after_id": other_grade}, "of different grades"),
        ({"before_id": before, "after_id": 99999}, "no such check-up"),
        ({"before_id": before}, "Choose two whole check-ups"),
        ({"before_id": before, "since": day(3)}, "not both"),
        ({"since": day(3), "until": day(3)}, "must be after the first"),
        ({"until": day(3)}, "first date too"),
        ({"since": "0001-01-01"}, "Check the year"),
    ):
        page = get(owner, "growth", classroom, **asked)
        assert why in page
        assert "moved up" not in page


def test_with_one_check_up_the_page_says_what_to_do(six, owner, classroom):
    sit({six[0]: RIGHT}, 1)
    assert "check-up again" in get(owner, "growth", classroom)
    assert growth(classroom) is None


@pytest.mark.parametrize(
    ("up", "down", "is_beyond"), [(0, 0, False), (5, 0, False), (6, 0, True), (8, 2, False), (9, 1, True), (1, 9, True)]
)
def test_chance_is_judged_as_tables_of_the_sign_test_do(up, down, is_beyond):
    assert Moves(up, 10, down).is_beyond_chance is is_beyond


def queries_of_each_page(size):
    classroom = cast.make_class(cast.make_teacher(), grade=5)
    students, client, counts = cast.make_students(classroom, size), cast.client_for(classroom.owner), []
    sit(dict.fromkeys(students, ACROSS), 20)
    sit(dict.fromkeys(students, RIGHT), 2)
    for each in students:
        hand_set_levels.set_level(
            classroom=classroom, student=each, author=classroom.owner, code="5.NF.A.2", level="secure", reason="Seen."
        )
    pages = [url(name, classroom) for name in ("gradebook", "gradebook-csv", "gradebook-xlsx", "growth")]
    for page in (*pages, url("growth", classroom, since=day(10)), url("set-level", classroom, students[0])):
        with CaptureQueriesContext(connection) as queries:
            assert client.get(page).status_code == 200
        counts.append(len(queries))
    return counts


def test_every_page_makes_as_many_queries_for_5_children_as_for_35(db):
    assert queries_of_each_page(5) == queries_of_each_page(35)


def test_one_level_counts_in_its_standard_but_does_not_move_a_child():
    def at(level):
        return {1: Measure({"estimate": level}, (), frozenset(), {})}

    found = compare(at(Level.GETTING_THERE), at(Level.SECURE), measured_in("common-core", 5))
    assert (found.standards[-1].moves, found.moves) == (Moves(up=1), Moves(same=1))
