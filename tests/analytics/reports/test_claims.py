"""A report claims no more than the answers bear, and leaves nobody and nothing out."""

import csv
import io
from datetime import UTC, date, datetime, timedelta

from django.utils import timezone

from analytics import judgement, reteaching
from analytics.models import LeftOut, Reteach
from analytics.reports.family import own_outlook
from analytics.reports.follow_up import Share, follow_ups
from classrooms import students as roster
from games import lessons
from tests import cast
from tests.analytics.diagnosis.answers import replies, rightly
from tests.analytics.reports.answering import ACROSS, RIGHT, WILD, get, lesson, part, post, text, total
from tests.analytics.reports.test_reteaching import form_of
from tests.analytics.simulated import named

QUARTERS = rightly("1/4+2/4", "3/4+3/4", "1/4+1/4", "2/4+3/4")
LIKE_ACROSS = [total("3/4+3/4", "6/8"), total("1/5+2/5", "3/10"), total("1/6+4/6", "5/12"), total("2/3+2/3", "4/6")]


def rows(teacher, name, classroom, **period):
    return list(csv.DictReader(io.StringIO(get(teacher, name, classroom, **period).removeprefix("\ufeff"))))


def after_practice(owner, student, *lessons_since):
    """A child who added across is given practice, and then answers so, taking so many seconds."""
    classroom = roster.class_of(student)
    lesson({student: ACROSS})
    session = reteaching.assign(classroom=classroom, pattern="add-across", students=[student], teacher=owner)
    for hour, (answers, seconds) in enumerate(lessons_since, 1):
        lesson({student: answers}, at=session.created_at + timedelta(hours=hour), seconds=seconds)
    return follow_ups(classroom=classroom)[0].changes[0]


def test_a_game_of_quarters_shows_no_recovery_from_unlike_sums(owner, classroom, students):
    change = after_practice(owner, students[0], (QUARTERS * 4, 5))
    assert (change.before, change.after) == (Share(8, 8, 0), Share())
    assert text(get(owner, "class-report", classroom), "follow-up").endswith("Still named")


def test_rushed_junk_is_not_the_mistake_falling(owner, students):
    change = after_practice(owner, students[0], (WILD * 2, 0.5))
    assert (change.after, change.is_still_named) == (Share(), True)


def test_neither_junk_nor_easier_sums_hide_a_real_improvement(owner, students):
    change = after_practice(owner, students[0], (RIGHT, 5), (WILD * 5, 0.5), (QUARTERS * 10, 5))
    assert (change.after, change.has_improved) == (Share(0, 8, 8), True)


def test_a_dismissal_holds_for_the_same_answers_under_any_name_and_shows_in_the_downloads(owner, classroom, students):
    ada, ben = students[:2]
    session = lesson({ada: [*LIKE_ACROSS, *ACROSS], ben: ACROSS[:3]})
    judgement.dismiss(student=ada, patterns=["add-across"])
    for name in ("class-report", "parent-pages", "students-csv"):
        assert "then adds the bottoms too" not in get(owner, name, classroom)
    adas, bens = rows(owner, "students-csv", classroom)[:2]
    assert (adas["Pattern ids"], adas["Dismissed (ids)"], bens["Dismissed (ids)"]) == ("", "add-across", "")
    answers = {(row["Given name"], row["Fits"], row["Dismissed"]) for row in rows(owner, "answers-csv", classroom)}
    assert answers == {("Ada", "", "yes"), ("Ben", "add-across", "no")}
    said = text(get(owner, "today", session))
    assert "3 answers, from 1 child." in said
    assert "12 answers are left out, because they fit a pattern that was dismissed" in said


def test_the_next_step_is_the_only_skill_that_needs_help(students):
    ada, ben = students[:2]
    misplaced = replies("3/4 on 1: 2", "2/3 on 1: 1", "5/6 on 1: 4", "5/4 on 2: 4", "3/5 on 1: 2")
    lost = replies("3/4-1/4: ?") * 3
    mostly_placed = rightly("3/4 on 2") * 30 + misplaced
    lesson({ada: mostly_placed + lost})
    # Ben's rating in subtracting is still the higher, from all that he got right before.
    lesson({ben: rightly("1/4+2/4") * 40 + lost + rightly("1/2=?/8") + replies("2/3+1/4: ?") + rightly("1/2+1/4") * 3})
    for child in (ada, ben):
        outlook = own_outlook(child)
        assert [each.skill.id for each in outlook.profile.mastery if each.level == "needs-help"] == ["subtract"]
        assert (outlook.next_skill.id, outlook.finding) == ("subtract", None)
    assert named(ada) == {"counts-the-marks"}


def test_a_past_session_and_past_dates_keep_a_child_who_has_left(owner, classroom, students):
    ada, ben = students[:2]
    session = lesson({ada: ACROSS, ben: RIGHT}, at=timezone.now() - timedelta(days=3))
    roster.remove(student=ada)
    for period in ({"session": session.pk}, {"last_day": timezone.localdate() - timedelta(days=1)}):
        assert rows(owner, "students-csv", classroom, **period)[0]["Pattern ids"] == "add-across"
        assert [row["Given name"] for row in rows(owner, "answers-csv", classroom, **period)].count("Ada") == 8
        page = get(owner, "class-report", classroom, **period)
        assert "Has left" in text(page, f"student-{ada.pk}")
        assert "Assign" not in text(page, "group-1")
    for period in ({}, {"first_day": timezone.localdate()}):
        assert "Ada" not in get(owner, "students-csv", classroom, **period)


def test_a_session_from_an_earlier_class_is_left_out_by_the_present_teacher(owner, outsider, classroom, students):
    ada, ben = students[:2]
    session, bens = lesson({ada: ACROSS}), lesson({ben: ACROSS})
    session.title = "The slow table"
    session.save()
    new_class = cast.make_class(outsider)
    roster.move(student=ada, to=new_class)
    said = text(get(outsider, "student-report", new_class, ada), "sessions")
    assert ("Earlier class" in said, "Leave out" in said, "slow table" in said) == (True, True, False)
    post(outsider, "leave-out", new_class, ada, session)
    assert named(ada) == set()
    post(outsider, "leave-out", new_class, ada, session, undo="")
    assert named(ada) == {"add-across"}

    later = lesson({ada: RIGHT}, at=timezone.now() + timedelta(days=1))
    assert post(owner, "leave-out", classroom, ada, later).status_code == 404
    assert post(outsider, "leave-out", new_class, ada, bens).status_code == 404
    assert not LeftOut.objects.exists()


def test_an_older_tab_does_not_assign_practice_twice(owner, classroom, students):
    ada, ben = students[:2]
    lesson({ada: ACROSS})
    first = form_of(part(get(owner, "class-report", classroom), "group-1"))
    lesson({ben: ACROSS})
    second, third = (form_of(part(get(owner, "class-report", classroom), "group-1")) for _tab in range(2))
    for form in (first, second, third):
        post(owner, "assign", classroom, **form)
    given = [[own.student for own in lessons.progress_in(each.assignment)] for each in Reteach.objects.order_by("pk")]
    assert given == [[ada], [ben]]


def test_a_period_holds_the_hour_that_comes_twice(owner, classroom, students):
    classroom.time_zone = "America/Santiago"
    classroom.save()
    lesson({students[0]: RIGHT}, at=datetime(2027, 4, 4, 3, 30, tzinfo=UTC))
    assert len(rows(owner, "answers-csv", classroom, last_day=date(2027, 4, 3))) == 8
