"""A teacher's own decks. Sessions and matches hold copies, so nothing here changes a game."""

from django.utils.translation import gettext_noop

from classrooms.models import Teacher
from games.models import SavedDeck
from games.rules.decks import recipes
from games.rules.refusal import Refusal

LONGEST_NAME = 80


def save_deck(*, owner: Teacher, name: str, recipe: object, saved: SavedDeck | None = None) -> SavedDeck:
    """Adds a deck, or changes `saved`. The same new deck sent twice is kept once."""
    name = " ".join("".join(each if each.isprintable() else " " for each in name).split())
    if not name:
        raise Refusal("no-name", gettext_noop("Give the deck a name."), field="name")
    if len(name) > LONGEST_NAME:
        message = gettext_noop("A deck's name has up to %(most)s characters.")
        raise Refusal("long-name", message, most=LONGEST_NAME, field="name")
    deck = recipes.read(recipe)
    deck.check()
    namesake = SavedDeck.objects.owned_by(owner).filter(name=name).first()
    if namesake and namesake != saved:
        if saved is None and namesake.recipe == recipes.write(deck):
            return namesake
        message = gettext_noop("You already have a deck called “%(name)s”.")
        raise Refusal("name-taken", message, name=name, field="name")
    saved = saved or SavedDeck(owner=owner)
    saved.name, saved.recipe = name, recipes.write(deck)
    saved.save()
    return saved
