"""FRAX's Classroom rules in a browser, and the faults of the table that only a browser shows."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from games import play
from games.learn import introductions
from games.rules.frax import moves
from games.rules.game import Strength
from games.rules.questions import Answer
from tests import cast, playing
from tests.browser.access import OVERFLOW, faults, resize
from tests.browser.devices import CHROMEBOOK, TABLET, UPRIGHT_TABLET
from tests.browser.following import catch_up
from tests.browser.test_frax import OVERLAPS, asks, button, own_deck

SMALL_LAPTOP = (1366, 657)


def assert_fits(page, what):
    for size in (UPRIGHT_TABLET, TABLET, SMALL_LAPTOP, CHROMEBOOK):
        resize(page, size)
        assert page.evaluate(OVERFLOW)[:2] == [0, 0], (what, size)
        assert page.evaluate(OVERLAPS) == [], (what, size)


@pytest.mark.slow
def test_a_round_takes_seven_taps_and_help_and_an_opponents_working_fit_and_work_by_keyboard(devices, students):
    deck = own_deck(2, {"1/4": 20}, ["numeral"], {"1": 1})
    players, mistakes = [students[0], Strength.GENTLE, Strength.GENTLE], ["", "add-across"]
    match = playing.open_table("frax", players, rules="classroom", mistakes=mistakes, patience=600, **deck)
    introductions.introduce(student=students[0], game="frax")
    page = devices.of(students[0], size=TABLET)

    page.locator(".frax-hand button").first.click()
    page.get_by_role("button", name="Score").click()
    asks(page, "The others make 2/4. Add your 1/4.")
    for key in ("3", "Next box", "4", "Done"):
        button(page, key).click()
    expect(page.locator("#announcer")).to_contain_text("Right call and right answer!")
    expect(page.locator(".frax-awards")).to_contain_text("Right answer")
    button(page, "Next round").click()
    asks(page, "Pick a card")

    def miss(*after):
        for move in (moves.PlayCard(0), moves.Call(moves.Word.SCORE), Answer("3/8"), *after):
            assert not playing.send(match, 0, move).refusal
        catch_up(page, match)

    miss()
    expect(page.locator("#announcer")).to_contain_text("1/4 + 1/4 = 2/8")
    assert faults(page) == []
    page.get_by_role("button", name="No, it's a mistake").press("Enter")
    expect(page.locator(".frax-checked")).to_contain_text("You caught")
    expect(page.locator(".frax-checked")).to_contain_text("1/4 + 1/4 = 2/4")
    assert_fits(page, "two mistakes worked out")
    playing.send(match, 0)
    miss(moves.Next())

    for move in (moves.PlayCard(0), moves.Call(moves.Word.SCORE)):
        playing.send(match, 0, move)
    catch_up(page, match)
    expect(page.locator("#announcer")).to_contain_text("Keep the bottom, and add the tops")
    assert_fits(page, "help")
    assert faults(page) == []
    page.get_by_role("slider").focus()
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    asks(page, "right?")
    assert play.load(match.pk).state.answer(0).given == "3"


@pytest.mark.slow
def test_a_reload_keeps_a_typed_answer_with_its_own_pair_and_the_goal_picker_outlasts_play(devices, owner, students):
    match = playing.open_table("frax", students[:3], patience=600, **own_deck(3, {"1/4": 20}, ["numeral"], {"1": 1}))
    teacher, page = devices.of(owner, reverse("games:watch", args=[match.pk])), devices.of(students[0])
    teacher.get_by_text("Pick the next goal").click()
    teacher.get_by_label("or your own").fill("2 1/")
    playing.play_on(match, until=lambda table: table.state.stage == "answer")
    expect(teacher.locator(".frax-played")).to_have_count(3)
    teacher.keyboard.type("4")
    expect(teacher.get_by_label("or your own")).to_have_value("2 1/4")

    page.get_by_role("button", name="Score").click()
    page.get_by_role("checkbox").nth(2).check()
    page.get_by_label("Top number").fill("2")
    page.get_by_label("Bottom number").fill("4")
    page.reload()
    expect(page.get_by_role("checkbox").nth(2)).to_be_checked()
    button(page, "Done").click()
    asks(page, "get the total")
    assert play.load(match.pk).state.answer(0).piles == (0, 1, 0)


@pytest.mark.slow
def test_no_name_covers_a_card_at_a_table_of_eight(devices, classroom):
    children = cast.make_students(classroom, 8)
    for child in children[1:]:
        child.display_name = "Maximiliana-Rose"
        child.save()
    match = playing.open_table("frax", children, rules="classroom", deck="hard", patience=600)
    introductions.introduce(student=children[0], game="frax")
    page = devices.of(children[0])
    for stage in ("play", "answer", "result"):
        playing.play_on(match, until=lambda table, stage=stage: table.state.stage == stage)
        catch_up(page, match)
        assert_fits(page, stage)
