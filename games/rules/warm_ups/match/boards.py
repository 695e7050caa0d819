"""Dealing a board. Every value is on exactly two cards, and those two never look alike."""

from fractions import Fraction
from itertools import combinations, product
from random import Random

from games.rules.decks.cards import MOST_PARTS, Card, Representation
from games.rules.warm_ups.steps import Level

VALUES = sorted({Fraction(top, bottom) for bottom in range(2, 7) for top in range(1, bottom)})
# The share of pairs whose two cards are written differently, as 1/2 and 3/6 are.
RENAMED = {Level.EASY: 0.0, Level.MEDIUM: 0.5, Level.HARD: 1.0}


def deal(level: Level, pairs: int, chance: Random) -> tuple[Card, ...]:
    values = chance.sample(VALUES, pairs)
    if level is Level.MEDIUM:
        # Halves and thirds are the easiest to rename.
        values.sort(key=lambda value: value.denominator)
    renamed = round(pairs * RENAMED[level])
    cards = [card for at, value in enumerate(values) for card in _pair(value, level, at < renamed, chance)]
    chance.shuffle(cards)
    return tuple(cards)


def _pair(value: Fraction, level: Level, is_renamed: bool, chance: Random) -> tuple[Card, Card]:
    sizes = range(1, MOST_PARTS // value.denominator + 1)
    if is_renamed:
        times = chance.choice([two for two in combinations(sizes, 2) if level is Level.HARD or two[0] == 1])
        looks = chance.choice(list(product(Representation, repeat=2)))
    else:
        times, looks = (1, 1), chance.choice(list(combinations(Representation, 2)))
    first, second = (
        Card(value.numerator * by, value.denominator * by, look) for by, look in zip(times, looks, strict=True)
    )
    return first, second
