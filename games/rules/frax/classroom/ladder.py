"""The rungs of the fitted step.

A child's place is a height, with four heights to a rung. A right answer adds one and a miss takes away four, so whoever
is neither at the top nor at the bottom gets four in five right, and tries the rung above after four right answers.
"""

from enum import IntEnum
from functools import lru_cache
from itertools import combinations

from games.rules.decks.deck import Deck

HEIGHTS_IN_A_RUNG = 4


class Rung(IntEnum):
    COUNT = 1  # taps the total on a number line, or counts parts on bars
    LIKE = 2  # adds two piles with one denominator
    RELATED = 3  # one denominator divides the other
    UNRELATED = 4
    WHOLE = 5  # the whole total in one go, or its distance from the goal


def foot(rung: int) -> int:
    return HEIGHTS_IN_A_RUNG * rung


def head(rung: int) -> int:
    return foot(rung + 1) - 1


def rung_at(height: int) -> Rung:
    return Rung(max(Rung.COUNT, min(height // HEIGHTS_IN_A_RUNG, Rung.WHOLE)))


def rung_of_sum(first: int, second: int) -> Rung:
    """Of adding two fractions with these denominators."""
    if first == second:
        return Rung.LIKE
    return Rung.UNRELATED if max(first, second) % min(first, second) else Rung.RELATED


@lru_cache(maxsize=256)
def hardest_sum(deck: Deck) -> Rung:
    return max((rung_of_sum(*pair) for pair in combinations(deck.denominators, 2)), default=Rung.LIKE)


def top_rung(deck: Deck) -> Rung:
    """As high as this deck lifts a child: a whole total of quarters shows less than one of thirds and fifths."""
    return Rung(hardest_sum(deck) + 1)
