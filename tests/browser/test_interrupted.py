"""A teacher whose sign-in ends, or who presses Back, is soon back at their work."""

import re

import pytest
from django.contrib.auth.hashers import make_password
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from classrooms.models import Student
from tests import cast


def sign_in_again(page, teacher):
    page.wait_for_url(re.compile("/teacher/sign-in/"))
    page.get_by_label("Email").fill(teacher.email)
    page.get_by_label("Password").fill(cast.PASSWORD)
    page.keyboard.press("Enter")


@pytest.mark.slow
def test_after_signing_in_again_nothing_is_lost(devices, owner, classroom):
    owner.password = make_password(cast.PASSWORD, hasher="pbkdf2_sha256")  # one that a real server reads
    owner.save()
    page = devices.of(owner, f"/classes/{classroom.pk}/projector/")
    Session.objects.all().delete()
    sign_in_again(page, owner)
    expect(page).to_have_url(f"/classes/{classroom.pk}/projector/")

    count = page.locator("input[name^='card:']").first
    for act in (lambda: count.fill("41"), lambda: page.click("#balance")):
        page.goto("/decks/new/?from=easy-2")
        page.fill("#deck-name", "Half done")
        Session.objects.all().delete()
        act()
        sign_in_again(page, owner)
        expect(page.locator("#deck-name")).to_have_value("Half done")
    expect(page.locator(".proposal")).to_be_visible()

    page.goto(f"/classes/{classroom.pk}/students/import/")
    page.fill("[name=pasted]", "Zoë Tremblay")
    page.get_by_role("button", name="Preview").click()
    confirm = page.get_by_role("button", name="Confirm")
    expect(confirm).to_be_visible()
    Session.objects.all().delete()
    confirm.click()
    sign_in_again(page, owner)
    expect(page.get_by_text("Your sign-in had ended")).to_be_visible()
    assert not Student.objects.exists()
    confirm.click()
    expect(page.locator("tr", has_text="Tremblay")).to_be_visible()
    assert page.evaluate("sessionStorage.getItem('interrupted')") is None


@pytest.mark.slow
def test_after_back_the_forecast_is_that_of_the_counts_shown(devices, owner):
    page = devices.of(owner, "/decks/new/?from=easy-2")
    count = page.locator("input[name^='card:']").first
    count.fill(str(int(count.input_value()) + 30))
    expect(page.locator("#forecast")).to_contain_text("90 cards")
    page.get_by_role("link", name="Classes").click()
    page.wait_for_url("**/classes/**")
    page.go_back()
    expect(page.locator("#forecast")).to_contain_text("90 cards")
    assert sum(int(each.input_value()) for each in page.locator("input[name^='card:']").all()) == 90
