from dataclasses import replace
from random import Random

import pytest
from django.urls import reverse

from classrooms import privacy, supports
from classrooms.students import class_of
from games import catalogue, play, screen
from games.rules.game import FinishSoon
from games.rules.readiness import Readiness
from tests import cast, playing
from tests.api.callers import Caller
from tests.classrooms.pages import soup

NONE = {"has_bars": False, "reads_aloud": False, "has_more_time": False, "highest_rung": None}
ALL = {"has_bars": True, "reads_aloud": True, "has_more_time": True, "highest_rung": 2}


def saved(student):
    student.refresh_from_db()
    return supports.of(student)


def test_a_teacher_saves_supports_on_the_childs_page_and_takes_them_away(owner, students):
    teacher, address = cast.client_for(owner), reverse("classrooms:supports", args=[students[0].pk])
    sent = {"has_bars": "on", "reads_aloud": "on", "has_more_time": "on", "highest_rung": "2"}
    form = soup(teacher.post(address, sent, follow=True)).select_one("#supports")
    assert (len(form.select("[checked]")), form.select_one("[selected]")["value"]) == (3, "2")
    assert (saved(students[0]), saved(students[1])) == (ALL, NONE)
    assert "Nothing was saved" in teacher.post(address, {"highest_rung": "9"}, follow=True).text
    assert saved(students[0]) == ALL
    teacher.post(address, {})
    assert saved(students[0]) == NONE


def test_the_api_changes_only_the_supports_that_it_names(owner, students):
    api, address = Caller.of(owner), f"/students/{students[0].pk}/supports/"
    api.patch(address, has_bars=True, highest_rung=3)
    assert api.patch(address, highest_rung=None)["supports"] == NONE | {"has_bars": True}
    assert api.get(f"/students/{students[0].pk}/")["supports"] == NONE | {"has_bars": True}
    for wrong in (0, 5, "2"):
        assert api.refusal("patch", address, {"highest_rung": wrong})[::2] == (400, "highest_rung")


def test_supports_and_the_avatar_are_in_the_export(students):
    supports.save(student=students[0], **ALL)
    students[0].avatar = "fox"
    exported = privacy.export(student=students[0])
    assert (exported["supports"], exported["avatar"]) == (ALL, "fox")


def test_bars_and_the_highest_rung_reach_the_rules(students, monkeypatch):
    told = {}

    def welcome(seat, readiness):
        told[seat] = readiness
        return FinishSoon()

    monkeypatch.setitem(catalogue.kits(), "war", replace(catalogue.kit("war"), welcome=welcome))
    supports.save(student=students[1], **ALL)
    playing.open_table("war", students[:2])
    assert (told[0].has_bars, told[0].highest_rung) == (False, None)
    assert told[1] == replace(Readiness(), has_bars=True, highest_rung=2, rung=told[1].rung)


@pytest.mark.parametrize(("slow", "help_after", "moves_on_after"), [(0, 38, 68), (1, 76, 136)])
def test_the_table_waits_twice_as_long_for_a_child_with_more_time(students, slow, help_after, moves_on_after):
    """War allows 8 seconds' thinking, then 30 of patience, then 30 more."""
    supports.save(student=students[1], has_more_time=True)
    match = playing.open_table("war", students[:2])
    began = match.started_at
    playing.send(match, 1 - slow, now=began)
    waits = [(playing.next_timer(match) - began).total_seconds() for _ in range(2)]
    assert waits == pytest.approx([help_after, moves_on_after], abs=3)


def test_more_time_doubles_the_turn_timer_and_only_that_child_sees_it(students):
    supports.save(student=students[0], has_more_time=True)
    match = playing.open_table("capture", students[:2], minutes=10, turn_seconds=60)
    table = playing.send(match, 0, chance=Random(1)).table
    assert screen.status(table, 0)["turn_seconds"] == pytest.approx(120, abs=5)
    assert screen.status(table, 1)["turn_seconds"] is screen.status(table, None)["turn_seconds"] is None


@pytest.mark.parametrize("game", ["frax", "capture", "war", "match", "divide-the-dollar"])
def test_a_classmates_screen_is_the_same_whatever_the_supports(students, game):
    def as_ben_sees_it():
        match = playing.open_table(game, students[:2])
        seen = [screen.Screen.of(play.load(match.pk), 1)]
        table = playing.send(match, 0, chance=Random(1)).table
        return [replace(each, match_id=0) for each in (*seen, screen.Screen.of(table, 1))]

    without = as_ben_sees_it()
    supports.save(student=students[0], **ALL)
    assert as_ben_sees_it() == without


@pytest.mark.parametrize(
    ("game", "is_asked"),
    [
        ("war", lambda state: state.round == 2),
        ("divide-the-dollar", lambda state: state.round == 2 and state.stage == "call"),
        ("match", lambda state: state.task == "judge"),
    ],
)
def test_bars_are_on_unasked_in_the_warm_ups_and_leave_with_the_child(students, game, is_asked):
    def has_bars(table):
        return 'class="hint"' in (html := screen.Screen.of(table, 0).render()) or 'id="hint-' in html

    def first_move(table, seat, chance):
        return table.rules.moves(table.state, seat)[0]

    supports.save(student=students[0], has_bars=True)
    match = playing.open_table(game, students[:2])
    assert has_bars(playing.play_on(match, choose=first_move, until=lambda table: is_asked(table.state)))
    play.vacate_seat(match_id=match.pk, student_id=students[0].pk)
    play.take_seat(match_id=match.pk, student=students[2])
    assert not has_bars(play.load(match.pk))
    assert cast.client_for(class_of(students[0]).owner).get(f"/tables/{match.pk}/replay/?event=1").status_code == 200
