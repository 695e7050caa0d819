"""A lesson in which everything that usually goes wrong does."""

import pytest
from playwright.sync_api import expect

from games import lessons, play
from games.lessons import tables
from games.models import Assignment, Event
from tests import cast
from tests.browser.devices import TABLET
from tests.serving import wait_until


def with_card(devices, student, *, blocks_streams=False, **options):
    page = devices.new(**options)
    if blocks_streams:
        page.route("**/play/stream*", lambda route: route.abort())
    page.goto(f"/card/{student.card_key}/")
    expect(page.locator(".who")).to_have_text(student.given)
    return page


def tap(page, table, seat):
    """Makes the first move on offer, once the page has caught up with the table."""
    screen = page.locator(f'#screen[data-phase="{table.rules.phase(table.state, seat)}"]')
    with page.expect_response(lambda response: response.request.method == "POST") as reply:
        screen.locator("button[data-move]").first.click()
    assert reply.value.json()["refused"] is None


def play_out(match, pages):
    """The children who have a page play. Rather than sit through the wait for one who has none, the clock jumps."""
    while (table := play.load(match.pk)).is_open:
        seat = next((seat for seat in table.waiting if table.sitters[seat].student_id in pages), None)
        if seat is None:
            play.advance(now=table.match.due_at, match_id=match.pk)
        else:
            tap(pages[table.sitters[seat].student_id], table, seat)
    return table


@pytest.mark.slow
def test_every_table_finishes(devices, owner, classroom):
    steady, leaver, dropper, blocked, late = cast.make_students(classroom, 5)
    teacher = devices.of(owner, f"/classes/{classroom.pk}/sessions/new/")
    teacher.get_by_text("More options").click()
    teacher.get_by_label("Rounds", exact=False).first.fill("2")
    teacher.get_by_label("Rules", exact=True).select_option("separate")
    teacher.get_by_label("Children give the total").select_option("one-go")
    # So that only the jumps of the clock pass anyone over, however slow the machine.
    teacher.get_by_label("Seconds before a slow child").fill("600")
    teacher.get_by_role("button", name="Open the lobby").click()
    expect(teacher.get_by_text("0 of 5 are in")).to_be_visible()
    lesson = Assignment.objects.get()
    lessons.arrange(assignment=lesson, tables={steady.pk: 1, leaver.pk: 1, dropper.pk: 2, blocked.pk: 2, late.pk: 2})

    pages = {
        each.pk: with_card(devices, each, blocks_streams=each == blocked) for each in (steady, leaver, dropper, blocked)
    }
    expect(teacher.get_by_text("4 of 5 are in")).to_be_visible()
    teacher.get_by_role("button", name="Start").dblclick()
    for page in pages.values():
        expect(page.locator("#frax")).to_be_visible()
    first, second = (each.match for each in tables.latest(lesson).values())

    pages.pop(leaver.pk).context.close()
    tap(pages[dropper.pk], play.load(second.pk), 0)
    pages[dropper.pk].context.set_offline(True)
    pages[dropper.pk] = with_card(devices, dropper, size=TABLET)
    expect(pages[dropper.pk].locator("[data-prompt]")).to_contain_text("Card played")

    teacher.get_by_role("button", name="Pause").click()
    wait_until(lambda: play.load(second.pk).is_paused)
    pages[late.pk] = with_card(devices, late)
    for page in pages.values():
        expect(page.get_by_role("heading", name="Eyes on your teacher")).to_be_visible()
    expect(teacher.locator("#table-2")).to_contain_text(late.given)
    teacher.get_by_role("button", name="Resume").click()
    for page in pages.values():
        expect(page.locator("#paused")).to_have_count(0)

    assert [play_out(match, pages).standing.is_over for match in (first, second)] == [True, True]
    for page in pages.values():
        expect(page.get_by_role("button", name="Play again")).to_be_visible()
    expect(teacher.locator("#tables").get_by_text("Finished")).to_have_count(2)
    assert lesson.matches.count() == 2
    assert set(first.events.filter(seat=1).values_list("by", flat=True)) == {Event.By.CLOCK, Event.By.STAND_IN}

    teacher.once("dialog", lambda question: question.accept())
    teacher.get_by_role("button", name="Finish after this round").click()
    expect(teacher.get_by_text("Done: 4")).to_be_visible()
    expect(teacher.get_by_text("Made no move: 1")).to_be_visible()
