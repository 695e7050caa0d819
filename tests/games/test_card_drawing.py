import pytest
from bs4 import BeautifulSoup

from games.rules.decks.cards import Card
from games.templatetags import cards

FACES = [(top, bottom) for bottom in range(2, 13) for top in range(1, bottom)]


def drawn(html):
    return BeautifulSoup(html, "html.parser")


def test_dots_show_every_proper_fraction_up_to_twelfths():
    for top, bottom in FACES:
        dots = drawn(cards.card(f"{top}/{bottom}", "dots")).select("circle")
        assert (sum(dot["fill"] != "#fff" for dot in dots), len(dots)) == (top, bottom)
        assert len({(dot["cx"], dot["cy"]) for dot in dots}) == bottom


def test_a_pizza_keeps_the_cuts_of_the_slices_that_are_gone():
    for top, bottom in FACES:
        on_the_plate, *_, in_the_pizza = drawn(cards.card(f"{top}/{bottom}", "pizza")).select("path")
        assert (in_the_pizza["d"].count("M"), on_the_plate["d"].count("M")) == (top + 1, bottom - top - 1)


@pytest.mark.parametrize(
    ("representation", "words"), [("dots", "5 dots, 3 filled"), ("pizza", "Pizza cut into 5 slices, 3 left")]
)
def test_a_picture_is_described_and_never_named(representation, words):
    html = cards.card(Card.of("3/5", representation))
    assert drawn(html).svg["aria-label"] == words
    assert "3/5" not in html
    assert not drawn(html).text


@pytest.mark.parametrize(("goal", "words"), [("1 1/2", "stop before"), ("1 1/4", "exactly on"), ("1", "past the goal")])
def test_the_proof_lays_the_cards_end_to_end_against_the_goal(goal, words):
    proof = drawn(cards.proof("1/2 + 3/4", goal))
    assert words in proof.svg["aria-label"]
    assert [(each["x"], each["width"]) for each in proof.select(".length")] == [
        ("0.00%", "33.33%"),
        ("33.33%", "50.00%"),
    ]
    assert proof.select_one(".fine-cuts path")["d"].count("M") == 4


def test_a_label_stands_clear_of_the_goals_pole():
    proof = drawn(cards.proof("3/4 + 2/4", "1"))
    assert [each["x"] for each in proof.select(".length-label, .goal-flag")] == ["25.00%", "58.33%", "66.67%"]


def test_a_worked_sum_leaves_out_steps_that_change_nothing():
    assert drawn(cards.worked_sum("1/2 + 3/4")).text == "1/2 + 3/4 = 2/4 + 3/4 = 5/4 = 1 1/4"
    assert drawn(cards.worked_sum("1/4 + 2/4")).text == "1/4 + 2/4 = 3/4"


@pytest.mark.parametrize("wild", ["999999", "1/999999", "0", "999999 999999/999998"])
def test_a_wild_answer_makes_a_small_drawing(wild):
    for html in (cards.bar(wild), cards.compare_bars("1/2 + 1/4", wild), cards.compare_bars(f"{wild} + 1/4", "1")):
        assert len(html) < 8000
