"""Fraction Capture's turns, which have two steps and may have a timer."""

import pytest

from games import play, screen
from games.models import Event
from tests import playing


def until_the_turn_is_taken(match):
    while not match.events.filter(seat=0, by=Event.By.CLOCK).exclude(kind="rolled").exists():
        moment = playing.next_timer(match)
    return moment


@pytest.mark.parametrize("seconds", [20, 90, 300, 600])
def test_a_child_has_all_the_seconds_that_the_timer_shows(students, seconds):
    match = playing.open_table("capture", students[:2], minutes=30, turn_seconds=seconds)
    table = playing.send(match, 0, now=match.started_at).table
    assert screen.status(table, 0)["turn_seconds"] in range(seconds - 5, seconds + 1)
    assert round((until_the_turn_is_taken(match) - match.started_at).total_seconds()) == seconds


@pytest.mark.parametrize("minutes", [30, None])
def test_a_missed_roll_and_its_move_are_one_missed_turn_and_the_next_brings_a_stand_in(students, minutes):
    match = playing.open_table("capture", students[:2], minutes=minutes)
    until_the_turn_is_taken(match)
    table = playing.play_on(match, until=lambda table: table.waiting == (0,))
    assert (table.clock.missed[0], table.clock.stand_ins) == (1, ())
    while (table := play.load(match.pk)).state.dice is None:
        playing.next_timer(match)
    assert table.clock.stand_ins == (0,)
