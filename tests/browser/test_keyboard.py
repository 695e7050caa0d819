"""Whole games with no pointer, listening to what a screen reader is told. Capture's board has a test of its own."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from analytics.simulation import Child
from analytics.simulation.table import next_move
from games.rules import codec
from tests import playing
from tests.browser.following import away, catch_up

TABLES = {
    "frax": [
        (3, {"deck": "starter", "representation": "dots", "rounds": 2}),
        (2, {"rounds": 2, "play": "turn-based", "totals": "one-go"}),
        (2, {"rounds": 2, "rules": "classroom"}),
    ],
    "divide-the-dollar": [(2, {"rounds": 2}), (2, {"rounds": 1, "in_fractions": True})],
    "war": [(2, {"battles": 4, "with_pictures": True})],
    "match": [(2, {"pairs": 4, "boards": 1})],
}

FOCUS = """(target) => {
  const { outlineStyle, outlineWidth } = getComputedStyle(document.activeElement);
  return [document.activeElement.matches(target), outlineStyle !== "none" && parseFloat(outlineWidth) >= 2];
}"""


def tab_to(page, target):
    for _ in range(30):
        is_there, is_ringed = page.evaluate(FOCUS, target)
        if is_there:
            assert is_ringed, f"The focus on {target} can't be seen"
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {target}")


def key_in(page, move):
    """`move` is as a page would send it."""
    button = f"button[data-move='{json.dumps(move, separators=(',', ':'))}']"
    if page.locator(button).count():
        tab_to(page, button)
    elif move["kind"] == "bid":
        tab_to(page, "[type=range]")
        for _ in range(abs(move["cents"] - 50)):
            page.keyboard.press("ArrowRight" if move["cents"] > 50 else "ArrowLeft")
    else:
        if move["kind"] == "join" and page.locator("[data-pile]").count():
            for pile in (move["first"], move["second"]):
                tab_to(page, f"[data-pile='{pile}']")
                page.keyboard.press("Space")
            tab_to(page, "[data-box=top]")
        expect(page.locator("[data-box=top]")).to_be_focused()
        typed = str(move.get("answer") or move.get("total") or move.get("reading") or move["parts"])
        page.keyboard.type(f"{typed} " if move.keys() & {"total", "answer"} and typed.isdigit() else typed)
    page.keyboard.press("Enter")


def play_by_keyboard(page, match):
    """Gives all that was announced."""
    chance, heard = Random(2), []
    while True:
        table = playing.play_on(match, choose=carefully, until=lambda table: 0 in table.waiting)
        catch_up(page, match)
        expect(page.locator("#table :focus")).to_have_count(1)
        heard.append(page.locator("#announcer").text_content())
        if not table.is_open:
            return heard
        move = next_move(Child(slips=0, unsure=table.standing.round == 2), table, 0, chance)
        before = page.locator("#screen").get_attribute("data-phase")
        with page.expect_response("**/move/"):
            key_in(page, codec.encode_tagged(move))
        expect(page.locator("#screen")).not_to_have_attribute("data-phase", before)
        heard.append(page.locator("#announcer").text_content())
        # What was keyed in is the move that was meant. A deal may follow it.
        meant = table.rules.decide(table.state, 0, move, Random(0))[0]
        assert match.events.get(number=table.match.last_event + 1).data == codec.encode(meant)


def carefully(table, seat, chance):
    return next_move(Child(slips=0), table, seat, chance)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "told"),
    [
        (
            "frax",
            ["The goal is", "Ben played:", "Your turn!", "The cards are:", "dots, \\d filled", "It scores!|Too much!"],
        ),
        ("divide-the-dollar", ["How much", "The bids are \\d+ cents and", "You called it!", "You made \\d right call"]),
        ("war", ["Battle 1: .* against", "filled|left", "You take them!|Ben takes", "You compared"]),
        ("match", ["Pick a card", "Card \\d: .*(filled|left)", "Ben is looking", "A pair!", "You judged"]),
    ],
)
def test_a_game_by_keyboard_alone_with_turns_and_results_announced(devices, students, game, told):
    page, heard = devices.of(students[0]), []
    for size, options in TABLES[game]:
        with away(page):
            match = playing.open_table(game, students[:size], patience=600, **options)
        heard += play_by_keyboard(page, match)
        assert re.search("win|tie|Well played", heard[-1])
        tab_to(page, "#after-game button")
    assert [words for words in told if not any(re.search(words, line) for line in heard)] == []
    assert "You stuck with it" not in heard[-1]
