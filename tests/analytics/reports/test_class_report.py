import re
from datetime import UTC, date, datetime, timedelta

import pytest
from django.utils import timezone

from analytics import tasks
from analytics.reports.classroom import class_report
from analytics.reports.period import Period
from analytics.simulation import Child
from classrooms import classes
from classrooms import students as roster
from classrooms.names import Name
from tests import cast
from tests.analytics.reports.answering import (
    ACROSS,
    MULTIPLIED,
    RIGHT,
    UNSURE,
    WILD,
    get,
    lesson,
    part,
    text,
    url,
)
from tests.analytics.simulated import play_session

ADDS_ACROSS = "Adds the tops and adds the bottoms"


def named(classroom, **period):
    groups = class_report(classroom=classroom, period=Period(**period)).groups
    return {group.patterns[0].id: [member.student.given for member in group.members] for group in groups}


def test_real_play_names_both_games_patterns_and_links_to_the_moves(owner, classroom, students):
    ada, ben = students[:2]
    children = {ada: Child("add-across overfills", uses=1, slips=0), ben: Child(slips=0)}
    play_session("frax", children, days_ago=2)
    play_session("capture", children, games=2, board="standard")
    page, client = get(owner, "class-report", classroom), cast.client_for(owner)

    assert ADDS_ACROSS in text(page, f"student-{ada.pk}")
    assert "Colours more than a capture needs" in text(page, f"student-{ada.pk}")
    assert re.fullmatch(r"Ben Okafor 0 of [1-9]\d* 0 of [1-9]\d*", text(page, f"student-{ben.pk}"))
    assert "#waste" in part(page, f"student-{ada.pk}")
    own = get(owner, "student-report", classroom, ada)
    for section, said in (("overfills", "crossed sections are waste"), ("add-across", "Ada")):
        link = re.search(r'href="(/tables/\d+/replay/\?event=\d+)">Round (\d+)', part(own, section))
        replay = text(client.get(link[1]).content.decode())
        assert said in replay
        assert f"Round {link[2]}, step" in replay
    assert "board-grid" in part(own, "waste")


def test_the_largest_group_comes_first_with_its_answers_and_what_to_do(owner, classroom, students):
    ada, ben, cleo, dev = students
    lesson({ada: MULTIPLIED, ben: ACROSS, cleo: ACROSS, dev: RIGHT})
    page = get(owner, "class-report", classroom)
    first = text(page, "group-1")
    assert first.startswith(f"{ADDS_ACROSS} 2 children Ben Okafor, Cleo Okafor")
    assert "[5/6] + [2/5] Answered 7/11 The answer is 37/30" in first
    assert "Put two paper halves together" in first
    assert text(page, "group-2").startswith("Multiplies instead of adding 1 child Ada Okafor")
    assert "Dev" not in text(page, "reteach")


def test_children_who_fit_no_pattern_come_before_any_reteach(owner, classroom, students):
    ada, ben, cleo, dev = students
    lesson({ada: UNSURE, ben: WILD, cleo: ACROSS})
    lesson({dev: WILD}, seconds=0.5)
    page = get(owner, "class-report", classroom)
    assert re.search(r"Ada Okafor, Ben Okafor Often not sure.*Dev Okafor Tapping", text(page, "sit-with"))
    assert "Cleo" not in text(page, "sit-with")
    assert page.index('id="sit-with"') < page.index('id="reteach"') < page.index('id="grid"')


def test_one_wrong_answer_names_nothing(owner, classroom, students):
    lesson({students[0]: ACROSS[:1]})
    assert "not enough evidence yet" in text(get(owner, "class-report", classroom), "reteach")


@pytest.mark.parametrize(
    ("sort", "order"),
    [
        ("add-unlike", "Cleo Dev Ben Ada"),
        ("-add-unlike", "Ben Dev Cleo Ada"),
        ("-name", "Dev Cleo Ben Ada"),
        ("nonsense", "Ada Ben Cleo Dev"),
    ],
)
def test_the_grid_sorts_with_the_unknown_last(owner, classroom, students, sort, order):
    _ada, ben, cleo, dev = students
    lesson({ben: RIGHT, cleo: ACROSS, dev: [*ACROSS[:3], *RIGHT]})
    grid = text(get(owner, "class-report", classroom, sort=sort), "grid")
    assert re.findall(r"(\w+) Okafor", grid) == order.split()


def test_a_session_is_reported_alone_and_absent_is_not_zero(owner, classroom, students):
    ada, ben, cleo, _dev = students
    first = lesson({ada: ACROSS, ben: None}, at=timezone.now() - timedelta(days=3))
    lesson({ada: RIGHT, ben: ACROSS})
    assert named(classroom) == {"add-across": ["Ben"]}
    assert named(classroom, session=first) == {"add-across": ["Ada"]}
    page = get(owner, "class-report", classroom, session=first.pk)
    assert text(page, f"student-{ben.pk}") == "Ben Okafor Absent"
    assert text(page, f"student-{cleo.pk}") == "Cleo Okafor Not in this session"
    assert f"?session={first.pk}&amp;sort=add-unlike" in page


def test_days_are_those_of_the_class_time_zone(classroom, students):
    classroom.time_zone = "Pacific/Auckland"
    lesson({students[0]: ACROSS}, at=datetime(2025, 3, 3, 20, tzinfo=UTC))
    assert named(classroom, first_day=date(2025, 3, 4), last_day=date(2025, 3, 4)) == {"add-across": ["Ada"]}
    assert named(classroom, last_day=date(2025, 3, 3)) == named(classroom, first_day=date(2025, 3, 5)) == {}


def test_a_period_that_was_looked_at_before_takes_in_new_answers(classroom, students):
    ada, since = students[0], date(2025, 3, 1)
    lesson({ada: RIGHT}, at=datetime(2025, 1, 1, tzinfo=UTC))
    lesson({ada: ACROSS}, at=datetime(2025, 3, 3, tzinfo=UTC))
    assert named(classroom, first_day=since) == {"add-across": ["Ada"]}
    lesson({ada: RIGHT}, at=datetime(2025, 3, 4, tzinfo=UTC))
    assert named(classroom, first_day=since) == {}


@pytest.mark.parametrize(
    ("asked", "problem"),
    [
        ({"first_day": "soon"}, "Enter a valid date."),
        ({"first_day": "0001-01-01"}, "Check the year."),
        ({"last_day": "9999-12-31"}, "Check the year."),
        ({"first_day": "2025-02-02", "last_day": "2025-02-01"}, "The last day is before the first."),
        ({"session": "9" * 30}, "This class has no such session."),
        ({"session": "\0"}, "This class has no such session."),
    ],
)
def test_a_period_that_cannot_be_read_is_explained_and_makes_no_file(owner, classroom, students, asked, problem):
    for name in ("class-report", "students-csv", "parent-pages", "reteach"):
        response = cast.client_for(owner).get(url(name, classroom, pattern="multiply", **asked), follow=True)
        assert problem in text(response.content.decode())


def test_another_class_session_is_no_period(owner, outsider, classroom, students):
    theirs = lesson({cast.make_students(cast.make_class(outsider), 1)[0]: ACROSS})
    assert "This class has no such session." in get(owner, "class-report", classroom, session=theirs.pk)


def test_an_empty_report_says_how_to_fill_it(owner, classroom):
    assert "Add your students" in get(owner, "class-report", classroom)
    cast.make_students(classroom, 1)
    assert "Start a session" in get(owner, "class-report", classroom)


def test_reports_say_when_they_are_behind(owner, classroom, students):
    session = play_session("war", {students[0]: Child(), students[1]: Child()}, is_read=False)
    pages = [("class-report", classroom), ("student-report", classroom, students[0]), ("session-report", session)]
    pages.append(("parent-pages", classroom))
    assert all("This report is behind" in get(owner, *page) for page in pages)
    assert "This report is behind" not in get(owner, "class-report", cast.make_class(owner))
    tasks.sweep()
    assert not any("This report is behind" in get(owner, *page) for page in pages)


def test_history_follows_a_child_and_their_old_class_sees_nothing_new(owner, outsider, classroom, students):
    ada, new_class = students[0], cast.make_class(outsider)
    lesson({ada: ACROSS})
    classes.archive(classroom=classroom)
    roster.move(student=ada, to=new_class)
    page = get(outsider, "student-report", new_class, ada)
    assert ADDS_ACROSS in text(page, "patterns")
    assert "/replay/" not in page

    lesson({ada: [*RIGHT, *MULTIPLIED]}, at=timezone.now() + timedelta(days=1))
    classroom.refresh_from_db()
    assert named(new_class) == {"multiply": ["Ada"]}
    assert named(classroom) == {"add-across": ["Ada"]}
    for old in (("student-report", classroom, ada), ("parent-pages", classroom), ("answers-csv", classroom)):
        assert "multipl" not in get(owner, *old).lower()


def test_a_child_who_left_and_came_back_has_one_row(classroom, students):
    lesson({students[0]: ACROSS})
    roster.remove(student=students[0])
    assert named(classroom) == {}
    roster.move(student=students[0], to=classroom)
    assert named(classroom) == {"add-across": ["Ada"]}


def test_names_stay_text(owner, classroom):
    (child,) = roster.add_students(classroom=classroom, names=[Name("<i>Al</i>", "<u>x</u>", "")])
    session = lesson({child: ACROSS})
    for page in (
        get(owner, "class-report", classroom),
        get(owner, "student-report", classroom, child),
        get(owner, "parent-pages", classroom),
        get(owner, "reteach", classroom, pattern="add-across"),
        get(owner, "session-report", session),
        get(owner, "today", session),
        get(child, "my-progress"),
    ):
        assert "&lt;i&gt;Al" in page
        assert "<i>Al" not in page
