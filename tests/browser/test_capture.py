"""Fraction Capture in a browser. The whole games roll real dice, and hold whatever those show."""

import re
from dataclasses import replace
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from games import play
from games.play.change import changing
from games.rules.capture.board import counts, first_free, read_board
from games.rules.capture.moves import Build, Colour, Roll
from games.rules.capture.solver import best_play
from games.rules.written import Written
from tests import playing
from tests.browser.access import faults, resize
from tests.browser.devices import CHROMEBOOK, TABLET, UPRIGHT_TABLET
from tests.browser.following import catch_up
from tests.games.rules.capture.positions import LoadedDice


def section(page, square, number):
    return page.locator(f"#section-{square}-{number}")


def pressed(page):
    return page.locator('#board [aria-pressed="true"]').evaluate_all("all => all.map(each => each.id.slice(8))")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def at_step(page, step):
    expect(page.locator("capture-table")).to_have_attribute("data-step", step)


def set_board(match, board):
    with changing(match.pk) as change:
        change.table.state = replace(change.table.state, board=read_board(board))
        change.table.clock = replace(change.table.clock, patience=change.table.clock.patience + 1)


@pytest.mark.slow
def test_three_children_play_a_game_by_tapping(devices, students):
    match = playing.open_table("capture", students[:3], patience=600)
    pages = [devices.of(student, size=TABLET, has_touch=True) for student in students[:3]]

    section(pages[2], 9, 5).tap()
    pages[2].reload()
    expect(section(pages[2], 9, 5)).to_have_class(re.compile("is-planned"))

    while not (state := play.load(match.pk).state).ending:
        mover, watcher = pages[state.seat], pages[state.seat - 1]
        button(mover, "Roll").tap()
        at_step(mover, "build")
        dice = play.load(match.pk).state.dice
        expect(watcher.locator(f"#dice-{state.turn} .die").first).to_have_attribute("aria-label", str(dice[0]))
        if best := best_play(state.board, state.seat, dice):
            button(mover, f"Put {best.fraction.top} on top").tap()
            at_step(mover, "colour")
            assert pressed(mover) == []
            for place in best.sections:
                section(mover, *place).tap()
            button(mover, "Done").tap()
            terms = (f"{count}/{state.board[index].parts}" for index, count in counts(best.sections).items())
            told = f"{best.fraction} = {' + '.join(terms)}"
        else:
            # Roll was in the same place, and so soon after it a tap would be half of a double tap.
            button(mover, "I can't move").click()
            told = "Nothing fits."
        for page in pages:
            expect(page.locator(f"#last-{state.turn}")).to_contain_text(told)

    assert not match.events.filter(kind="missed").exists()
    for seat, page in enumerate(pages):
        captured = sum(square.captor == seat for square in state.board)
        expect(page.locator(f".end-board .is-captured.ink-{seat}")).to_have_count(captured)
        expect(page.locator(".capture-players li", has_text="You").locator("b")).to_have_text(str(captured))
        expect(page.locator(".praises")).to_contain_text("You found a best move")


def tab_to(page, target):
    for _ in range(20):
        if page.evaluate("target => document.activeElement.matches(target)", target):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {target}")


def arrow_to(page, target):
    goal = target.bounding_box()
    for _ in range(60):
        here = page.evaluate("document.activeElement.getBoundingClientRect().toJSON()")
        if here["x"] > goal["x"] + goal["width"] - 1 or here["right"] < goal["x"] + 1:
            page.keyboard.press("ArrowLeft" if here["x"] > goal["x"] else "ArrowRight")
        elif abs(here["y"] - goal["y"]) > 1:
            page.keyboard.press("ArrowUp" if here["y"] > goal["y"] else "ArrowDown")
        else:
            break
    expect(target).to_be_focused()


@pytest.mark.slow
def test_a_game_by_keyboard_alone(devices, students):
    match = playing.open_table("capture", students[:2], patience=600)
    page = devices.of(students[0])
    while not (state := play.load(match.pk).state).ending:
        if state.seat == 1:
            playing.play_on(match, until=lambda table: table.state.seat == 0)
            catch_up(page, match)
            continue
        expect(button(page, "Roll")).to_be_focused()
        page.keyboard.press("Enter")
        at_step(page, "build")
        dice = play.load(match.pk).state.dice
        expect(page.locator("#announcer")).to_contain_text(f"The dice show {dice[0]} and {dice[1]}.")
        if best := best_play(state.board, 0, dice):
            tab_to(page, f"#top-{best.fraction.top}")
            page.keyboard.press("Enter")
            expect(page.locator("#board :focus")).to_have_count(1)
            for place in best.sections:
                arrow_to(page, section(page, *place))
                page.keyboard.press("Space")
            page.keyboard.press("Backspace")
            assert len(pressed(page)) == len(best.sections) - 1
            page.keyboard.press("Space")
        tab_to(page, "#done" if best else "#cannot-move")
        page.keyboard.press("Enter")
        expect(page.locator(f"#last-{state.turn}")).to_be_visible()

    assert not match.events.filter(kind="missed", seat=0).exists()
    expect(page.locator(".end-result h2")).to_be_focused()
    assert faults(page, is_game=True) == []


def test_each_refusal_is_explained_in_private_and_tried_again(devices, students):
    match = playing.open_table("capture", students[:2], running_total=True, patience=600)
    set_board(match, "AB AB ... ... B... .... ..... ..... ...... ......")
    playing.send(match, 0, Roll(), chance=LoadedDice(2, 1))
    page, rival = devices.of(students[0]), devices.of(students[1])
    note, rivals_screen = page.locator(".is-miss"), rival.locator("#screen").inner_text()

    button(page, "Put 2 on top").click()
    expect(note).to_contain_text("2/1 = 2, a whole number.")
    expect(note.locator(".wanted rect")).to_have_count(2)
    expect(button(page, "Show me")).to_have_count(0)
    assert faults(page, is_game=True) == []

    button(page, "Put 1 on top").click()
    button(page, "Done").click()
    expect(page.locator("#toast")).to_have_text("Colour some sections first.")
    section(page, 6, 0).click()
    button(page, "Done").click()
    expect(note).to_contain_text("Not enough yet. 1/5 is less than 1/2.")

    section(page, 6, 1).drag_to(section(page, 6, 4))
    page.reload()
    expect(page.locator("#running-total")).to_contain_text("10/10 Too much")
    assert pressed(page) == ["6-0", "6-1", "6-2", "6-3", "6-4"]
    button(page, "Done").click()
    expect(note).to_contain_text("That's too much. 5/5 is more than 1/2.")
    expect(note.locator(".given rect")).to_have_count(5)
    button(page, "Undo").click()
    assert pressed(page) == ["6-0"]

    button(page, "I can't move").click()
    expect(note).to_contain_text("you can move! 1/2 is the same as 2/4.")
    rival.reload()
    assert rival.locator("#screen").inner_text() == rivals_screen

    button(page, "Show me").click()
    expect(page.locator("#tip")).to_contain_text("We played this one for you.")
    expect(rival.locator("#last-1")).to_contain_text("Ada: 1/2 =")
    expect(rival.locator("#tip")).to_have_count(0)
    mistakes = match.events.filter(kind="missed").order_by("number").values_list("data__mistake", flat=True)
    assert list(mistakes) == ["whole-number", "wrong-sum", "wrong-sum", "could-move"]
    assert match.events.get(kind="coloured").data["shown"]


@pytest.mark.slow
def test_the_standard_board_fits_at_its_busiest_and_prints_on_two_pages(devices, students):
    match = playing.open_table("capture", students[:3], board="standard", running_total=True, patience=600)
    page = devices.of(students[0])
    for size in (CHROMEBOOK, TABLET, UPRIGHT_TABLET):
        resize(page, size)
        assert section(page, 19, 0).bounding_box()["width"] >= 44, size

    playing.send(match, 0, Roll(), chance=LoadedDice(5, 2))
    playing.send(match, 0, Build(Written(5, 2)))
    playing.next_timer(match)
    catch_up(page, match)
    expect(page.locator("#help")).to_contain_text("Stuck?")
    assert faults(page, is_game=True) == []

    board = play.load(match.pk).state.board
    for _miss in range(2):
        playing.send(match, 0, Colour(Written(5, 2), first_free(board, dict.fromkeys(range(0, 20, 4), 1))))
    catch_up(page, match)
    expect(button(page, "Show me")).to_be_visible()
    expect(page.locator(".is-miss")).to_contain_text("1/2 + 1/3 + 1/4 + 1/5 + 1/6")
    assert faults(page, is_game=True) == []

    scattered = {16: 5, 17: 1, 18: 1, 19: 1, 4: 1, 5: 1, 8: 1, 9: 1}
    playing.send(match, 0, Colour(Written(5, 2), first_free(board, scattered)))
    playing.send(match, 1, Roll(), chance=LoadedDice(1, 2))
    catch_up(page, match)
    expect(page.locator("#tip")).to_contain_text("with less waste")
    expect(page.locator("#tip .is-wasted")).to_have_count(1)
    assert faults(page, is_game=True) == []

    page.goto("/capture/sheet/")
    assert [len(PdfReader(BytesIO(page.pdf(format=paper))).pages) for paper in ("A4", "Letter")] == [2, 2]
