from datetime import timedelta

import pytest
from django.utils import timezone

from games import play
from games.models import Event, Match
from games.play.clock import Clock, Deadlines
from games.rules.game import Pace, Strength
from games.screen import Screen
from tests import playing

FOUR = (0, 1, 2, 3)


def deadlines(waiting, pace=None, children=FOUR, **times):
    return Clock(patience=30, missed=(0,) * 4, **times).deadlines(pace or Pace(), children=children, waiting=waiting)


def test_the_last_child_is_offered_help_thirty_seconds_after_the_others_finish():
    assert deadlines((2,), answered_at=100) == Deadlines(help_at=130, timeout_at=160)


def test_one_quick_child_does_not_hurry_three_others():
    assert deadlines((1, 2, 3), answered_at=100).help_at == 190


def test_nobody_is_hurried_for_a_computer_players_sake():
    assert deadlines((0,), children=(0,)) == Deadlines(None, None)


def test_a_child_who_keeps_working_is_waited_for_but_not_for_ever():
    assert deadlines((2,), answered_at=100, moved_at=150).timeout_at == 180
    assert deadlines((2,), answered_at=100, moved_at=900).timeout_at == 220


def test_a_turn_timer_runs_whoever_is_waiting():
    assert deadlines((0,), Pace(limit=45), children=(0,), phase_at=100).timeout_at == 145


def test_a_result_is_left_without_an_offer_of_help():
    assert deadlines((2,), Pace(is_rest=True), answered_at=100) == Deadlines(None, 130)


@pytest.fixture
def match(students):
    """Everyone but Dev, in seat 3, has played a card."""
    match = playing.open_table("frax", students, rounds=3, totals="one-go")
    for seat in range(3):
        playing.send(match, seat)
    return match


def due_at(match):
    return Match.objects.get(pk=match.pk).due_at


def play_without_dev(match, until):
    while not until(table := play.load(match.pk)):
        seat = next((seat for seat in table.waiting if seat != 3), None)
        if seat is None:
            playing.next_timer(match)
        else:
            playing.send(match, seat)
    return table


def test_only_the_slow_child_sees_the_offer_of_help(match):
    playing.next_timer(match)
    table = play.load(match.pk)
    assert [Screen.of(table, seat).offered_help for seat in (*FOUR, None)] == [False, False, False, True, False]


def test_the_round_then_moves_on_with_a_move_that_is_not_the_childs(match):
    playing.next_timer(match)
    playing.next_timer(match)
    assert play.load(match.pk).clock.phase == "1.answer"
    assert {event.by for event in match.events.filter(seat=3)} == {Event.By.CLOCK}


def test_advancing_twice_or_early_changes_nothing(match):
    moment = playing.next_timer(match)
    version = play.load(match.pk).match.version
    play.advance(now=moment)
    play.advance(now=due_at(match) - timedelta(seconds=1))
    assert play.load(match.pk).match.version == version


def test_a_child_who_misses_twice_gets_a_stand_in_and_the_game_ends(match):
    table = play_without_dev(match, lambda table: not table.is_open)
    assert table.standing.is_over
    assert {event.by for event in match.events.filter(seat=3)} == {Event.By.CLOCK, Event.By.STAND_IN}


def test_a_child_who_comes_back_is_waited_for_again(match, students):
    table = play_without_dev(match, lambda table: table.clock.stand_ins)
    assert Screen.of(table, 3).has_stand_in
    play.come_back(match_id=match.pk, student_id=students[3].pk)
    table = play_without_dev(match, lambda table: table.standing.round == 2)
    assert (table.clock.stand_ins, table.waiting) == ((), FOUR)


def test_a_pause_keeps_the_time_that_was_left(match):
    before, now = due_at(match), timezone.now()
    play.pause(match_id=match.pk, now=now)
    assert due_at(match) is None
    play.resume(match_id=match.pk, now=now + timedelta(minutes=10))
    assert abs(due_at(match) - before - timedelta(minutes=10)) < timedelta(milliseconds=1)


def test_a_restart_gives_back_the_time_that_the_server_was_down(match):
    restarted = timezone.now() + timedelta(hours=1)
    play.extend_deadlines(now=restarted)
    assert due_at(match) >= restarted + timedelta(seconds=29)


def test_a_timed_game_is_told_to_finish_when_its_time_and_the_added_time_are_up(students):
    match = playing.open_table("frax", students, minutes=5)
    play.add_time(match_id=match.pk, seconds=120)
    assert round((playing.next_timer(match) - match.started_at).total_seconds() / 60) == 7
    table = playing.play_on(match)
    assert (table.standing.is_over, table.standing.round) == (True, 1)


def test_a_table_with_no_child_waits_unless_it_is_told_to_finish(students):
    match = playing.open_table("frax", [students[0], Strength.GENTLE])
    play.put_in_stand_in(match_id=match.pk, student_id=students[0].pk)
    assert (play.load(match.pk).waiting, due_at(match)) == ((0,), None)
    play.finish_soon(match_id=match.pk)
    assert playing.play_on(match).standing.is_over


def test_a_broken_table_does_not_hold_up_the_others(match, students, caplog):
    broken = playing.open_table("frax", students)
    Match.objects.filter(pk=broken.pk).update(snapshot='{"_format": 1}', due_at=timezone.now())
    play.extend_deadlines()
    play.advance(now=due_at(match))
    assert play.load(match.pk).clock.offered_help == (3,)
    assert f"Match {broken.pk}" in caplog.text
