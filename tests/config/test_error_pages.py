import pytest
from bs4 import BeautifulSoup
from django.core.exceptions import BadRequest, PermissionDenied
from django.test import Client
from django.urls import reverse

from games.learn import topics


def assert_friendly(response, status, heading):
    page = BeautifulSoup(response.text, "html.parser")
    assert (response.status_code, page.h1.text) == (status, heading)
    assert page.select("main a[href='/']")


def test_a_missing_page_leads_back(client):
    assert_friendly(client.get("/no/such/page/"), 404, "This slice is missing")


def test_an_expired_form_leads_back():
    response = Client(enforce_csrf_checks=True).post(reverse("classrooms:teacher-sign-in"))
    assert_friendly(response, 403, "That page was open too long")


@pytest.mark.parametrize(
    ("fault", "status", "heading"),
    [
        (BadRequest, 400, "That didn't add up"),
        (PermissionDenied, 403, "This page is for someone else"),
        (RuntimeError, 500, "Oops, we dropped a slice"),
    ],
)
def test_a_fault_leads_back_without_the_database(monkeypatch, fault, status, heading):
    def fail():
        raise fault("secret")

    monkeypatch.setattr(topics, "games", fail)
    response = Client(raise_request_exception=False).get(reverse("games:learn"))
    assert_friendly(response, status, heading)
    assert "secret" not in response.text
