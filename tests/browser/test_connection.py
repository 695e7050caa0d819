"""Weak Wi-Fi, and classmates' moves that arrive while a child is typing."""

import pytest
from playwright.sync_api import expect

from games import play
from games.rules.written import Written
from tests import playing
from tests.browser.following import catch_up


def test_an_answer_outlasts_refreshes_a_reload_and_a_lost_connection_and_counts_once(devices, students):
    match = playing.open_table("frax", students[:3], patience=600, totals="one-go", rounds=2)
    playing.play_on(match, until=lambda table: table.state.stage == "answer")
    playing.send(match, 0)
    page = devices.of(students[0])
    top, bottom, sign = page.get_by_label("Top number"), page.get_by_label("Bottom number"), page.locator("#connection")

    def assert_typing_is_kept():
        catch_up(page, match)
        expect(top).to_have_value("17")
        expect(bottom).to_have_value("2")
        expect(bottom).to_be_focused()

    expect(top).to_be_focused()
    page.keyboard.type("17/2")
    for seat in (1, 2):
        while seat in play.load(match.pk).waiting:
            playing.send(match, seat)
        assert_typing_is_kept()
    expect(page.locator("#ready")).to_have_text("2 of 3 ready")
    # The offer of help is new HTML within the same phase, and a pause takes the focus away.
    playing.next_timer(match)
    assert_typing_is_kept()
    expect(page.locator("#announcer")).to_contain_text("Stuck?")
    play.pause(match_id=match.pk)
    catch_up(page, match)
    play.resume(match_id=match.pk)
    assert_typing_is_kept()
    page.reload()
    bottom.press("End")
    assert_typing_is_kept()

    page.context.set_offline(True)
    page.keyboard.type("4\n")
    expect(sign).to_have_text("Reconnecting… Your answer is safe.")
    expect(bottom).to_have_value("24")
    assert 0 in play.load(match.pk).waiting
    page.context.set_offline(False)
    expect(page.get_by_role("button", name="Next round")).to_be_visible()
    expect(sign).to_be_empty()
    assert play.load(match.pk).state.answer(0).total == Written(17, 24)

    # A move that never got through is sent by the next page load, under the same id.
    page.route("**/move/", lambda route: route.abort())
    with page.expect_request("**/move/") as lost:
        page.get_by_role("button", name="Next round").click()
    page.goto("/healthz")
    page.unroute("**/move/")
    page.goto("/play/")
    expect(page.locator("[data-prompt]")).to_have_text("Waiting for the others.")
    assert match.events.filter(move_id__endswith=lost.value.post_data_json["id"]).count() == 1


@pytest.mark.slow
def test_the_answer_that_is_waiting_for_the_connection_is_marked(devices, students):
    playing.open_table("war", students[:2], patience=600)
    page = devices.of(students[0])
    first, second = page.locator(".card-button").all()
    page.context.set_offline(True)
    first.click()
    second.click()
    expect(first).to_have_css("outline-style", "solid")
    expect(second).to_have_css("opacity", "0.45")
    page.context.set_offline(False)
    expect(page.locator(".side").first).to_contain_class("is-chosen")
    expect(page.locator(".is-sending")).to_have_count(0)


@pytest.mark.slow
def test_half_a_fraction_is_not_sent_as_an_answer(devices, students):
    match = playing.open_table("frax", students[:2], patience=600, totals="one-go")
    playing.play_on(match, until=lambda table: table.state.stage == "answer")
    playing.send(match, 0)
    page = devices.of(students[0])
    for key in ("3", "Done"):
        page.get_by_role("button", name=key, exact=True).click()
    bottom = page.get_by_label("Bottom number")
    expect(bottom).to_be_focused()
    assert "Now the bottom number" in bottom.evaluate("(box) => box.validationMessage")
    for key in ("4", "Done"):
        page.get_by_role("button", name=key, exact=True).click()
    expect(page.locator("[data-prompt]")).to_contain_text("Done!")
    assert play.load(match.pk).state.answer(0).total == Written(3, 4)
