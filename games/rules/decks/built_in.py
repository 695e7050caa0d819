"""The decks that come with the product."""

import json
from dataclasses import dataclass
from functools import cache
from importlib import resources

from games.rules.decks.cards import Representation
from games.rules.decks.classics import CLASSICS, classic
from games.rules.decks.deck import SIZES, Deck
from games.rules.decks.levels import LEVELS, STARTER

LEVEL_SLUGS = (STARTER, *LEVELS)

# One denominator and whole-number goals.
_STARTERS = {
    2: ({"1/4": 22, "2/4": 20, "3/4": 18}, {"1": 6}),
    3: ({"1/4": 12, "2/4": 14, "3/4": 34}, {"1": 1, "2": 5}),
    4: ({"1/4": 22, "2/4": 20, "3/4": 18}, {"2": 5, "3": 1}),
}


@dataclass(frozen=True, slots=True)
class BuiltIn:
    slug: str
    level: str | None  # None for the classic decks and the full set
    deck: Deck


@cache
def built_in() -> dict[str, BuiltIn]:
    presets = json.loads(resources.files("games.rules.decks").joinpath("presets.json").read_text(encoding="utf-8"))
    found = [
        BuiltIn(f"{STARTER}-{players}", STARTER, Deck.dealt_evenly(players, faces, [Representation.NUMERAL], goals))
        for players, (faces, goals) in _STARTERS.items()
    ]
    for level in LEVELS.values():
        for players in SIZES:
            slug = f"{level.slug}-{players}"
            deck = Deck.dealt_evenly(players, presets[slug]["faces"], level.representations, presets[slug]["goals"])
            found.append(BuiltIn(slug, level.slug, deck))
    found += [BuiltIn(slug, None, deck) for slug, deck in CLASSICS.items()]
    return {each.slug: each for each in found}


@cache
def deck_for(choice: str, players: int, representation: Representation = Representation.NUMERAL) -> Deck:
    """The deck that a level or a classic deck's slug gives a table. Starter and easy take the representation."""
    if choice in CLASSICS:
        return classic(choice, players)
    made_for = min(players, max(_STARTERS)) if choice == STARTER else players
    deck = built_in()[f"{choice}-{made_for}"].deck.fitted(players)
    return deck.drawn_as(representation) if len(deck.representations) == 1 else deck
