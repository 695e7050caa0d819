import pytest
from playwright.sync_api import expect

from games import play
from tests import playing
from tests.browser.devices import TABLET


def by_touch(page, question):
    answer = question.right_answer
    if question.kind == "place":
        expect(page.locator("#tap-cover")).to_have_count(0)
        box = page.locator(".marked-line").bounding_box()
        # A finger is never quite on the mark.
        along = int(answer) / (len(question.choices) - 1)
        page.touchscreen.tap(box["x"] + along * box["width"] - 9, box["y"] + box["height"] / 2)
    elif question.kind == "colour":
        for square, count in zip(page.locator(".board-square").all(), answer.split(), strict=True):
            for section in square.get_by_role("checkbox").all()[: int(count)]:
                section.tap()
    else:
        page.locator(f"[value={answer}]").tap()
    page.get_by_role("button", name="Done").tap()


def by_keyboard(page, question):
    answer, keys = question.right_answer, page.keyboard
    if question.kind == "place":
        for key in ("Home", *["ArrowRight"] * int(answer)):
            keys.press(key)
        expect(page.get_by_role("slider")).to_have_attribute("aria-valuetext", f"Marks after 0: {answer}")
    elif question.kind == "colour":
        for square, count in zip(question.squares, answer.split(), strict=True):
            for section in range(square.free):
                keys.press("Tab")
                if section < int(count):
                    keys.press("Space")
    elif question.choices:
        for key in ("Tab", "Space", *["ArrowRight"] * {"equal": 1, "second": 2, "fail": 1}.get(answer, 0)):
            keys.press(key)
    else:
        keys.type(answer)
    keys.press("Enter")


@pytest.mark.slow
def test_every_kind_of_question_is_answered_by_keyboard_and_by_touch(devices, students):
    match = playing.open_table("check-up", students[:1], grade=5)
    page, tapped = devices.of(students[0], size=TABLET, has_touch=True), set()
    # The second look at a number line comes after the steps that every child takes.
    for number in range(1, 26):
        expect(page.locator("#round")).to_have_text(f"Question {number}")
        question = play.load(match.pk).state.question
        if question.kind == "sum":
            expect(page.locator("#announcer")).to_contain_text("Add these.")
        if question.choices and question.kind not in tapped:
            tapped.add(question.kind)
            # With nothing chosen, nothing is sent.
            page.get_by_role("button", name="Done").press("Enter")
            by_touch(page, question)
        else:
            by_keyboard(page, question)
    expect(page.locator("#round")).to_have_text("Question 26")
    replies = play.load(match.pk).state.replies
    assert [each.answer for each in replies] == [each.question.right_answer for each in replies]
    assert tapped == {"place", "compare", "estimate", "colour"}
    assert sum(each.question.kind == "place" for each in replies) == 2
