"""FRAX and its deck builder in a browser."""

import re
from dataclasses import replace
from io import BytesIO

import pytest
from django.urls import reverse
from playwright.sync_api import expect
from pypdf import PdfReader

from games import history, play
from games.models import Match, SavedDeck
from games.play.change import changing
from games.rules.decks import recipes
from games.rules.decks.deck import Deck
from games.rules.frax import events, moves
from games.rules.game import Strength
from games.rules.written import Written
from tests import cast, playing
from tests.browser.access import OVERFLOW, faults, resize
from tests.browser.devices import CHROMEBOOK, PHONE, TABLET, UPRIGHT_TABLET
from tests.browser.following import away

OVERLAPS = """() => {
  const boxes = [...document.querySelectorAll(".frax-table .playing-card, .frax-name, .frax-scores > *, .frax-prompt")]
    .map((node) => [node.getAttribute("aria-label") ?? node.textContent, node.getBoundingClientRect()]);
  const meet = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 2;
  return boxes.flatMap(([a, one], at) => boxes.slice(at + 1).filter(([, two]) => meet(one, two)).map(([b]) => [a, b]));
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def asks(page, words):
    expect(page.locator("#game [data-prompt]")).to_contain_text(words)


def type_answer(page, text):
    """Into whichever box has the focus, as a child without a mouse would. A space moves a whole number to its box."""
    page.keyboard.type(f"{text} " if text.isdigit() else text)
    page.keyboard.press("Enter")


def own_deck(players, faces, representations, goals):
    return {"deck": "recipe", "recipe": recipes.write(Deck.dealt_evenly(players, faces, representations, goals))}


def assert_fits(page, what, may_scroll=(PHONE,)):
    for size in (PHONE, UPRIGHT_TABLET, TABLET, CHROMEBOOK):
        resize(page, size)
        sideways, down, _culprit = page.evaluate(OVERFLOW)
        assert (sideways, down * (size not in may_scroll)) == (0, 0), (what, size)
        assert page.evaluate(OVERLAPS) == [], (what, size)


def test_a_turn_based_game_with_a_mistake_a_guided_sum_and_the_teachers_controls(devices, owner, students):
    deck = own_deck(3, {"3/4": 30}, ["pizza"], {"3": 1})
    players = [*students[:2], Strength.SHARP]
    match = playing.open_table("frax", players, play="turn-based", rounds=3, patience=600, **deck)
    ada, ben = (devices.of(student) for student in students[:2])
    teacher = devices.of(owner, reverse("games:watch", args=[match.pk]))
    teacher.get_by_text("Pick the next goal").click()
    teacher.get_by_label("or your own").fill("2 1/4")
    button(teacher, "Use it").click()
    expect(teacher.locator("#next-goal summary")).to_contain_text("Next goal")
    teacher.get_by_text("Fraction bars for one child").click()
    button(teacher, "Ben").click()
    expect(ben.locator(".frax-hand .fraction-bar")).to_have_count(5)
    expect(ada.locator(".fraction-bar")).to_have_count(0)

    asks(ben, "It's Ada's turn")
    ada.locator(".frax-hand button").first.press("Enter")
    asks(ben, "Your turn")
    expect(ben.locator("#seat-0 .frax-played .fraction-bar")).to_be_visible()
    expect(ben.locator("#announcer")).to_contain_text("Ada played: Pizza cut into 4 slices, 3 left")
    ben.locator(".frax-hand button").first.click()

    asks(ada, "Score or fail")
    ada.get_by_role("button", name="Score").press("Enter")
    asks(ada, "What fraction")
    type_answer(ada, "3/4")
    asks(ada, "tap other cards")
    ada.get_by_role("checkbox").nth(2).check()
    ada.get_by_label("Top number").focus()
    type_answer(ada, "6/8")
    asks(ada, "get the total")
    expect(ada.locator(".frax-question")).to_have_text(re.compile(r"6/8\s+\+\s+3/4"))
    type_answer(ada, "9/12")
    asks(ada, "wait for the others")

    button(ben, "I'm not sure").click()
    for prompt, digit in (("marked bar", "3"), ("in all", "9")):
        asks(ben, prompt)
        button(ben, digit).click()
        button(ben, "Done").click()
    expect(ada.locator(".has-lesson")).to_contain_text("3/4 + 3/4 = 6/4")
    expect(ben.locator(".frax-review")).to_contain_text("Well worked out")
    for page in (ada, ben):
        expect(page.locator(".frax-result > h2")).to_contain_text("It scores")
        button(page, "Next round").click()

    expect(ada.get_by_role("img", name="Goal: 2 1/4")).to_be_visible()
    asks(ada, "It's Ben's turn")
    playing.play_on(match, choose=lambda table, seat, chance: table.rules.moves(table.state, seat)[0])
    ada.reload()
    expect(ada.locator(".frax-feats")).to_contain_text("2 totals spot on")
    joined = next(step.event for step in history.replay(match) if isinstance(step.event, events.Joined))
    assert (joined.piles, str(joined.total)) == ((0, 2), "6/8")


@pytest.mark.slow
def test_every_screen_of_a_table_of_eight_fits_and_is_accessible(devices, classroom):
    children = cast.make_students(classroom, 8)
    children[4].given_name = "Maximiliana-Rose"
    children[4].save()
    deck = own_deck(8, {"5/6": 20, "3/5": 20, "1/4": 20}, ["pizza", "dots"], {"4 11/12": 1})
    match = playing.open_table("frax", children, rounds=1, bonus="race", patience=600, **deck)
    play.submit_as_teacher(match_id=match.pk, move_id="bars", move={"kind": "show-bars", "seat": 0, "on": True})
    page = devices.of(children[0])

    def state():
        return play.load(match.pk).state

    def check(prompt):
        with changing(match.pk) as change:
            change.table.clock = replace(change.table.clock, offered_help=(0,))
        page.reload()
        asks(page, prompt)
        assert_fits(page, prompt)
        assert faults(page) == []

    def finish(stage, move=None):
        while state().stage == stage and state().waiting:
            playing.send(match, state().waiting[0], move)

    check("Pick a card")
    finish("play")
    check("Score or fail")
    playing.send(match, 0)
    check("What fraction")
    while None in state().answer(0).values:
        playing.send(match, 0)
    playing.send(match, 0, moves.Join(0, 1, Written(47, 60, 12)))
    check("Add these two")
    while 0 in state().waiting:
        playing.send(match, 0)
    playing.send(match, 1, moves.NotSure())
    ada, page = page, devices.of(children[1])
    check("in all")
    page = ada
    playing.send(match, 1, moves.Next())
    for seat in state().waiting:
        playing.send(match, seat, moves.NotSure())
    finish("answer", moves.Next())
    check("See the scores")
    finish("result")
    check(re.compile("win|Well played"))


@pytest.mark.slow
def test_calling_and_adding_fit_every_smaller_table_and_a_table_of_four_fits_a_phone(devices, students):
    page = devices.of(students[0])
    for size in range(2, 8):
        with away(page):
            match = playing.open_table("frax", [students[0], *[Strength.GENTLE] * (size - 1)])
        for prompt in ("Score or fail", "Add these two"):
            playing.send(match, 0)
            page.reload()
            asks(page, prompt)
            assert_fits(page, (prompt, size), may_scroll=[PHONE] * (size > 4))


@pytest.mark.slow
def test_a_teacher_builds_saves_prints_and_assigns_a_deck(devices, owner, students):
    page = devices.of(owner, reverse("games:decks"))
    page.get_by_role("link", name="Build a deck").click()
    expect(page.locator("#forecast")).to_contain_text("Scores like Easy")
    page.get_by_label("Players").select_option("8")
    expect(page.locator("#forecast")).to_contain_text("The goals are low")
    page.get_by_label("Players").select_option("4")
    page.get_by_label("Another fraction").fill("7/8")
    page.keyboard.press("Enter")
    expect(page.get_by_label("How many of 7/8")).to_have_value("2")
    page.get_by_label("How many of 7/8").fill("60")
    expect(page.locator("#forecast")).to_contain_text("Most cards are over a half")
    resize(page, UPRIGHT_TABLET)
    page.get_by_label("Players").scroll_into_view_if_needed()
    expect(page.locator("#any-card")).to_be_in_viewport()
    page.get_by_label("Aim for").select_option("medium")
    page.get_by_role("button", name="Balance this deck").click()
    expect(page.locator(".proposal")).to_be_focused()
    assert faults(page) == []
    page.get_by_role("button", name="Make these changes").click()
    expect(page.locator("#forecast")).to_contain_text("Scores like Medium")
    page.get_by_label("Name").fill("Eighths")
    button(page, "Save").click()
    expect(page.get_by_role("heading", name="Eighths")).to_be_visible()
    assert faults(page) == []

    page.get_by_role("link", name="Print", exact=True).first.click()
    expect(page.locator(".frax-rules")).to_be_visible()
    for paper in ("Letter", "A4"):
        assert len(PdfReader(BytesIO(page.pdf(format=paper))).pages) == 1 + page.locator(".card-sheet").count()

    page.goto(reverse("games:decks"))
    page.get_by_role("link", name="Play with").click()
    child = devices.of(students[0])
    button(page, "Open the lobby").click()
    button(page, "Start").click()
    asks(child, "Pick a card")
    table = play.load(Match.objects.get().pk)
    assert table.state.deck == recipes.read(SavedDeck.objects.get().recipe).fitted(table.state.size)
