"""Time that a table didn't live through: a closed lid, a clock that is set, a practice tab that is closed."""

import time
from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.urls import reverse
from django.utils import timezone

from games import lessons, play, screen
from games.lessons import timers
from games.live import presence
from games.models import Event
from games.play import gaps
from games.rules.game import Strength
from tests import cast, playing


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(datetime(2027, 3, 1, 11, tzinfo=UTC), tick=False) as traveller:
        yield traveller


def wait(clock, seconds):
    for _tick in range(0, seconds, 5):
        clock.shift(5)
        play.advance()
        timers.advance(now=timezone.now())


def seconds_left(match):
    return screen.status(play.load(match.pk), 0)["game_seconds"]


def test_a_robot_still_moves_after_the_clock_is_set_back_and_the_server_restarts(students, clock):
    match = playing.open_table("capture", [Strength.GENTLE, students[0]], minutes=10)
    clock.shift(-3600)
    play.extend_deadlines()
    assert seconds_left(match) == 600
    wait(clock, 10)
    assert play.load(match.pk).waiting == (1,)


@pytest.mark.parametrize(("jump", "is_noticed"), [(1, False), (-1, False), (60, True), (-60, True)])
def test_the_ticker_notices_a_jump_either_way(monkeypatch, clock, jump, is_noticed):
    monkeypatch.setattr(gaps, "_ticked_at", time.time())
    clock.shift(jump)
    assert gaps.is_in_gap() == is_noticed


@pytest.mark.parametrize(("jump", "has_ticker"), [(3600, False), (-3600, False), (200, True)])
def test_a_tap_that_comes_before_the_server_has_noticed_costs_no_time(students, monkeypatch, clock, jump, has_ticker):
    match = playing.open_table("frax", students, minutes=5)
    monkeypatch.setattr(gaps, "_ticked_at", time.time() if has_ticker else None)
    clock.shift(jump)
    playing.send(match, 0)
    play.extend_deadlines()
    play.advance()
    assert (seconds_left(match), play.load(match.pk).clock.is_finishing) == (300, False)


@pytest.mark.parametrize("game", ["capture", "frax"])
def test_timed_practice_waits_for_a_child_who_has_closed_the_tab(classroom, students, monkeypatch, clock, game):
    ada = cast.client_for(students[0])
    practice = lessons.create(classroom=classroom, game=game, kind="practice", options={"minutes": 2})
    match = play.load(lessons.practise(assignment=practice, student=students[0])).match
    closed_at = timezone.now() + timedelta(seconds=10)
    monkeypatch.setattr(presence, "silent_for", lambda _child: (timezone.now() - closed_at).total_seconds())
    clock.shift(10)
    playing.send(match, 0)
    wait(clock, 200)
    clock.shift(3600)
    monkeypatch.undo()
    back = ada.get(reverse("games:latest"), {"place": f"{match.pk}.0", "version": 0}).json()
    assert (back["game_seconds"], back["paused"]) == (110, False)
    assert not match.events.filter(seat=0).exclude(by=Event.By.STUDENT).exists()
    presence.saw(students[0].pk)
    wait(clock, 30)
    assert seconds_left(match) == 80


def test_a_lessons_clock_runs_on_without_a_child(students, monkeypatch, clock):
    match = playing.open_table("frax", students, minutes=5)
    monkeypatch.setattr(presence, "_seen_at", {})
    wait(clock, 30)
    assert seconds_left(match) == 270
