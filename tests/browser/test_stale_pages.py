"""Pages that were left open, or come back with Back."""

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from classrooms import student_session
from games import lessons
from games.models import Assignment


@pytest.mark.slow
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


@pytest.mark.slow
def test_after_back_the_session_form_has_the_teachers_choices(devices, owner, classroom, students):
    page = devices.of(owner, f"/classes/{classroom.pk}/sessions/new/")
    page.locator("[name=game][value=war]").check()
    expect(page.locator("#game-options h2")).to_have_text("FRAX War")
    page.locator("[name=option-level]").select_option("hard")
    page.get_by_label("A group, or one child").check()
    page.locator(f"[name=students][value='{students[1].pk}']").check()
    page.get_by_role("link", name="Decks").click()
    page.wait_for_url("**/decks/")
    page.go_back()

    expect(page.locator("[name=option-level]")).to_have_value("hard")
    expect(page.locator("[name=students]:checked")).to_be_visible()
    page.get_by_role("button", name="Open the lobby").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Lobby")
    made = Assignment.objects.get()
    assert (made.game, made.options["level"]) == ("war", "hard")
    assert [each.student for each in made.participants.all()] == [students[1]]


@pytest.mark.slow
def test_a_board_that_hears_of_its_own_sign_out_lets_it_finish(devices, owner, classroom, students):
    lesson = lessons.create(classroom=classroom, game="war", options={})
    page, held, loads = devices.of(owner, f"/sessions/{lesson.pk}/"), [], []
    page.on("request", lambda request: request.is_navigation_request() and loads.append(request.method))
    page.route("**/sign-out/", lambda route: held.append(route))
    with page.expect_response(lambda response: "/board/" in response.url and response.status == 302):
        page.get_by_role("button", name="Sign out").click(no_wait_after=True)
        Session.objects.all().delete()  # the server has signed them out, and its reply is on its way
    page.wait_for_timeout(700)
    assert loads == ["POST"]

    held[0].continue_()
    expect(page.get_by_label("Password")).to_be_visible()
