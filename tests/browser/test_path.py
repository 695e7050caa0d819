import pytest
from playwright.sync_api import expect

from classrooms import supports
from games import lessons, path
from tests.browser import access
from tests.browser.devices import CHROMEBOOK, TABLET
from tests.browser.test_aids import listening
from tests.browser.test_first_load import weigh
from tests.games.lessons.scenes import table_of
from tests.games.path import walking


def press(page, control):
    """Tabs to the control and presses Enter."""
    expect(control).to_be_visible()
    page.wait_for_load_state()
    for _tab in range(40):
        if control.evaluate("(node) => node === document.activeElement"):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"The keyboard never reached {control}")


@pytest.mark.slow
def test_a_child_picks_an_avatar_and_wins_stars_by_keyboard_until_a_lesson_calls(devices, classroom, students):
    ada = students[0]
    walking.play(ada)
    lessons.go_home(student=ada)
    page = devices.of(ada, "/play/path/", TABLET)
    assert sum(weigh(page).values()) < 150_000
    assert access.faults(page, is_game=True) == []
    press(page, page.locator(".own-picture"))
    press(page, page.get_by_role("button", name="Panda"))
    expect(page.locator(".pin img[src$='panda.svg']")).to_be_visible()

    press(page, page.locator("#play"))
    press(page, page.get_by_role("button", name="My path"))
    expect(page.locator("#play")).to_have_text("Carry on")
    press(page, page.locator("#play"))
    for number in range(1, 6):
        expect(page.locator("#screen")).to_have_attribute("data-phase", f"{number}.question")
        page.wait_for_load_state()
        page.keyboard.type(table_of(ada).state.question.right_answer)
        page.keyboard.press("Enter")
        expect(page.locator("#announcer")).to_contain_text("Yes!")
        press(page, page.get_by_role("button", name="Next"))
    press(page, page.locator("#to-path"))
    expect(page.locator("#announcer")).to_contain_text("You got 5 of 5 right.")
    assert access.faults(page, is_game=True) == []
    assert path.journey_of(ada.pk).stage.id == "beat-pip"

    lessons.start(assignment=lessons.create(classroom=classroom, game="war"), present=students[:2])
    expect(page.get_by_role("heading", name="Which card is larger?")).to_be_visible()


@pytest.mark.slow
def test_a_child_with_read_aloud_hears_each_page_on_a_device_that_is_new_to_them(devices, students):
    supports.save(student=students[0], reads_aloud=True)
    page = listening(devices, students[0], "/play/path/")
    page.wait_for_function("() => said.some((line) => line.includes('Win 2 stars to move on.'))")
    assert listening(devices, students[1], "/play/path/").evaluate("said") == []


@pytest.mark.slow
def test_a_home_page_with_two_practices_and_the_path_does_not_scroll(devices, classroom, students):
    for game in ("frax", "war"):
        lessons.create(classroom=classroom, game=game, kind="practice")
    page = devices.of(students[0])
    expect(page.locator("#path-door")).to_be_visible()
    expect(page.locator(".tasks li")).to_have_count(2)
    for size in (CHROMEBOOK, TABLET):
        access.resize(page, size)
        assert page.evaluate(access.OVERFLOW)[:2] == [0, 0], size
