"""Motion, sounds, reading aloud and tips. With no voice or speaker here, the tests listen at the browser's API."""

import re

import pytest
from django.db import transaction
from playwright.sync_api import expect

from games import lessons, play
from games.rules.capture.moves import Build, Colour, Roll
from games.rules.capture.solver import best_play
from tests import playing
from tests.browser import access
from tests.browser.following import away, catch_up
from tests.games.rules.capture.positions import LoadedDice

LISTEN = """
  window.notes = 0;
  window.said = [];
  window.moved = [];
  OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => notes++;
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  speechSynthesis.getVoices = () => [
    { name: "cloud", lang: "en-GB", localService: false, default: true },
    { name: "own", lang: "en-GB", localService: true },
  ];
  speechSynthesis.speak = ({ text, voice }) => said.push(`${voice.name}: ${text}`);
  addEventListener("animationstart", ({ target, animationName }) => {
    const { animationDuration, animationDelay } = getComputedStyle(target);
    moved.push([animationName, parseFloat(animationDuration) + parseFloat(animationDelay)]);
  });
"""
# An animation is told of only once it has a start time and its delay is over, which can take any number of frames.
UNTIL_STILL = """async () => {
  const ending = document.getAnimations().filter(({ effect }) => effect.getComputedTiming().endTime < Infinity);
  await Promise.allSettled(ending.map(({ finished }) => finished));
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}"""


def listening(devices, student, path="/play/", **options):
    page = devices.of(student, "/healthz", **options)
    page.add_init_script(LISTEN)
    page.goto(path)
    return page


def choose(page, aid):
    page.get_by_role("button", name="How to play").click()
    page.get_by_label(aid).check()
    page.get_by_role("button", name="Close").click()


@pytest.mark.slow
def test_cards_the_proof_dice_and_captures_move_briefly_unless_motion_is_reduced(devices, students):
    pages = [listening(devices, students[0], reduced_motion="no-preference"), listening(devices, students[1])]
    lively, calm = moved = {}, {}

    def watch(match):
        for page, seen in zip(pages, moved, strict=True):
            catch_up(page, match)
            page.evaluate(UNTIL_STILL)
            seen.update(page.evaluate("moved"))

    def open_table(game):
        with away(*pages):
            match = playing.open_table(game, students[:2], patience=600)
        watch(match)
        return match

    match = open_table("frax")
    for stage in ("answer", "result"):
        playing.play_on(match, until=lambda table, stage=stage: table.state.stage == stage)
        watch(match)
    match = open_table("capture")
    playing.send(match, 0, Roll(), chance=LoadedDice(5, 2))
    watch(match)
    best = best_play(play.load(match.pk).state.board, 0, (5, 2))
    playing.send(match, 0, Build(best.fraction))
    playing.send(match, 0, Colour(best.fraction, best.sections))
    watch(match)

    assert {"frax-deal", "frax-turn-over", "length-arrives", "capture-throw", "capture-stamp"} <= lively.keys()
    assert max(lively.values()) <= 2.5
    assert not any(calm.values())


@pytest.mark.slow
def test_sounds_and_the_voice_are_off_until_that_child_turns_them_on(devices, students):
    match = playing.open_table("war", students[:2], patience=600, with_pictures=True)
    page = listening(devices, students[0])

    def next_battle():
        battle = play.load(match.pk).standing.round
        page.evaluate("notes = said.length = 0")
        with transaction.atomic():  # or a poll might show the page a step on the way
            playing.play_on(match, until=lambda table: table.standing.round > battle)
        catch_up(page, match)
        return page.evaluate("[notes > 0, said]")

    page.locator("[data-prompt]").click()
    assert next_battle() == [False, []]
    choose(page, "Play sounds")
    assert next_battle() == [True, []]

    choose(page, "Read every step aloud")
    page.reload()
    page.locator("[data-prompt]").click()
    has_sound, (battle, *_) = next_battle()
    assert has_sound
    assert re.fullmatch(r"own: Battle 4: [^/]+ against [^/]+\.", battle)
    page.evaluate("said.length = 0")
    page.get_by_role("button", name="Read this to me").click()
    assert page.evaluate("said") == [battle, "own: Which card is larger?"]

    # The next child at the same device.
    page.goto("/healthz")
    page.goto(f"/card/{students[1].card_key}/")
    page.locator("[data-prompt]").click()
    assert next_battle() == [False, []]


@pytest.mark.slow
def test_a_learn_page_is_read_aloud_tried_and_printed(devices, students):
    page = listening(devices, students[0], "/learn/adding-like/")
    page.get_by_role("button", name="Read to me").click()
    said = " ".join(page.evaluate("said"))
    assert said.startswith("own: Adding: same bottom number")
    assert re.search(r"\d (fifths|quarters|sixths|eighths)", said)
    assert "/" not in said

    question = page.locator("form.try:visible")
    for answer, feedback in [("3/8", "Adding the bottom numbers"), ("3/4", "Yes!")]:
        for box, number in zip(("Top number", "Bottom number"), answer.split("/"), strict=True):
            question.get_by_label(box).fill(number)
        page.keyboard.press("Enter")
        expect(question.get_by_role("status")).to_contain_text(feedback)
    question.get_by_role("button", name="Another one").press("Enter")
    expect(question.locator("h3")).to_be_focused()
    expect(question).to_contain_text("2 of 5")

    page.emulate_media(media="print")
    expect(question).to_have_count(5)
    expect(page.locator("button:visible")).to_have_count(0)


@pytest.mark.slow
def test_a_guided_first_round_is_offered_once_and_has_a_tip_at_each_step(devices, classroom, students):
    lessons.create(classroom=classroom, game="war")
    page = devices.of(students[0])
    page.get_by_role("link", name="New to FRAX War?").click()
    expect(page.locator("#coach")).to_contain_text("Tap the card that is worth more")
    page.get_by_role("button", name="Equal").click()
    expect(page.locator("#coach")).to_contain_text("The larger card takes both")
    page.get_by_role("button", name="Next").click()
    expect(page.get_by_role("link", name="Done")).to_be_focused()
    assert access.faults(page, is_game=True) == []
    page.keyboard.press("Enter")
    expect(page.locator("[data-prompt]")).to_contain_text("FRAX War starts soon")
    expect(page.get_by_role("link", name="New to")).to_have_count(0)


@pytest.mark.slow
def test_captures_guided_round_ends_with_its_move_in_sight_and_announced(devices):
    page = devices.new()
    page.goto("/learn/capture/first-round/")
    page.get_by_role("button", name="Roll").click()
    page.get_by_role("button", name="Put 3 on top").click()
    expect(page.locator("#coach")).to_contain_text("Tap sections")
    for section in page.locator(".cut-2 button").all()[:3]:
        section.click()
    page.get_by_role("button", name="Done").click()
    expect(page.locator("#announcer")).to_contain_text("1 square captured!")
    for size in access.WITHOUT_SCROLLING:
        access.resize(page, size)
        move, panel = (page.locator(each).bounding_box() for each in ("#capture-play", ".veil .panel"))
        assert move["x"] + move["width"] <= panel["x"] or move["y"] + move["height"] <= panel["y"], size
