import re
from random import Random

import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from games import catalogue, lessons, play
from games.learn import introductions
from games.learn.first_round import CHILD, FirstRound
from games.models import Event, Match
from games.rules import codec
from games.rules.game import Strength
from tests import cast, playing


def soup(html):
    return BeautifulSoup(html, "html.parser")


def send(client, game, phase, move):
    body = {"id": "m1", "phase": phase, "move": move}
    return client.post(reverse("games:first-round-move", args=[game]), body, content_type="application/json").json()


def offered(student):
    return [kit.slug for kit in introductions.offers(student)]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", [slug for slug, kit in catalogue.kits().items() if kit.guided])
def test_anyone_can_play_a_short_round_with_a_tip_at_every_step(client, db, game, seed):
    kit, chance = catalogue.kit(game), Random(seed)
    page = soup(client.get(reverse("games:first-round", args=[game])).text)
    tips = [(tip["data-when"], tip.get("data-with", "#screen")) for tip in page.select("#tips li")]
    steps = 0
    while (phase := page.select_one("#screen")["data-phase"]) != "done":
        assert sum(bool(re.search(when, phase) and page.select(part)) for when, part in tips) == 1, phase
        moves = kit.rules.moves(FirstRound.resume(kit, phase).state, CHILD)
        # The first seed makes no mistakes.
        page = soup(send(client, game, phase, codec.encode_tagged(chance.choice(moves) if seed else moves[0]))["html"])
        steps += 1
        assert steps <= (30 if seed else 6)
    assert "You're ready" in page.text
    assert not Match.objects.exists()
    assert not Event.objects.exists()


def test_a_refused_move_or_a_forged_game_gets_a_message(client):
    phase = soup(client.get(reverse("games:first-round", args=["war"])).text).select_one("#screen")["data-phase"]
    assert send(client, "war", phase, {"kind": "next"})["refused"] == "not-now"
    assert send(client, "war", phase, [])["refused"] == "unknown-move"
    for game, forged in [("war", phase + "x"), ("war", None), ("war", "é\0:\ud800"), ("match", phase)]:
        assert send(client, game, forged, {"kind": "next"})["refused"] == "stale"


def test_a_round_is_offered_until_it_has_been_opened_or_the_game_played(students):
    ada, ben = students[:2]
    assert offered(ada) == ["frax", "capture"]
    for _twice in range(2):
        cast.client_for(ada).get(reverse("games:first-round", args=["frax"]))
    playing.open_table("capture", [ben, Strength.GENTLE])
    assert (offered(ada), offered(ben)) == (["capture"], [])
    assert introductions.export(ada) == ["frax"]


def test_the_game_that_is_coming_up_is_the_one_offered(classroom, students):
    lessons.create(classroom=classroom, game="war")
    assert offered(students[0]) == ["war"]


def test_tips_are_beside_the_table_in_a_childs_first_game_only(students):
    def has_tips(student):
        return bool(soup(cast.client_for(student).get(reverse("games:play")).text).select("#coach"))

    ada, ben, cleo = students[:3]
    introductions.introduce(student=ben, game="war")
    first = playing.open_table("war", [ada, ben], battles=1)
    assert (has_tips(ada), has_tips(ben)) == (True, False)
    assert not playing.play_on(first).is_open
    assert play.load(playing.open_table("war", [ada, cleo]).pk).is_open
    assert (has_tips(ada), has_tips(cleo)) == (False, True)
