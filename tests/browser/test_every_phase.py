"""Whole games with seeded moves, right and wrong. Each screen that shows something new is put before the browser."""

import re
from pathlib import Path

import pytest
from django.template.autoreload import reset_loaders
from django.test.signals import template_rendered
from django.utils import translation
from playwright.sync_api import expect

from analytics.simulation import Child
from analytics.simulation.table import next_move
from classrooms import languages
from games import catalogue, play
from games.screen import Screen
from tests import cast, playing
from tests.browser import access
from tests.browser.following import away, catch_up
from tests.serving import PROJECT

# The table's size and options. The first of each game is also the children's first, so it has the strip of tips.
TABLES = {
    "frax": [
        (8, {"deck": "hard", "rounds": 3}),
        (3, {"deck": "medium", "rounds": 3, "play": "turn-based", "totals": "one-go", "bonus": "race"}),
        (4, {"deck": "hard", "rounds": 4, "rules": "classroom"}),
    ],
    "capture": [(3, {"board": "standard", "running_total": True})],
    "divide-the-dollar": [(2, {"rounds": 4}), (2, {"rounds": 2, "in_fractions": True})],
    "war": [(2, {"battles": 8, "with_pictures": True, "level": "hard"})],
    "match": [(2, {"pairs": 8, "boards": 1, "level": "hard"}), (1, {"pairs": 4, "boards": 1, "face_down": True})],
    "check-up": [(1, {"grade": 5}), (1, {"grade": 4}), (1, {"grade": 3, "skills": ["number-line"], "quiz": True})],
    "learn-page": [(1, {}), (1, {"page": "adding-unlike"})],
}
# Templates in a game's folder that no child's screen uses.
NOT_AT_THE_TABLE = {"picture", "replay", "teacher", "sheet"}
pytestmark = pytest.mark.looks
LANGUAGES = ["en-gb", pytest.param("es", marks=pytest.mark.slow)]


def erratically(table, seat, chance):
    """The first seat, which has the browser, is right, then unsure, then wrong, then does anything at all.

    The other seats keep the game short.
    """
    number = table.standing.round if seat == 0 else 1
    if (number > 3 or table.standing.rounds == 1) and seat == 0 and chance.random() < 0.5:
        return playing.at_random(table, seat, chance)
    child = Child("overfills counts-sections", uses=number > 1, slips=0, unsure=number == 2, guesses=number == 3)
    return next_move(child, table, seat, chance)


def features(table):
    """The templates that draw the first seat's screen, and its kind of phase with the moves and panels on offer."""
    found, screen = set(), Screen.of(table, 0)

    def note(template, **_):
        found.add(template.name)

    template_rendered.connect(note)
    html = screen.render()
    template_rendered.disconnect(note)
    phase = " ".join(re.findall("[a-z]+", screen.phase))
    moves = frozenset(re.findall("kind&quot;:&quot;([a-z-]+)", html))
    drawings = tuple(html.count(name) for name in ("panel", "number-line"))
    drawings += tuple(re.findall('data-kind="([a-z]+)', html))
    return found | {(phase, moves, drawings, screen.offered_help)}


class Tour:
    def __init__(self, page):
        self.page, self.seen, self.faults = page, set(), []

    def look(self, table):
        if (shown := features(table)) - self.seen:
            self.seen |= shown
            catch_up(self.page, table.match)
            self.check(f"{len(table.sitters)} players, {table.rules.phase(table.state, 0)}")

    def check(self, where):
        self.faults += [f"{where}: {fault}" for fault in access.faults(self.page, is_game=True)]


@pytest.mark.slow
@pytest.mark.parametrize("game", catalogue.kits())
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_phase_is_accessible_and_fits(devices, classroom, language, game):
    reset_loaders()  # a part remembered from another test would not be seen being drawn
    children = cast.make_students(classroom, 8)
    languages.choose_for_child(student=children[0], language=language)
    tour = Tour(devices.of(children[0]))
    expect(tour.page.locator("html")).to_have_attribute("lang", language, ignore_case=True)
    for size, options in TABLES[game]:
        with away(tour.page):
            match = playing.open_table(game, children[:size], patience=600, **options)
        tour.look(playing.play_on(match, choose=erratically, until=tour.look))
    assert not tour.faults, "\n".join(tour.faults)
    templates = {f"games/{game}/{path.name}" for path in (PROJECT / "templates/games" / game).glob("*.html")}
    assert {Path(name).stem for name in templates - tour.seen} <= NOT_AT_THE_TABLE


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_what_is_laid_over_a_table_is_accessible_and_announced(devices, students, language):
    languages.choose_for_child(student=students[0], language=language)
    match = playing.open_table("frax", students[:2], patience=600)
    tour = Tour(page := devices.of(students[0]))

    def translated(words):
        with translation.override(language):
            return translation.gettext(words)

    def check(words):
        catch_up(page, match)
        expect(page.locator("#announcer")).to_contain_text(translated(words))
        tour.check(words)

    page.get_by_role("button", name=translated("How to play")).click()
    check("Pick a card. Together, don't pass the goal!")
    page.keyboard.press("Escape")
    playing.send(match, 0)
    playing.play_on(match, until=lambda table: table.state.stage == "answer")
    while 1 in play.load(match.pk).waiting:
        playing.send(match, 1)
    playing.next_timer(match)
    check("Stuck? That button helps, and costs nothing.")
    play.pause(match_id=match.pk)
    check("Eyes on your teacher")
    expect(page.locator("#coach p")).to_be_empty()
    play.resume(match_id=match.pk)
    play.put_in_stand_in(match_id=match.pk, student_id=students[0].pk)
    check("A robot is keeping your seat.")
    play.close(match_id=match.pk)
    check("That's all for this game.")
    assert not tour.faults, "\n".join(tour.faults)
