"""Which two cards meet. Pairs drawn blindly seldom catch a wrong idea, so the kinds that do come up in turn."""

from collections.abc import Callable
from functools import cache
from itertools import permutations
from random import Random

from games.rules.decks.cards import Card, Representation
from games.rules.warm_ups.steps import Level

BOTTOMS = {Level.EASY: (2, 3, 4), Level.MEDIUM: (2, 3, 4, 5, 6, 8), Level.HARD: (3, 4, 5, 6, 7, 8, 9, 10, 12)}

Pair = tuple[Card, Card]
KINDS: dict[str, Callable[[Card, Card], bool]] = {
    "same-bottom": lambda a, b: a.bottom == b.bottom,
    "same-top": lambda a, b: a.top == b.top,
    "same-gap": lambda a, b: a.bottom - a.top == b.bottom - b.top,
    "equal": lambda a, b: a.value == b.value,
    "any": lambda a, b: True,
}
# Every six battles after the first hold one of each of these, in an order that can't be foreseen.
MIX = ("same-top", "same-top", "same-gap", "same-gap", "equal", "any")


@cache
def pairs(level: Level, kind: str) -> list[Pair]:
    cards = [Card(top, bottom) for bottom in BOTTOMS[level] for top in range(1, bottom)]
    return [(a, b) for a, b in permutations(cards, 2) if KINDS[kind](a, b)]


def deal(level: Level, with_pictures: bool, battles: int, chance: Random) -> tuple[Pair, ...]:
    """The first battle is an easy one. No pair comes twice while the level has others of its kind."""
    kinds = ["same-bottom"]
    while len(kinds) < battles:
        kinds += chance.sample(MIX, len(MIX))
    chosen: list[Pair] = []
    for kind in kinds[:battles]:
        shuffled = chance.sample(pairs(level, kind), len(pairs(level, kind)))
        fresh = (pair for pair in shuffled if pair not in chosen and pair[::-1] not in chosen)
        chosen.append(next(fresh, shuffled[0]))
    drawn = list(Representation) if with_pictures else [Representation.NUMERAL]
    return tuple(
        (Card(a.top, a.bottom, chance.choice(drawn)), Card(b.top, b.bottom, chance.choice(drawn))) for a, b in chosen
    )
