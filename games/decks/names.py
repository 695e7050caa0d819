"""What teachers call the levels and the built-in decks."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.rules.decks.built_in import BuiltIn
from games.rules.decks.cards import Representation

LEVEL_NAMES = {"starter": _("Starter"), "easy": _("Easy"), "medium": _("Medium"), "hard": _("Hard")}

LEVEL_CHOICES = [
    ("starter", _("Starter: quarters only, whole-number goals")),
    ("easy", _("Easy: halves and quarters")),
    ("medium", _("Medium: thirds and sixths too, with pizzas")),
    ("hard", _("Hard: fifths too, with pizzas and dots")),
]

DECK_NAMES = {
    "classic-2-learning": _("Classic “learning”, for 2"),
    "classic-4-easy": _("Classic “easy”, for 4"),
    "classic-4-medium": _("Classic “medium”, for 4"),
    "classic-4-hard": _("Classic “hard”, for 4"),
    "classic-4-example": _("Classic “example”, for 4"),
    "classic-6-medium": _("Classic “medium”, for 6 or more"),
    "classic-6-hard": _("Classic “hard”, for 6 or more"),
    "full-set": _("The full set"),
}

REPRESENTATION_NAMES = {
    Representation.NUMERAL: _("Numerals"),
    Representation.DOTS: _("Dots"),
    Representation.PIZZA: _("Pizzas"),
}


def name_of(deck: BuiltIn) -> str:
    if deck.level is None:
        return str(DECK_NAMES[deck.slug])
    # Translators: a deck, such as "Easy, for 4".
    return gettext("%(level)s, for %(players)s") % {"level": LEVEL_NAMES[deck.level], "players": deck.deck.players}
