from bs4 import BeautifulSoup

from games.decks.draft import Draft
from games.decks.saving import save_deck
from games.models import SavedDeck
from games.rules.decks import recipes
from tests.cast import client_for

# Every round scores, so it is far from medium.
FORM = {"name": "Small", "players": "2", "card:1/4:numeral": "20", "card:1/2:numeral": "20", "goal:1": "6"}
RECIPE = recipes.write(Draft.posted(FORM).deck())


def test_saving_as_a_new_deck_makes_one_or_says_why_not(owner):
    path = f"/decks/{save_deck(owner=owner, name='Small', recipe=RECIPE).pk}/"
    teacher = client_for(owner)
    assert "Give the new deck a name of its own." in teacher.post(path, FORM | {"action": "save-copy"}).text
    for _ in range(2):
        assert teacher.post(path, FORM | {"action": "save-copy", "name": "Other"}).status_code == 302
    assert sorted(SavedDeck.objects.values_list("name", flat=True)) == ["Other", "Small"]


def test_saving_over_a_proposal_asks_first(owner):
    teacher = client_for(owner)

    def press(page, label, **typed):
        hidden = {each["name"]: each["value"] for each in page.select("#proposal input")}
        button = page.find("button", string=label)
        return teacher.post("/decks/new/", FORM | hidden | typed | {"action": button["value"]})

    def page_of(reply):
        return BeautifulSoup(reply.text, "html.parser")

    proposed = page_of(teacher.post("/decks/new/", FORM | {"action": "balance", "level": "medium"}))
    asked = page_of(press(proposed, "Save"))
    assert ("Not saved yet" in asked.text, SavedDeck.objects.count()) == (True, 0)
    press(asked, "Save without them", name="Plain")
    press(asked, "Make them, and save", name="Balanced")
    assert {each.name: each.recipe == RECIPE for each in SavedDeck.objects.all()} == {"Plain": True, "Balanced": False}
