import io
import json

import pytest
from bs4 import BeautifulSoup
from django.core.management import call_command
from django.urls import reverse

from games import catalogue, history, play
from games.decks.saving import save_deck
from games.models import SavedDeck
from games.rules.decks import recipes
from games.rules.decks.built_in import built_in, deck_for
from games.rules.decks.target import target
from games.rules.game import Strength
from games.rules.written import Written
from tests import playing
from tests.cast import client_for

FORM = {"name": "Eighths", "players": "2", "card:3/8:pizza": "20", "card:5/8:dots": "20", "goal:1 1/8": "3"}
NEW = "/decks/new/"


def page_of(response):
    assert response.status_code == 200
    return BeautifulSoup(response.content, "html.parser")


def saved_deck(owner, slug="easy-4"):
    return save_deck(owner=owner, name="Mine", recipe=recipes.write(built_in()[slug].deck))


def options_for(teacher, initial=None, **answers):
    kit = catalogue.kit("frax")
    form = kit.form(kit.full_options(answers), teacher=teacher, initial=initial)
    return form.options() if form.is_valid() else None


def test_a_printed_deck_says_its_teams_target(client):
    rules = page_of(client.get("/decks/print/?from=starter-2")).select_one(".frax-rules").text
    assert f"keep {Written.mixed(target(deck_for('starter', 2), 8))} in all?" in rules


def test_the_chart_of_totals_never_starts_below_nothing(owner):
    page = page_of(client_for(owner).post(NEW, FORM | {"card:1/2:dots": "5", "goal:1/12": "1"}))
    assert "0" in [each.text for each in page.select(".totals text")]
    assert "-1" not in page.select_one(".totals").text


def test_saving_twice_keeps_one_deck(owner):
    for _ in range(2):
        assert client_for(owner).post(NEW, FORM | {"action": "save", "new_goal": "7/4"}).url == reverse("games:decks")
    assert SavedDeck.objects.get().recipe["goals"] == [{"value": "1 1/8", "count": 3}, {"value": "1 3/4", "count": 2}]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"name": " \0"}, "Give the deck a name"),
        ({"name": "x" * 81}, "up to 80 characters"),
        ({"name": "Mine"}, "already have a deck called"),
        ({"players": "²"}, "2 to 8 players"),
        ({"card:3/8:pizza": "9" * 5000}, "The count for 3/8 must be a whole number"),
        ({"goal:1 1/8": "0"}, "at least one GOAL card"),
        ({"card:3/8:pizza": ""}, "No round could ever score"),
        ({"new_card": "9/8"}, "9/8 can't be a card"),
        ({"new_goal": "lots"}, "Write a top number"),
    ],
)
def test_a_deck_that_cannot_be_saved_says_why_and_keeps_what_was_typed(owner, change, reason):
    saved_deck(owner)
    page = page_of(client_for(owner).post(NEW, FORM | change | {"action": "save"}))
    assert reason in page.select_one("[role=alert]").text
    assert page.find("input", {"name": "card:5/8:dots"})["value"] == "20"
    assert SavedDeck.objects.count() == 1


def test_the_builder_opens_any_built_in_deck_and_no_other(owner):
    page = page_of(client_for(owner).get(NEW, {"from": "classic-4-hard"}))
    assert sum(int(box["value"]) for box in page.select("[name^='card:']")) == 39
    assert client_for(owner).get(NEW, {"from": "easy-9"}).status_code == 404


def test_every_card_can_be_redrawn_at_once(owner):
    page = page_of(client_for(owner).post(NEW, FORM | {"action": "draw:dots"}))
    counts = {box["name"]: box["value"] for box in page.select("[name^='card:']") if box["value"] != "0"}
    assert counts == {"card:3/8:dots": "20", "card:5/8:dots": "20"}


def test_a_decks_name_stays_text(owner):
    client_for(owner).post(NEW, FORM | {"action": "save", "name": "<i>Mine</i>"})
    for url in (reverse("games:decks"), reverse("games:print-saved-deck", args=[SavedDeck.objects.get().pk])):
        page = page_of(client_for(owner).get(url))
        assert "<i>Mine</i>" in page.text
        assert page.i is None


def test_a_saved_deck_is_its_owners_alone(owner, outsider):
    saved = saved_deck(owner)
    for name in ("games:deck", "games:delete-deck"):
        assert client_for(outsider).post(reverse(name, args=[saved.pk]), FORM | {"action": "save"}).status_code == 404
    assert options_for(outsider, deck=f"saved-{saved.pk}") is None


def test_editing_or_deleting_a_deck_changes_no_game_and_no_session(owner, students):
    saved = saved_deck(owner)
    options = options_for(owner, deck=f"saved-{saved.pk}", rounds=1)
    match = playing.open_table("frax", students, **options)
    ended = playing.play_on(match).state
    client_for(owner).post(reverse("games:deck", args=[saved.pk]), FORM | {"action": "save"})
    assert SavedDeck.objects.get().name == "Eighths"
    client_for(owner).post(reverse("games:delete-deck", args=[saved.pk]))
    assert not SavedDeck.objects.exists()
    assert list(history.replay(match))[-1].after == ended
    assert ended.deck == built_in()["easy-4"].deck
    assert options_for(owner, initial=options, **options) == options


def test_each_table_gets_the_preset_for_its_own_size_and_level(students):
    assignment = playing.open_table("frax", students, deck="medium").assignment
    assignment.table_options = {"3": {"deck": "starter"}}
    players = [students[0], Strength.GENTLE, Strength.SHARP]
    tables = [play.open_table(assignment=assignment, number=number, players=players) for number in (2, 3)]
    assert [play.load(each.pk).state.deck for each in tables] == [deck_for("medium", 3), deck_for("starter", 3)]


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        ({}, {"bonus": "calm", "joining": True, "rounds": 8, "bonus_value": 0.25}),
        ({"play": "turn-based"}, {"bonus": "off", "turn_based": True}),
        ({"play": "turn-based", "bonus": "race", "bonus_value": "1"}, {"bonus": "race", "bonus_value": 1}),
        ({"minutes": "10", "totals_every": "2"}, {"rounds": None, "minutes": 10, "totals_every": 2}),
    ],
)
def test_the_session_forms_answers_become_settings(answers, expected):
    settings = catalogue.kit("frax").settings(options_for(None, **answers), 4)
    assert {name: getattr(settings, name) for name in expected} == expected


def test_the_sheets_hold_every_card_of_the_deck(client):
    page = page_of(client.get(reverse("games:print-deck"), {"from": "full-set"}))
    assert len(page.select(".card-sheet .playing-card")) == 200
    page = page_of(client.get(reverse("games:print-deck"), {"from": "easy-2", "cards": "dots"}))
    assert len(page.select(".card-sheet [aria-label*=dots]")) == 60


def run_decks(*arguments):
    output = io.StringIO()
    call_command("decks", *arguments, stdout=output)
    return output.getvalue()


def test_the_decks_command_prints_every_built_in_deck_as_json():
    decks = {each["slug"]: each for each in json.loads(run_decks("--json"))}
    levels = [each["level"] for each in decks.values()]
    assert [levels.count(each) for each in ("starter", "easy", "medium", "hard", None)] == [3, 7, 7, 7, 8]
    assert list(decks["easy-4"]) == ["slug", "level", "players", "cards", "goals"]
    assert {"face": "2/4", "representation": "dots", "count": 2} in decks["full-set"]["cards"]
    assert {"value": "1 1/2", "count": 2} in decks["full-set"]["goals"]


def test_without_json_it_prints_the_simulated_rates():
    row = next(line for line in run_decks().splitlines() if line.startswith("classic-2-learning")).split()
    assert [int(cell.strip("%")) for cell in row[1:5]] == pytest.approx([2, 54, 74, 94], abs=2)
