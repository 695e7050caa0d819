"""The full set, and the inventors' own recipes from it."""

from collections.abc import Mapping
from fractions import Fraction

from games.rules.decks.cards import Representation
from games.rules.decks.deck import Deck
from games.rules.written import Written

BONUS_CARDS = 24

_FACES = (
    dict.fromkeys(["1/2", "1/4", "3/4"], 18)
    | dict.fromkeys(["1/3", "2/3", "1/5", "2/5", "3/5", "4/5"], 9)
    | dict.fromkeys(["2/4", "1/6", "2/6", "3/6", "4/6", "5/6"], 6)
)
_GOALS = (
    dict.fromkeys(["1", "1 1/6", "1 1/5", "1 1/3", "1 1/2", "2 1/4", "2 1/2", "2 2/3"], 2)
    | dict.fromkeys(["3", "3 1/3", "3 1/2", "4", "4 1/2"], 2)
    | dict.fromkeys(["1 3/4", "2"], 3)
)


def _goals(lowest: Fraction | int, highest: Fraction | int) -> dict[str, int]:
    return {goal: count for goal, count in _GOALS.items() if lowest <= Written.parse(goal).value <= highest}


def _deck(players: int, faces: Mapping[str, int], goals: Mapping[str, int]) -> Deck:
    return Deck.dealt_evenly(players, faces, list(Representation), goals)


_MOSTLY_HALVES = {"1/4": 15, "1/2": 24, "3/4": 15}
_WITHOUT_SIXTHS = {face: count for face, count in _FACES.items() if not face.endswith("/6")}

CLASSICS = {
    "classic-2-learning": _deck(2, _MOSTLY_HALVES, _goals(1, Fraction(4, 3))),
    "classic-4-easy": _deck(4, {"1/4": 18, "1/2": 18, "3/4": 18}, _goals(1, 2)),
    "classic-4-medium": _deck(4, {"1/4": 18, "1/2": 9, "3/4": 18}, _goals(1, 2)),
    "classic-4-hard": _deck(4, {"1/4": 18, "1/2": 3, "3/4": 18}, _goals(1, 2)),
    "classic-4-example": _deck(4, _MOSTLY_HALVES, _goals(Fraction(4, 3), 2)),
    "classic-6-medium": _deck(6, _WITHOUT_SIXTHS | {"1/2": 9}, _GOALS),
    "classic-6-hard": _deck(6, _FACES | {"1/2": 0}, _GOALS),
    "full-set": _deck(6, _FACES, _GOALS),
}


def classic(slug: str, players: int) -> Deck:
    """Unchanged at the tables it was made for and one seat smaller; fitted to any other."""
    deck = CLASSICS[slug]
    is_for_six_or_more = deck.players == 6
    if players == deck.players - 1 or (is_for_six_or_more and players > deck.players):
        return Deck(players, deck.cards, deck.goals)
    return deck.fitted(players)
