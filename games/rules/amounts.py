"""Fractions for a move's path. Making or adding a `Fraction` takes a dozen calls, and a game meets the same few."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from math import gcd


@lru_cache(maxsize=1024)
def fraction(top: int, bottom: int = 1) -> Fraction:
    """Mostly the very same object as last time, which also makes two views quick to compare."""
    return Fraction(top, bottom)


def added(terms: Iterable[tuple[int, int]]) -> Fraction:
    """The sum of these tops over their bottoms."""
    top, bottom = 0, 1
    for its_top, its_bottom in terms:
        top, bottom = top * its_bottom + its_top * bottom, bottom * its_bottom
    shared = gcd(top, bottom)
    return fraction(top // shared, bottom // shared)
