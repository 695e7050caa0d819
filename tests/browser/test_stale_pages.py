"""Pages that were left open, or come back with Back."""

from playwright.sync_api import expect

from classrooms import student_session
from games.models import Assignment


def test_a_tab_left_on_my_progress_does_not_show_the_last_child(devices, students):
    ada, ben = students[:2]
    left = devices.of(ada, "/play/progress/")
    expect(left.get_by_role("heading", level=1)).to_contain_text("Ada")
    # At once, and not only when the tab next asks the server.
    left.route("**/called/", lambda route: route.abort())
    left.context.new_page().goto(f"/card/{ben.card_key}/")
    expect(left.get_by_role("heading", level=1)).to_contain_text("Ben")

    left.unroute("**/called/")
    student_session.sign_out(student=ben)
    expect(left.get_by_role("heading", level=1)).to_have_text("Tap your name")


def test_after_back_the_session_form_starts_the_game_and_level_that_it_shows(devices, owner, classroom, students):
    page = devices.of(owner, f"/classes/{classroom.pk}/sessions/new/")
    page.locator("[name=game][value=war]").check()
    expect(page.locator("#game-options h2")).to_have_text("FRAX War")
    page.locator("[name=option-level]").select_option("hard")
    page.get_by_role("link", name="Decks").click()
    page.wait_for_url("**/decks/")
    page.go_back()

    game, title = page.locator("[name=game]:checked").input_value(), page.locator("#game-options h2").inner_text()
    expect(page.locator("label", has=page.locator("[name=game]:checked")).locator("strong")).to_have_text(title)
    level = page.locator("[name=option-deck], [name=option-level]").input_value()
    page.get_by_role("button", name="Open the lobby").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Lobby")
    made = Assignment.objects.get()
    assert (made.game, made.options.get("deck") or made.options["level"]) == (game, level)
