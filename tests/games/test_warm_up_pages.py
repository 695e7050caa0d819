import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from games import play
from games.rules.game import Strength
from games.rules.warm_ups.match.game import Pick, ReadPicture
from games.rules.written import Written
from games.screen import Screen
from tests import cast, playing

WARM_UPS = [
    ("divide-the-dollar", {"rounds": 3}),
    ("divide-the-dollar", {"rounds": 3, "in_fractions": True}),
    ("war", {"battles": 7, "with_pictures": True}),
    ("match", {"pairs": 4, "boards": 1, "face_down": True}),
]


def screen(table, seat):
    return BeautifulSoup(Screen.of(table, seat).render(), "html.parser")


@pytest.mark.parametrize(("game", "options"), WARM_UPS)
def test_every_screen_says_one_short_thing_and_every_step_can_be_replayed(owner, students, game, options):
    match = playing.open_table(game, [students[0], Strength.SHARP], **options)

    def look(table):
        for seat in (0, 1, None):
            (prompt,) = screen(table, seat).select("[data-prompt]")
            assert 0 < len(prompt.text.split()) < 10

    table = playing.play_on(match, until=look)
    look(table)
    assert screen(table, 0).select(".feats li")
    assert not screen(table, None).select(".feats")
    client = cast.client_for(owner)
    for kind, number in dict(match.events.values_list("kind", "number")).items():
        page = BeautifulSoup(
            client.get(reverse("games:replay", args=[match.pk]), {"event": number}).text, "html.parser"
        )
        assert page.select_one(".warm-up-replay p").text.strip(), kind


def test_a_misread_picture_is_explained_to_that_child_only(students):
    match = playing.open_table("match", students[:2], level="easy")
    cards = play.load(match.pk).state.cards
    place, card = next((at, card) for at, card in enumerate(cards) if card.is_picture)
    picked = playing.send(match, 0, Pick(place)).table
    misread = playing.send(match, 0, ReadPicture(Written(card.top, card.bottom - card.top))).table
    assert "The bottom number counts all" in screen(misread, 0).text
    assert screen(misread, 1) == screen(picked, 1)
