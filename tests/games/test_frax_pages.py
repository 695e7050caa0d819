from dataclasses import replace

import pytest
from bs4 import BeautifulSoup
from django.template.loader import render_to_string
from django.urls import reverse

from games import history, play
from games.rules import codec
from games.rules.frax import moves
from games.rules.frax.events import EVENTS
from games.rules.frax.game import FRAX
from games.rules.frax.settings import Bonus
from games.rules.game import Role
from games.rules.written import Written
from tests import playing
from tests.cast import GIVEN_NAMES, client_for
from tests.games.rules.frax.table import Table


def screen(table, seat):
    context = {"view": FRAX.view(table.state, seat), "seat": seat, "names": GIVEN_NAMES[: table.state.size]}
    return BeautifulSoup(render_to_string("games/frax/table.html", context), "html.parser")


def words(element):
    return " ".join(element.text.split())


@pytest.mark.parametrize("settings", [{}, {"turn_based": True, "joining": False, "bonus": Bonus.RACE}])
def test_every_screen_says_one_thing_to_do_in_under_ten_words(settings):
    table = Table(3, rounds=2, **settings)
    while table.state.waiting:
        seat = table.chance.choice(table.state.waiting)
        table.play(seat, table.chance.choice(FRAX.moves(table.state, seat)))
        for viewer in (seat, None):
            (prompt,) = screen(table, viewer).select("[data-prompt]")
            assert 0 < len(prompt.text.split()) < 10


def test_a_picture_is_not_named_before_the_answers_are_in():
    table = Table.showing("2", "3/7 dots", "4/9 pizza")
    table.play(Role.TEACHER, moves.ShowBars(0, on=True))
    for move in (moves.Call(moves.Word.SCORE), moves.ReadPicture(0, Written(1, 2)), moves.NotSure(), moves.Next()):
        page = screen(table, 0)
        assert not any(face in text for face in ("3/7", "4/9") for text in (str(page), page.text))
        table.play(0, move)


@pytest.mark.parametrize(
    ("steps", "said", "drawn"),
    [
        (["score", "3/1", "1"], "You wrote 3/1. It shows 3 out of 4 in all, so it is 3/4.", "3/1 is longer than 3/4"),
        (["score", "3/4", "4/6"], "1/2 + 3/4 = 2/4 + 3/4 = 5/4", "4/6 is shorter than 1/2 + 3/4"),
        (["fail", "3/4", "5/4"], "Your total is right! Now look at the flag. The bars stop right on it", None),
    ],
)
def test_a_mistake_gets_its_own_picture_and_nobody_else_sees_it(steps, said, drawn):
    table = Table.showing("1 1/4", "1/2", "3/4 pizza")
    table.play(0, moves.Call(moves.Word(steps[0])))
    table.play(0, moves.ReadPicture(1, Written.parse(steps[1])))
    table.play(0, moves.Join(0, 1, Written.parse(steps[2])))
    own = screen(table.until("result"), 0).select_one(".has-lesson")
    assert said in words(own)
    assert not drawn or drawn in own.select_one(".number-line")["aria-label"]
    assert screen(table, 1).select(".has-lesson") == screen(table, None).select(".frax-review") == []


def test_the_end_screen_has_something_good_to_say_to_every_child():
    table = Table.showing("1", "1/4", "3/4", rounds=1, joining=False)
    table.claim(0, "score", "1")
    table.claim(1, "fail", "4/8")
    said = [[words(feat) for feat in screen(table.until("over"), seat).select(".frax-feats li")] for seat in (0, 1)]
    assert said == [["1 total spot on", "1 good call", "1 exact goal spotted"], ["1 round played to the end"]]


def test_bars_are_drawn_for_that_child_only():
    table = Table(2)
    table.play(Role.TEACHER, moves.ShowBars(1, on=True))
    assert [len(screen(table, seat).select(".fraction-bar")) for seat in (0, 1, None)] == [0, 5, 0]


def test_the_team_total_shows_beside_its_target():
    table = Table.showing("1", "1/4", "2/4").until("result")
    table.state = replace(table.state, target=3)
    assert words(screen(table, 0).select_one(".frax-team")) == "Team 3/4 of 3"


def test_the_replay_has_its_own_words_for_every_kind_of_event(owner, students):
    match = playing.open_table("frax", students[:2], deck="easy", representation="dots", rounds=9)
    for number, move in enumerate([moves.PickGoal(Written(1, 2, 1)), moves.ShowBars(0, on=True)]):
        play.submit_as_teacher(match_id=match.pk, move_id=f"t{number}", move=codec.encode_tagged(move))
    playing.play_on(match, until=lambda table: table.state.round == 8)
    play.finish_soon(match_id=match.pk)
    playing.play_on(match)
    steps = {type(step.event): step.record.number for step in history.replay(match)}
    assert set(steps) == set(EVENTS)
    client, url = client_for(owner), reverse("games:replay", args=[match.pk])
    pages = (BeautifulSoup(client.get(url, {"event": number}).content, "html.parser") for number in steps.values())
    assert len({words(page.select_one(".frax-replay h2")) for page in pages}) == len(EVENTS)
