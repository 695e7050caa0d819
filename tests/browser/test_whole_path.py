"""From a server that nobody has used to a report, by clicks alone."""

import re
from fractions import Fraction
from random import Random

import pytest
from playwright.sync_api import expect

from analytics.simulation import Child, next_move
from games import play
from games.models import Match
from games.rules.capture.moves import Colour
from games.rules.capture.review import review_move
from games.rules.capture.solver import Play
from games.rules.written import Written
from tests import cast, serving
from tests.browser.devices import TABLET

NAMES = ["Ada", "Ben", "Cleo", "Dev"]
ADDS_ACROSS, OVERFILLS, ALWAYS_RIGHT = "Ada", "Ben", "Cleo"
ROUNDS = 9


def press(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name, exact=True)).first.click()


def first_teacher(devices, server):
    link = serving.wait_until(lambda: re.search(r"/teacher/welcome/\S+", server.output()))[0]
    page = devices.new()
    page.goto(link)
    typed = {"name": "Ms Rivera", "email": "rivera@example.org", "password": cast.PASSWORD, "again": cast.PASSWORD}
    for field, text in typed.items():
        page.fill(f"[name={field}]", text)
    page.keyboard.press("Enter")
    return page


def make_class(teacher):
    """Gives the class code, and each child's pictures as their card shows them."""
    expect(teacher.get_by_role("heading", name="New class")).to_be_visible()
    teacher.fill("[name=name]", "Year 5 Otters")
    press(teacher, "Create class")
    teacher.fill("[name=pasted]", "\n".join(f"{name} Okafor" for name in NAMES))
    press(teacher, "Preview")
    press(teacher, "Confirm")
    expect(teacher.locator(".password")).to_have_count(len(NAMES))
    pictures = {name: teacher.locator("tr", has_text=name).locator(".password li").all_inner_texts() for name in NAMES}
    return teacher.inner_text("#class-code"), pictures


def sign_in(devices, code, name, pictures):
    page = devices.new(TABLET)
    page.goto("/")
    page.fill("#code", code.lower())
    page.keyboard.press("Enter")
    press(page, name)
    page.wait_for_url("**/pictures/")
    for picture in pictures:
        page.get_by_role("button", name=picture.strip(), exact=True).click()
    expect(page.locator(".who")).to_have_text(name)
    return page


def choose_game(teacher, game, **options):
    teacher.check(f"[name=game][value={game}]")
    expect(teacher.locator("#game-options h2")).to_have_text(re.compile(game, re.I))
    teacher.get_by_text("More options").click()
    for name, value in options.items():
        field = teacher.locator(f"[name$={name}]")
        field.fill(str(value)) if isinstance(value, int) else field.select_option(value)


def shown_on(cards):
    """Tops and bottoms, read from numerals and from the descriptions of pictures."""
    for label in cards.evaluate_all("all => all.map(card => card.getAttribute('aria-label'))"):
        yield tuple(sorted(map(int, re.findall(r"\d+", label))))


def answer_step(page, name):
    """From what the page shows. One child adds across whenever there is a sum to add."""
    kind = page.locator("form.question").get_attribute("data-kind")
    terms = page.locator(".question-prompt .fraction" if kind == "place" else ".question-term .fraction")
    numbers = [Written.parse(each).improper for each in terms.all_text_contents()]
    if kind == "place":
        page.get_by_role("slider").fill(str(numbers[0].top))
    else:
        first, *others = (each.value for each in numbers)
        top, bottom = (first + sum(others) if kind == "sum" else first - sum(others)).as_integer_ratio()
        if name == ADDS_ACROSS:
            top, bottom = sum(each.top for each in numbers), sum(each.bottom for each in numbers)
        page.get_by_label("Top number").fill(str(top))
        page.get_by_label("Bottom number").fill(str(bottom))
    press(page, "Done")


def play_frax_round(pages):
    for page in pages.values():
        page.locator(".frax-hand button:enabled").first.click()
    for name, page in pages.items():
        expect(page.locator(".frax-played")).to_have_count(len(pages))
        cards = list(shown_on(page.locator(".frax-played .playing-card")))
        goal = page.locator(".frax-goal .playing-card").get_attribute("aria-label").removeprefix("Goal: ")
        scores = sum(Fraction(*card) for card in cards) <= sum(map(Fraction, goal.split()))
        press(page, re.compile("^Score" if scores != (name == ADDS_ACROSS) else "^Fail"))
        answer_step(page, name)
    expect(pages[ALWAYS_RIGHT].locator(".frax-review")).to_contain_text("Right call and right answer")
    for page in pages.values():
        press(page, re.compile("Next round|See the scores"))


def play_capture(match, pages):
    """The simulated children decide, and their pages do the rest. Gives each colouring's child, and its review."""
    while (table := play.load(match.pk)).is_open:
        seat, turn = table.state.seat, table.state.turn
        name = table.sitters[seat].name
        page = pages[name]
        page.click("#roll")
        expect(page.locator("capture-table")).to_have_attribute("data-step", "build")
        child = Child("overfills" if name == OVERFILLS else "", uses=1, slips=0)
        move = next_move(child, rolled := play.load(match.pk), seat, Random(turn))
        if isinstance(move, Colour):
            yield name, review_move(rolled.state.board, seat, Play(move.fraction, move.sections))
            page.click(f"#top-{move.fraction.top}")
            expect(page.locator("capture-table")).to_have_attribute("data-step", "colour")
            for square, section in move.sections:
                page.click(f"#section-{square}-{section}")
        page.click("#done" if isinstance(move, Colour) else "#cannot-move")
        for sitter in table.sitters:
            expect(pages[sitter.name].locator(f"#last-{turn}")).to_be_visible()


@pytest.mark.slow
def test_a_class_plays_both_games_and_the_teacher_reads_what_went_wrong(devices, server):
    teacher = first_teacher(devices, server)
    code, pictures = make_class(teacher)
    press(teacher, "Start a session")
    choose_game(teacher, "frax", deck="easy", rounds=ROUNDS, patience=600)
    press(teacher, "Open the lobby")
    pages = {name: sign_in(devices, code, name, pictures[name]) for name in NAMES}
    press(teacher, re.compile("^Start"))

    for number in range(1, ROUNDS + 1):
        for page in pages.values():
            expect(page.locator("#round")).to_have_text(f"Round {number} of {ROUNDS}")
        if number == 2:
            hand = list(shown_on(pages["Dev"].locator(".frax-hand .playing-card")))
            pages["Dev"].reload()
            assert list(shown_on(pages["Dev"].locator(".frax-hand .playing-card"))) == hand
        play_frax_round(pages)
    for page in pages.values():
        expect(page.locator("#frax-end")).to_be_visible()

    press(teacher, "Next activity")
    choose_game(teacher, "capture", board="short")
    press(teacher, "Start it now")
    for page in pages.values():
        expect(page.locator("capture-table")).to_be_visible()
    colourings = [each for match in Match.objects.filter(game="capture") for each in play_capture(match, pages)]

    teacher.locator(".tabs").get_by_role("link", name="Report").click()
    serving.wait_until(lambda: teacher.reload() and "is behind" not in teacher.inner_text("main"), what="the worker")
    rows = {name: teacher.locator("#grid tbody tr", has_text=name) for name in NAMES}
    expect(rows[ADDS_ACROSS].locator(".finding")).to_contain_text(re.compile("adds (the )?tops and", re.I))
    expect(rows[ALWAYS_RIGHT].locator(".finding")).to_have_count(0)
    calls, waste = rows[ALWAYS_RIGHT].locator("td").all()[-2:]
    expect(calls).to_have_text(f"0 of {ROUNDS}")
    expect(waste).to_have_text(re.compile(r"^0 of [1-9]"))
    wasteful = [bool(review.avoidable_waste) for name, review in colourings if name == OVERFILLS]
    assert any(wasteful), "The seeded dice must give a chance to overfill"
    expect(rows[OVERFILLS].locator("td").last).to_have_text(f"{sum(wasteful)} of {len(wasteful)}")
    rows[ADDS_ACROSS].get_by_role("link", name="replay").click()
    expect(teacher).to_have_url(re.compile(r"/replay/\?event="))
    expect(teacher.locator("main")).to_contain_text(ADDS_ACROSS)
