from datetime import timedelta

import pytest
from django.apps import apps
from django.urls import reverse
from django.utils import timezone

from analytics import tasks
from analytics.models import Answer
from classrooms import classes, student_session
from games import lessons
from games.lessons.home import render_home
from games.rules.refusal import Refusal
from tests import cast, playing
from tests.games.lessons.scenes import SHORT, pass_time, play_out, seating, started, statuses, table_of


def practice(classroom, **choices):
    return lessons.create(classroom=classroom, kind="practice", **SHORT | choices)


def test_practice_goes_from_not_started_to_done_with_the_last_game(classroom, students):
    ada = students[0]
    session = practice(classroom, students=[ada], games=2)
    seen = [statuses(session)]
    for _game in range(2):
        lessons.practise(assignment=session, student=ada)
        play_out(ada)
        seen.append(statuses(session))
    assert seen == [{"Ada": "not-started"}, {"Ada": "in-progress"}, {"Ada": "done"}]
    assert seating(session) == ["Ada robot"]
    assert "All done" in render_home(ada)


def test_practice_is_only_for_its_children_between_its_dates(classroom, students):
    now = timezone.now()
    session = practice(
        classroom, students=students[:1], opens_at=now + timedelta(days=1), due_at=now + timedelta(days=3)
    )
    for child, days in ((students[0], 0), (students[0], 4), (students[1], 2)):
        with pytest.raises(Refusal, match="isn't open"):
            lessons.practise(assignment=session, student=child, now=now + timedelta(days=days))
    assert lessons.practise(assignment=session, student=students[0], now=now + timedelta(days=2))


def test_a_game_cut_off_by_the_due_date_is_not_done(classroom, students):
    due_at = timezone.now() - timedelta(days=1)
    before = due_at - timedelta(hours=1)
    session = practice(classroom, due_at=due_at, now=before)
    lessons.practise(assignment=session, student=students[0], now=before)
    pass_time(seconds=1)
    session.refresh_from_db()
    assert (session.status, statuses(session)["Ada"], statuses(session)["Ben"]) == (
        "ended",
        "in-progress",
        "not-started",
    )


def test_overdue_practice_reopens_and_only_the_finished_games_count(owner, classroom, students):
    ada, ben = students[:2]
    session, teacher = practice(classroom, due_at=timezone.now() + timedelta(days=1)), cast.client_for(owner)
    for child in (ada, ben):
        lessons.practise(assignment=session, student=child)
    play_out(ada)
    pass_time(days=2)
    assert "Reopen with a new due date" in teacher.get(reverse("games:lesson", args=[session.pk])).text
    teacher.post(reverse("games:set-due", args=[session.pk]), {"due_on": timezone.localdate() + timedelta(days=5)})
    session.refresh_from_db()
    assert list(statuses(session).values()) == ["done", "in-progress", "not-started", "not-started"]
    lessons.practise(assignment=session, student=ben)
    play_out(ben)
    assert statuses(session)["Ben"] == "done"
    pass_time(days=7)
    assert "Your path is waiting!" in render_home(students[2])


def test_cancelled_practice_and_an_archived_classs_do_not_reopen(classroom, students):
    cancelled, closed = practice(classroom), practice(classroom)
    lessons.cancel(assignment=cancelled)
    lessons.end(assignment=closed)
    classes.archive(classroom=classroom)
    for session, reason in ((cancelled, "cancelled"), (closed, "archived")):
        with pytest.raises(Refusal, match=reason):
            lessons.set_due(assignment=session, due_at=None)


def test_a_lesson_interrupts_practice_which_is_then_carried_on(classroom, students):
    session = practice(classroom)
    match_id = lessons.practise(assignment=session, student=students[0])
    lesson = started(students)
    assert table_of(students[0]).match.assignment == lesson
    with pytest.raises(Refusal, match="Practice can wait"):
        lessons.practise(assignment=session, student=students[0])
    lessons.end(assignment=lesson)
    assert lessons.practise(assignment=session, student=students[0]) == match_id
    assert not table_of(students[0]).is_paused


def test_home_shows_what_is_due_soonest_first_and_never_a_title(classroom, students):
    now = timezone.now()
    practice(classroom, game="match", options={}, opens_at=now + timedelta(days=1))
    practice(classroom, game="capture", options={}, due_at=now + timedelta(days=9))
    practice(classroom, due_at=now + timedelta(days=2), title="Bigger numbers win")
    home = render_home(students[0])
    assert home.index(">FRAX War<") < home.index(">Fraction Capture<") < home.index(">Match<")
    assert home.count("data-post") == 2
    assert "Bigger numbers" not in home


def test_home_offers_a_guided_round_of_the_game_that_is_about_to_start(classroom, students):
    lessons.create(classroom=classroom, game="capture")
    assert reverse("games:first-round", args=["capture"]) in render_home(students[0])


def test_only_a_session_that_has_not_started_is_edited_or_cancelled(classroom, students):
    session = practice(classroom)
    lessons.edit(assignment=session, game="match", students=students[:1])
    assert (session.game, list(statuses(session))) == ("match", ["Ada"])
    lessons.practise(assignment=session, student=students[0])
    for change in (lessons.edit, lessons.cancel):
        with pytest.raises(Refusal, match="already started"):
            change(assignment=session)


def test_new_practice_takes_a_child_off_the_end_screen_of_an_old_lesson(classroom, students):
    lessons.end(assignment=started(students))
    practice(classroom, students=students[:1])
    assert [table_of(child) is None for child in students[:2]] == [True, False]


def test_cancelled_practice_leaves_the_home_page(classroom, students):
    lessons.cancel(assignment=practice(classroom))
    assert "Your path is waiting!" in render_home(students[0])


@pytest.mark.parametrize("is_forgotten", [False, True])
def test_trying_a_session_as_a_student_leaves_no_row_behind(owner, classroom, students, is_forgotten):
    def rows():
        return {model.__name__: model.objects.count() for model in apps.get_models()}

    session, client = lessons.create(classroom=classroom, **SHORT), cast.client_for(owner)
    before = rows()
    page = client.post(reverse("games:try", args=[session.pk]), follow=True)
    assert "Stop trying" in page.text
    playing.play_on(table_of(student_session.student_for(client.cookies[student_session.COOKIE].value)).match)
    tasks.sweep()
    assert not Answer.objects.exists()
    assert client.get(reverse("games:sessions", args=[classroom.pk])).text.count('class="session"') == 1
    if is_forgotten:
        pass_time(hours=3)
    else:
        assert client.post(reverse("games:end-trial")).url == reverse("games:lesson", args=[session.pk])
    assert rows() == before
