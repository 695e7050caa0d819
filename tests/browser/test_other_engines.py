"""A short lesson in Safari's engine and in Firefox: a child's card, War to its end, FRAX, and a turn of Capture."""

from contextlib import suppress

import pytest

from games import play
from tests import playing
from tests.browser.engines import Firefox, Refused, WebKit
from tests.serving import wait_until

SIZES = """return [...document.querySelectorAll(arguments[0])].map((each) => {
  const { left, right, top, bottom } = each.getBoundingClientRect();
  const isInSight = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
  return [each.offsetWidth ?? right - left, each.offsetHeight ?? bottom - top, isInSight];
})"""
# Moves that the test makes itself are pushed to nobody, and coming online makes a page ask.
IS_READY = """window.dispatchEvent(new Event("online"));
  return document.readyState === "complete" && document.querySelector(arguments[0]) !== null"""


class Child:
    def __init__(self, browser, url):
        self.browser, self.url = browser, url

    def until(self, condition, what):
        def holds():
            with suppress(Refused):
                return condition()

        wait_until(holds, what=what)

    def sits_at(self, game, students, **options):
        self.browser.visit("about:blank")
        self.match = playing.open_table(game, students, patience=600, **options)
        self.browser.visit(f"{self.url}/card/{students[0].card_key}/")

    def finds(self, selector):
        self.until(lambda: self.browser.run(IS_READY, selector), selector)

    def sees(self, selector, count, least):
        """That many, all on the screen, and each at least so many pixels wide and high once it has been dealt."""
        self.finds(selector)
        sizes = []

        def have_a_size():
            sizes[:] = self.browser.run(SIZES, selector)
            return len(sizes) == count and all(min(size) >= least and is_in_sight for *size, is_in_sight in sizes)

        self.until(have_a_size, (selector, sizes))

    def moves(self, selector):
        """A page ignores a tap that comes hard on another, so the child taps until the server has the move."""
        self.finds(selector)
        version = play.load(self.match.pk).match.version

        def has_moved():
            return play.load(self.match.pk).match.version > version or self.browser.click(selector)

        self.until(has_moved, f"a move by {selector}")

    def waits_for_classmate(self):
        while 1 in (table := play.load(self.match.pk)).waiting:
            playing.send(self.match, 1)
        return table


@pytest.mark.slow
@pytest.mark.looks
@pytest.mark.parametrize("engine", [WebKit, Firefox])
def test_a_child_plays_a_short_lesson_and_the_cards_have_a_size(engine, server, students, tmp_path_factory):
    with engine.launched(tmp_path_factory.mktemp("home")) as browser:
        ada = Child(browser, server.url)

        ada.sits_at("war", students[:2], with_pictures=True)
        ada.sees(".duel .side .playing-card", 2, least=100)
        assert browser.run("return document.querySelector('.too-old')") is None
        assert browser.run("return [navigator.language, document.documentElement.lang]") == ["en-GB", "en-gb"]
        ada.moves(".duel .card-button")
        ada.waits_for_classmate()
        ada.finds(".why .verdict")
        playing.play_on(ada.match)
        ada.finds(".warm-up.is-over")

        ada.sits_at("frax", students[:2])
        ada.sees(".frax-hand .playing-card", 5, least=60)
        ada.sees(".frax-goal .playing-card", 1, least=60)
        ada.moves(".frax-hand button")
        ada.waits_for_classmate()
        ada.sees(".frax-played .playing-card", 2, least=40)
        playing.play_on(ada.match)
        ada.finds(".frax-end")

        ada.sits_at("capture", students[:2], board="standard")
        ada.waits_for_classmate()
        ada.sees("#board .board-square", 20, least=60)
        ada.moves("button[data-move*='roll']")
        ada.sees(".is-thrown .die", 2, least=40)
