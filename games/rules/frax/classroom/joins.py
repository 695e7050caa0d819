"""The ways to push a round's cards into two piles, and to write each pile."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, product
from math import gcd, lcm

from games.rules.decks.cards import MOST_PARTS, Card
from games.rules.frax.classroom.ladder import Rung, rung_of_sum
from games.rules.frozen import replace
from games.rules.written import Written

Seats = tuple[int, ...]
# A pile's denominator as it is added up, and in lowest terms unless that would make it a whole number.
Ways = tuple[int, int]
BIG_TABLE = 5  # cards


@dataclass(frozen=True, slots=True)
class LastJoin:
    """Two piles that together hold every card, or only two cards. The child's own card is in the second."""

    piles: tuple[Seats, Seats]
    numbers: tuple[Written, Written]

    @property
    def rung(self) -> Rung:
        return rung_of_sum(self.numbers[0].bottom, self.numbers[1].bottom)

    @property
    def common(self) -> int:
        return lcm(self.numbers[0].bottom, self.numbers[1].bottom)

    @property
    def is_too_fine(self) -> bool:
        return any(each.bottom > MOST_PARTS for each in self.numbers)


def total_of(cards: Sequence[Card]) -> Written:
    """Over the cards' common denominator."""
    common = lcm(*[card.bottom for card in cards])
    return Written(sum([card.top * common // card.bottom for card in cards]), common)


@lru_cache(maxsize=512)
def last_joins(cards: tuple[Card, ...], seat: int, rung: int, may_simplify: bool) -> tuple[LastJoin, ...]:
    """Those on this rung, the friendliest first: small denominators, then the child's own card alone and as printed."""
    found = [
        LastJoin(piles, (_over(theirs, first), _over(own, second)))
        for piles, theirs, own in _splits(cards, seat)
        for first, second in _bottoms(_ways(theirs, may_simplify), _ways(own, may_simplify), rung)
    ]

    def awkwardness(join: LastJoin) -> tuple[int, ...]:
        renamed = sum(
            len(pile) == 1 and number != cards[pile[0]].face
            for pile, number in zip(join.piles, join.numbers, strict=True)
        )
        return max(join.common, MOST_PARTS), len(join.piles[1]) > 1, renamed, join.common

    return tuple(sorted(found, key=awkwardness))


def joins_to_ask(cards: tuple[Card, ...], seat: int, rung: int, may_simplify: bool) -> tuple[LastJoin, ...]:
    """Piles can come to 206/60 + 45/60, which is no low rung's sum. Then two cards are added, if any two will do."""
    joins = last_joins(cards, seat, rung, may_simplify)
    if not joins or (rung == Rung.UNRELATED and len(cards) < BIG_TABLE):
        return joins
    if plain := tuple(each for each in joins if not each.is_too_fine):
        return plain
    others = [at for at in range(len(cards)) if at != seat]
    pairs = [
        replace(join, piles=((first,), (second,)))
        for first, second in (*((at, seat) for at in others), *combinations(others, 2))
        for join in last_joins((cards[first], cards[second]), 1, rung, may_simplify)
        if not join.is_too_fine
    ]
    pairs.sort(key=lambda join: (join.piles[1] != (seat,), join.common))
    return tuple(pairs)


def _splits(cards: tuple[Card, ...], seat: int) -> Iterator[tuple[tuple[Seats, Seats], Written, Written]]:
    """The others' pile and the child's, and the total of each."""
    alike = tuple([at for at, card in enumerate(cards) if at != seat and card.bottom == cards[seat].bottom])
    for others, own in _piles(len(cards), seat, alike):
        yield (others, own), total_of([cards[at] for at in others]), total_of([cards[at] for at in own])


@lru_cache(maxsize=256)
def _piles(size: int, seat: int, alike: Seats) -> tuple[tuple[Seats, Seats], ...]:
    """The child's card lies alone, with one other, with those of its denominator, or with all but one."""
    others = [at for at in range(size) if at != seat]
    company = [(), *((at,) for at in others), alike, *(tuple(at for at in others if at != left) for left in others)]
    return tuple(
        (tuple(at for at in others if at not in each), tuple(sorted([seat, *each])))
        for each in dict.fromkeys(company)
        if len(each) < len(others)
    )


@lru_cache(maxsize=512)
def _bottoms(first: Ways, second: Ways, rung: int) -> tuple[tuple[int, int], ...]:
    """The denominators over which two piles make a sum on this rung."""
    shared = set(map(lcm, first, second))
    pairs = product(sorted({*first, *shared}), sorted({*second, *shared}))
    return tuple(pair for pair in pairs if rung_of_sum(*pair) == rung)


def _over(number: Written, bottom: int) -> Written:
    return Written(number.top * bottom // number.bottom, bottom)


def _ways(total: Written, may_simplify: bool) -> Ways:
    least = total.bottom // gcd(total.top, total.bottom)
    return total.bottom, least if may_simplify and least > 1 else total.bottom
