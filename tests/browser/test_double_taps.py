"""Two taps of a finger, which unlike two clicks carry no count. The second comes once the screen has changed."""

import pytest
from playwright.sync_api import expect

from games import lessons, play
from games.models import Event
from tests import playing
from tests.browser.devices import PHONE, TABLET, UNREADY
from tests.browser.following import catch_up


def frozen(page):
    """Time stands still, so the second tap is a quick one however slow the machine."""
    page.remove_locator_handler(page.locator(UNREADY))  # htmx needs time to settle
    page.clock.install()
    page.reload()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 5"))
    return page


def centre(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def under(page, point):
    return page.evaluate("([x, y]) => document.elementFromPoint(x, y).id", point)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "stage", "control"),
    [
        ("war", "result", ".actions button"),
        ("divide-the-dollar", "call", "button[data-move*=score]"),
        ("frax", "play", ".frax-hand button >> nth=2"),
        ("capture", None, "#roll"),
    ],
)
def test_a_second_tap_answers_nothing_on_the_next_screen(devices, students, game, stage, control):
    match = playing.open_table(game, students[:2], patience=600)
    if stage:
        playing.play_on(match, until=lambda table: table.state.stage == stage)
    while 1 in play.load(match.pk).waiting:
        playing.send(match, 1)
    page = frozen(devices.of(students[0], size=TABLET, has_touch=True))
    before, point = page.get_attribute("#screen", "data-phase"), centre(page.locator(control))
    own_moves = Event.objects.filter(seat=0, move_id__isnull=False)
    made = own_moves.count()

    page.touchscreen.tap(*point)
    expect(page.locator("#screen")).not_to_have_attribute("data-phase", before)
    expect(page.locator("#table[aria-busy]")).to_have_count(0)
    page.clock.run_for(300)
    assert under(page, point) == "tap-cover"
    page.touchscreen.tap(*point)
    page.clock.run_for(600)
    expect(page.locator("#table[aria-busy], #tap-cover")).to_have_count(0)
    assert own_moves.count() == made + 1


@pytest.mark.slow
def test_a_second_tap_on_pause_does_not_resume(devices, owner, classroom, students):
    lesson = playing.open_table("war", students[:2], patience=600).assignment
    page = frozen(devices.of(owner, f"/sessions/{lesson.pk}/", TABLET, has_touch=True))
    point = centre(page.get_by_role("button", name="Pause"))
    page.touchscreen.tap(*point)
    expect(page.get_by_role("button", name="Resume")).to_be_visible()
    page.clock.run_for(300)
    assert under(page, point) == "tap-cover"
    page.clock.run_for(600)
    assert under(page, point) != "tap-cover"


@pytest.mark.slow
def test_a_pause_is_in_sight_on_a_scrolled_phone(devices, students):
    match = playing.open_table("capture", students[:2], board="standard", patience=600)
    page = devices.of(students[1], size=PHONE)
    page.locator("#board .board-section").last.scroll_into_view_if_needed()
    assert page.evaluate("document.getElementById('screen').scrollTop") > 500
    lessons.pause(assignment=match.assignment)
    catch_up(page, match)
    expect(page.get_by_role("heading", name="Eyes on your teacher")).to_be_in_viewport(ratio=1)
