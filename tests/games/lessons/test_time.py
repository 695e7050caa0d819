"""A session's own times."""

from datetime import UTC, date, datetime, timedelta

import pytest
import time_machine
from django.urls import reverse
from django.utils import timezone

from classrooms.models import Classroom
from games import lessons, play
from games.lessons import timers
from games.lessons.board import Board
from games.lessons.forms import end_of
from tests import cast
from tests.games.lessons.scenes import SHORT, by_hand, play_out, seating, sign_in, started, table_of

MORNING = datetime(2027, 3, 1, 11, 25, tzinfo=UTC)


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(MORNING, tick=False) as traveller:
        yield traveller


def wait(clock, seconds):
    """The server's clock ticks through that long."""
    for _tick in range(0, seconds, 5):
        clock.shift(5)
        play.advance()
        timers.advance(now=timezone.now())


@pytest.mark.parametrize(("planned", "after"), [(28, 33), (None, 5)])
def test_adding_time_after_finish_never_brings_the_end_forward(students, planned, after):
    lesson = started(students, ends_at=planned and MORNING + timedelta(minutes=planned))
    lessons.finish(assignment=lesson)
    lessons.add_time(assignment=lesson)
    assert (lesson.ends_at, lesson.finishing_at) == (MORNING + timedelta(minutes=after), None)


def test_the_board_says_how_long_a_table_has_made_no_move(owner, students, clock):
    lesson = started(students)
    clock.shift(170)
    assert not Board.of(lesson).tables[0].needs_teacher
    clock.shift(80)
    assert Board.of(lesson).tables[0].needs_teacher
    assert "No move for 4 minutes" in cast.client_for(owner).get(reverse("games:board", args=[lesson.pk])).text


def test_a_child_who_asked_to_play_again_is_not_kept_waiting_by_a_clock_that_is_set_back(students, clock):
    lesson = by_hand(students[:2], **SHORT)
    play_out(students[0])
    lessons.play_again(assignment=lesson, student=students[0])
    clock.shift(-3600)
    wait(clock, 30)
    assert seating(lesson) == ["Ada robot"]


def test_a_lesson_begun_after_the_clock_is_set_back_still_takes_its_children(classroom, students, clock):
    started(students)
    clock.shift(-3600)
    later = lessons.create(classroom=classroom, game="war", students=students[:2])
    lessons.start(assignment=later)
    sign_in(students[0])
    assert table_of(students[0]).match.assignment_id == later.pk


@pytest.mark.parametrize(
    ("zone", "day", "midnight"),
    [
        ("America/Santiago", "2027-04-03", "2027-04-04T04:00Z"),  # 23:00 to midnight comes twice
        ("America/Santiago", "2027-09-04", "2027-09-05T04:00Z"),  # midnight is skipped
        ("Asia/Beirut", "2027-10-30", "2027-10-30T22:00Z"),
        ("Europe/London", "2027-06-01", "2027-06-01T23:00Z"),
    ],
)
def test_practice_is_due_when_its_day_really_ends(zone, day, midnight):
    due_at = end_of(date.fromisoformat(day), Classroom(time_zone=zone))
    assert datetime.fromisoformat(midnight) - due_at == timedelta(microseconds=1)


@pytest.mark.parametrize("game", ["frax", "war", "divide-the-dollar"])
def test_finish_flags_and_then_finishes_a_table_where_everyone_has_stopped(students, clock, game):
    lesson = by_hand(students[:2], game=game)
    wait(clock, 60)
    lessons.finish(assignment=lesson)
    wait(clock, 25)
    assert not Board.of(lesson).tables[0].needs_teacher
    wait(clock, 10)
    assert any(seat.is_slow for seat in Board.of(lesson).tables[0].seats)
    wait(clock, 480)
    lesson.refresh_from_db()
    assert lesson.status == "ended"


def test_adding_time_stops_hurrying_a_table_that_is_thinking(students, clock):
    lesson = started(students)
    lessons.finish(assignment=lesson)
    lessons.add_time(assignment=lesson)
    wait(clock, 120)
    assert table_of(students[0]).waiting == (0, 1, 2, 3)


def test_a_game_finished_before_the_clock_was_set_back_still_counts(students, clock):
    lesson = by_hand(students[:2], **SHORT)
    play_out(students[0])
    clock.shift(-3600)
    lessons.end(assignment=lesson)
    assert [each.games_done for each in lessons.progress_in(lesson)] == [1, 1, 0, 0]
