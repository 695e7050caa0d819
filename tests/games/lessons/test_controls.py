from datetime import timedelta

import pytest
from django.utils import timezone

from classrooms import student_session
from games import lessons, play
from games.lessons import tables, timers
from games.lessons.locking import FINISHING_CHECK
from games.live import presence
from games.models import Event
from games.rules.refusal import Refusal
from tests import cast, playing
from tests.games.lessons.scenes import SHORT, by_hand, pass_time, play_out, seating, sign_in, started, table_of


def test_pause_stops_every_table_and_a_latecomers_too(classroom):
    students = cast.make_students(classroom, 5)
    lesson = started(students[:4], "war")
    lessons.pause(assignment=lesson)
    sign_in(students[4])
    assert [playing.send(match, 0).refusal.code for match in lesson.matches.all()] == ["paused"] * 3
    lessons.resume(assignment=lesson)
    assert [playing.send(match, 0).refusal for match in lesson.matches.all()] == [None] * 3


@pytest.mark.parametrize("control", [lessons.resume, lessons.end])
def test_pause_covers_an_end_screen_until_it_is_over_in_any_way(students, control):
    lesson = by_hand(students[:2], students[2:], **SHORT)
    play_out(students[0])
    client = cast.client_for(students[0])
    lessons.pause(assignment=lesson)
    page = client.get("/play/").text
    assert ("Eyes on your teacher" in page, "Play again" in page) == (True, False)
    control(assignment=lesson)
    assert "Eyes on your teacher" not in client.get("/play/").text


def test_a_child_who_has_gone_is_offered_help_after_30_seconds_and_then_passed_over(students):
    match = started(students[:2], "war").matches.get()
    answered = timezone.now() + timedelta(minutes=1)
    playing.send(match, 0, now=answered)
    assert (playing.next_timer(match) - answered).seconds == 30
    assert play.load(match.pk).clock.offered_help == (1,)
    assert (playing.next_timer(match) - answered).seconds == 60
    assert 0 in play.load(match.pk).waiting


def test_finish_lets_the_round_end_and_then_ends_the_lesson(students, django_capture_on_commit_callbacks):
    lesson = by_hand(students[:2], students[2:])
    lessons.finish(assignment=lesson)
    for child, status in ((students[0], "running"), (students[2], "ended")):
        with django_capture_on_commit_callbacks(execute=True):
            assert play_out(child).standing.round == 1
        lesson.refresh_from_db()
        assert lesson.status == status
    assert [each.games_done for each in lessons.progress_in(lesson)] == [1] * 4


def test_the_end_time_tells_the_tables_to_finish_unless_time_is_added(students):
    lesson = started(students, ends_at=timezone.now() + timedelta(minutes=10))
    lessons.add_time(assignment=lesson)
    pass_time(minutes=11)
    assert not table_of(students[0]).clock.is_finishing
    pass_time(minutes=16)
    assert table_of(students[0]).clock.is_finishing


def test_added_time_lengthens_a_timed_game(students):
    lesson = started(students, options={"minutes": 10})
    before = table_of(students[0]).clock.ends_at
    lessons.add_time(assignment=lesson)
    assert table_of(students[0]).clock.ends_at == before + 300


def test_a_finishing_lesson_stops_waiting_for_closed_lids_while_a_latecomer_keeps_asking(students):
    lesson = started(students[:2], "war")
    lessons.finish(assignment=lesson)
    for child in students[:2]:
        presence.forget(child.pk)
    sign_in(students[2])
    for seconds in range(2, timers.SILENT_SECONDS + 2 * FINISHING_CHECK.seconds, 4):
        now = timezone.now() + timedelta(seconds=seconds)
        assert not lessons.arrive(student=students[2], now=now)
        timers.advance(now=now)
    assert play_out(students[0]).clock.stand_ins == (0, 1)
    pass_time(minutes=2)
    lesson.refresh_from_db()
    assert lesson.status == "ended"


def test_a_lesson_that_nobody_ended_ends_at_the_schools_midnight(classroom, students):
    classroom.time_zone = "Pacific/Auckland"
    classroom.save()
    lesson = started(students)
    pass_time(hours=25)
    lesson.refresh_from_db()
    assert (lesson.status, f"{lesson.ended_at.astimezone(classroom.zone):%H:%M}") == ("ended", "00:00")
    assert not tables.open_matches(lesson)


def test_a_child_can_be_moved_twice_and_a_resend_moves_nobody(students):
    lesson = by_hand(students[:2], students[2:])
    for number in (3, 3, 1):
        lessons.move(assignment=lesson, student=students[0], table=number)
    assert seating(lesson)[:2] == ["Ada Ben", "Cleo Dev"]
    assert (lesson.matches.count(), len(tables.open_matches(lesson))) == (3, 2)


def test_a_full_table_is_joined_by_swapping_and_a_resend_swaps_nothing_back(students):
    lesson = by_hand(students[:2], students[2:])
    with pytest.raises(Refusal, match="Table 2 is full"):
        lessons.move(assignment=lesson, student=students[0], table=2)
    for _send in range(2):
        lessons.swap_seats(assignment=lesson, student=students[0], other=students[3], table=2)
    assert seating(lesson) == ["Dev Ben", "Cleo Ada"]


def test_nothing_that_a_stand_in_does_counts_for_the_child(students):
    lesson = by_hand(students[:2], **SHORT)
    lessons.put_in_stand_in(assignment=lesson, student=students[1])
    match = play_out(students[0]).match
    sign_in(students[1])
    assert set(match.events.filter(seat=1).values_list("by", flat=True)) == {Event.By.STAND_IN}
    assert [each.games_done for each in lessons.progress_in(lesson)[:2]] == [1, 0]


def test_a_table_can_start_again_at_another_level(students):
    lesson = by_hand(students[:2], students[2:], game="war")
    lessons.set_table_options(assignment=lesson, table=2, options={"level": "hard"}, redeal=True)
    assert [each.state.settings.level for each in tables.latest(lesson).values()] == ["medium", "hard"]
    assert seating(lesson) == ["Ada Ben", "Cleo Dev"]


def test_a_table_plays_again_once_everyone_has_asked(students):
    lesson = by_hand(students[:2], **SHORT)
    first = play_out(students[0]).match
    lessons.play_again(assignment=lesson, student=students[0])
    assert table_of(students[1]).match == first
    for _tap in range(2):
        lessons.play_again(assignment=lesson, student=students[1])
    assert (lesson.matches.count(), seating(lesson)) == (2, ["Ada Ben"])


def test_a_child_who_lingers_on_the_end_screen_joins_the_next_game_late(students):
    lesson = by_hand(students[:2], **SHORT)
    play_out(students[0])
    lessons.play_again(assignment=lesson, student=students[0])
    pass_time(seconds=21)
    assert seating(lesson) == ["Ada robot"]
    lessons.play_again(assignment=lesson, student=students[1])
    assert seating(lesson) == ["Ada Ben"]


def test_the_next_game_is_not_dealt_to_a_child_who_asked_and_then_signed_out(students):
    lesson = by_hand(students[:2], **SHORT)
    play_out(students[0])
    lessons.play_again(assignment=lesson, student=students[0])
    student_session.sign_out(student=students[0])
    lessons.play_again(assignment=lesson, student=students[1])
    assert seating(lesson) == ["Ben robot"]


def test_a_late_child_whose_kept_seat_was_taken_does_not_overfill_the_next_game(classroom, students):
    ada, ben, cleo, _dev = students
    lesson = lessons.create(classroom=classroom, **SHORT)
    lessons.arrange(assignment=lesson, tables={ada.pk: 1, ben.pk: 1})
    lessons.start(assignment=lesson)
    sign_in(ada, cleo)
    play_out(ada)
    sign_in(ben)
    for child in (ada, cleo):
        lessons.play_again(assignment=lesson, student=child)
    assert seating(lesson) == ["Ada Cleo", "Ben robot"]
