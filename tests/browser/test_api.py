import pytest
from playwright.sync_api import expect


@pytest.mark.slow
def test_a_teacher_makes_a_token_tries_it_in_the_reference_and_revokes_it(devices, owner, classroom):
    page = devices.of(owner, "/account/")
    page.get_by_role("link", name="API tokens").click()
    page.get_by_label("What it is for").fill("Gradebook")
    page.get_by_role("button", name="Make the token").click()
    token = page.get_by_label("Copy your new token").input_value()

    reference = devices.new()
    reference.goto("/api/v1/")
    reference.get_by_role("button", name="Authorize").first.wait_for()
    reference.get_by_role("button", name="Authorize", exact=True).click()
    teachers = reference.locator(".auth-container", has_text="TeacherToken")
    teachers.get_by_role("textbox").fill(token)
    teachers.get_by_text("Authorize").click()
    teachers.get_by_role("button", name="Close").click()
    reference.get_by_text("List classes").click()
    reference.get_by_role("button", name="Try it out").click()
    reference.get_by_role("button", name="Execute").click()
    reply = reference.locator(".live-responses-table")
    expect(reply).to_contain_text(classroom.name)

    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Revoke Gradebook").click()
    expect(page.get_by_text("no longer works")).to_be_visible()
    reference.get_by_role("button", name="Execute").click()
    expect(reply).to_contain_text("authentication-failed")
