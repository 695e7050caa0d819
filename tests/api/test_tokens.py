import pytest
from bs4 import BeautifulSoup
from django.core import serializers
from django.test import Client
from django.urls import reverse
from knox.models import AuthToken

from classrooms.models import ApiToken
from tests import cast
from tests.api.callers import Caller

PAGE = "/account/tokens/"


@pytest.fixture
def browser(owner):
    return cast.client_for(owner)


def make(browser, name="Gradebook", access="read"):
    shown = BeautifulSoup(browser.post(PAGE, {"name": name, "access": access}).content, "html.parser")
    return (box := shown.select_one("#new-token")) and box["value"]


def test_a_token_is_shown_once_and_stored_hashed(browser):
    token = make(browser)
    assert Caller(token).ids("/classes/") == []
    stored = serializers.serialize("json", [*AuthToken.objects.all(), *ApiToken.objects.all()])
    for text in (browser.get(PAGE).text, stored, str(dict(browser.session))):
        assert token[-20:] not in text


def test_a_form_sent_twice_makes_one_token(browser):
    assert make(browser)
    assert make(browser) is make(browser, name="\u200b") is None
    assert AuthToken.objects.count() == 1


def test_the_page_sets_what_a_token_may_do(browser):
    assert Caller(make(browser, "One")).refusal("post", "/classes/", {"name": "Owls"}) == (403, "read-only", None)
    assert Caller(make(browser, "Two", "write")).post("/classes/", name="Owls")["name"] == "Owls"


def test_the_page_says_whether_a_token_was_used(browser):
    token = make(browser, "<b>Tool</b>")
    assert "never used" in browser.get(PAGE).text
    Caller(token).get("/games/")
    page = browser.get(PAGE).text
    assert "never used" not in page
    assert "<b>Tool" not in page


def test_only_its_owner_sees_and_revokes_a_token(browser, teammate):
    caller, other = Caller(make(browser, "Register")), cast.client_for(teammate)
    revoke = reverse("revoke-api-token", args=[ApiToken.objects.get().pk])
    assert "Register" not in other.get(PAGE).text
    assert (other.post(revoke).status_code, Client().post(revoke).status_code) == (404, 302)
    assert caller.send("get", "/games/").status_code == 200
    browser.post(revoke)
    assert caller.refusal("get", "/games/")[0] == 401


def test_erasing_a_child_takes_their_name_off_a_token(browser, students):
    caller = Caller(make(browser, f"Bot for {students[0].full_name}", "write"))
    caller.ok("delete", f"/students/{students[0].pk}/")
    assert students[0].given not in ApiToken.objects.get().name
