"""A unit in small: a check-up, a lesson from Today, tomorrow's groups, and the last check-up."""

import pytest
from playwright.sync_api import expect

from games import units
from games.units import tomorrow
from tests import cast
from tests.browser.devices import TABLET
from tests.games.units.scenes import ADDS_ACROSS, RIGHT, UNSURE, play

KEPT = ("first-check-up", "adding-like", "last-check-up")


def press(page, name):
    page.get_by_role("button", name=name).click()


def press_on_board(page, name):
    """The board is replaced every few seconds. That would split a click, but the focus is carried over."""
    page.get_by_role("button", name=name).press("Enter")


def current(classroom):
    return units.schedule_of(classroom).current.row


def check_up(teacher, child, classroom, children):
    press(teacher, "Start the check-up")
    expect(child.locator("#screen")).to_contain_text("No timer and no score.")
    play(current(classroom).game_session, children)
    press(teacher, "Finish the lesson")
    expect(teacher.get_by_role("heading", name="Tomorrow")).to_be_visible()


@pytest.mark.slow
def test_a_unit_in_small(devices, owner, classroom):
    ada, ben, cleo = cast.make_students(classroom, 3)
    teacher, child = devices.of(owner), devices.of(ben, size=TABLET)
    teacher.on("dialog", lambda dialog: dialog.accept())
    teacher.get_by_role("link", name=classroom.name).click()
    teacher.get_by_role("link", name="Choose a unit").click()
    teacher.get_by_label("Grade 4").check()
    press(teacher, "Plan this unit")
    teacher.get_by_role("form", name="Cutting the pieces").get_by_role("button", name="Skip").click()
    expect(teacher.get_by_text("Skipped")).to_be_visible()
    for lesson in classroom.plan.lessons.exclude(lesson__in=KEPT):
        units.skip(lesson=lesson)
    teacher.get_by_role("link", name="Today").click()
    check_up(teacher, child, classroom, {ada: RIGHT, ben: ADDS_ACROSS, cleo: UNSURE})

    teacher.get_by_role("button", name="Start the lesson").dblclick()
    expect(child.locator("#screen")).to_contain_text("two eighths and three eighths")
    expect(child.locator("#screen")).not_to_contain_text("still eighths")
    press(teacher, "Show the answer")
    expect(child.locator("#screen")).to_contain_text("still eighths")
    press(teacher, "Start the game")
    expect(child.locator("#frax")).to_be_visible()
    teacher.get_by_role("link", name="Discussion").click()
    expect(teacher.get_by_text("Why doesn't the bottom number change")).to_be_visible()
    press(teacher, "Start the exit ticket")
    expect(child.locator("#screen")).to_contain_text("No timer and no score.")
    play(current(classroom).ticket_session, {ada: RIGHT, ben: UNSURE, cleo: UNSURE})
    press(teacher, "Finish the lesson")

    expect(teacher.locator("[data-group=more] li")).to_contain_text(["5 of 5 right"])
    expect(teacher.locator("[data-group=teacher] li")).to_contain_text(["Ben", "Cleo"])
    teacher.get_by_label("Cleo").select_option("practice")
    expect(teacher.locator("[data-group=practice]")).to_contain_text("Moved by you")
    press(teacher, "Start all the groups")
    expect(teacher.locator("[data-group] li")).to_contain_text(["Ben", "Cleo", "Ada"])
    expect(child.locator("#lesson")).to_contain_text("Adding: same bottom number")
    play(tomorrow.latest_groups(classroom)["teacher"], {ben: RIGHT})
    press_on_board(teacher, "Move up")
    expect(teacher.locator("[data-group=practice] li")).to_contain_text(["Ben", "Cleo"])
    expect(child.locator("#frax")).to_be_visible()
    press_on_board(teacher, "End all the groups")

    check_up(teacher, child, classroom, {ada: RIGHT, ben: RIGHT, cleo: UNSURE})
    expect(teacher.get_by_role("heading", name="The unit is finished")).to_be_visible()

    # Ada was always right, and Ben has stopped adding across. Neither check-up got far enough to give Cleo a level.
    teacher.get_by_role("link", name="Gradebook").click()
    expect(teacher.locator("#totals td").first).to_contain_text("2 of 3")
    expect(teacher.locator(f"#student-{ada.pk} td").nth(2)).to_have_text("Secure")
    teacher.get_by_role("link", name="Growth").click()
    expect(teacher.locator("#headlines b")).to_contain_text(["2 of 3", "1", "1", "0"])
    adding = teacher.locator("#standard-4nfb3a")
    expect(adding.get_by_role("img").first).to_have_accessible_name("Secure: 1. Getting there: 0. Needs help: 1.")
    expect(adding.get_by_role("img").last).to_have_accessible_name("Secure: 2. Getting there: 0. Needs help: 0.")
    expect(teacher.locator("#patterns td")).to_have_text(["1", "1", "0", "0", "0"])
    expect(teacher.locator("#names p")).to_have_text(
        ["Moved up: Ben", "Stayed level: Ada", "Not measured both times: Cleo"]
    )
    teacher.get_by_role("link", name="Leave names out").click()
    expect(teacher.locator("main")).not_to_contain_text("Ben")
