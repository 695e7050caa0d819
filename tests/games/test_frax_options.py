"""The choice of rules: on the session form, and where it is left out."""

from fractions import Fraction

import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from games import catalogue, lessons
from games.models import Assignment
from tests.cast import client_for

SEPARATE = {"option-totals", "option-totals_every", "option-bonus", "option-bonus_value"}


def settings(**options):
    kit = catalogue.kit("frax")
    chosen = kit.settings(kit.full_options(options), 4)
    return chosen.is_classroom, chosen.bonus, chosen.bonus_value


def fields(reply):
    """What a browser would send for the form as it is drawn."""
    form, sent = BeautifulSoup(reply.text, "html.parser").select_one(".session-form"), {}
    for each in form.select("input[name], select[name]"):
        if each.name == "select":
            sent[each["name"]] = (each.select_one("[selected]") or each.option)["value"]
        elif each.get("type") not in ("radio", "checkbox") or each.has_attr("checked"):
            sent[each["name"]] = each.get("value", "")
    return sent


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, (False, "calm", Fraction(1, 4))),
        ({"play": "turn-based"}, (False, "off", Fraction(1, 4))),
        ({"rules": "printed", "play": "turn-based"}, (False, "race", Fraction(1, 4))),
        ({"rules": "classroom", "play": "turn-based", "bonus": "race"}, (True, "calm", Fraction(1, 2))),
    ],
)
def test_each_choice_of_rules_gives_its_own_game(options, expected):
    assert settings(**options) == expected


@pytest.mark.parametrize("query", ["", "?game=frax&deck=hard"])
def test_a_new_session_has_the_classroom_rules_and_fewer_fields_than_the_nine_before(owner, classroom, students, query):
    client, url = client_for(owner), reverse("games:new-session", args=[classroom.pk]) + query
    sent = fields(client.get(url))
    assert len([name for name in sent if name.startswith("option-")]) == 6
    client.post(url, sent)
    assert Assignment.objects.get().options["rules"] == "classroom"


def test_choosing_separate_options_brings_them_back_with_their_usual_values(owner, classroom):
    client, url = client_for(owner), reverse("games:new-session", args=[classroom.pk])
    reply = client.post(url, fields(client.get(url)) | {"option-rules": "separate", "preview": 1})
    assert {fields(reply)[name] for name in SEPARATE} == {"joining", "1", "usual", "1/4"}
    assert "required" not in BeautifulSoup(reply.text, "html.parser").select_one("#more-options").text


def test_editing_a_session_from_before_the_choice_keeps_its_rules(owner, classroom, students):
    session = lessons.create(classroom=classroom, game="frax", options={"bonus": "race"})
    del session.options["rules"]
    session.save()
    client, url = client_for(owner), reverse("games:edit-session", args=[session.pk])
    assert client.post(url, fields(client.get(url))).status_code == 302
    session.refresh_from_db()
    assert settings(**session.options) == (False, "race", Fraction(1, 4))
