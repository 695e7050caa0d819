"""The ways to push a round's cards into two piles, and to write each pile."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations, product
from math import gcd, lcm

from games.rules.decks.cards import MOST_PARTS, Card
from games.rules.frax.classroom.ladder import Rung, rung_of_sum
from games.rules.written import Written

Seats = tuple[int, ...]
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
    common = lcm(*(card.bottom for card in cards))
    return Written(sum(card.top * common // card.bottom for card in cards), common)


@lru_cache(maxsize=512)
def last_joins(cards: tuple[Card, ...], seat: int, rung: int, may_simplify: bool) -> tuple[LastJoin, ...]:
    """Those on this rung, the friendliest first: small denominators, then the child's own card alone and as printed."""
    found = []
    for own in _own_piles(cards, seat):
        others = tuple(at for at in range(len(cards)) if at not in own)
        totals = [total_of([cards[at] for at in pile]) for pile in (others, own)]
        simplest = [_simplest(total) if may_simplify else total.bottom for total in totals]
        shared = {lcm(*simplest), lcm(*(total.bottom for total in totals))}
        bottoms = (sorted({total.bottom, least, *shared}) for total, least in zip(totals, simplest, strict=True))
        found += [
            LastJoin((others, own), (_over(totals[0], first), _over(totals[1], second)))
            for first, second in product(*bottoms)
            if rung_of_sum(first, second) == rung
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


def _own_piles(cards: Sequence[Card], seat: int) -> Iterator[Seats]:
    """The child's card alone, with one other, with those of its denominator, or with all but one."""
    seats = range(len(cards))
    others = [at for at in seats if at != seat]
    alike = [at for at in others if cards[at].bottom == cards[seat].bottom]
    company = [[], *([at] for at in others), alike, *([at for at in others if at != left] for left in others)]
    yield from dict.fromkeys(tuple(sorted([seat, *each])) for each in company if len(each) < len(others))


def _over(number: Written, bottom: int) -> Written:
    return Written(number.top * bottom // number.bottom, bottom)


def _simplest(total: Written) -> int:
    """Its denominator in lowest terms, unless it would be a whole number."""
    least = total.bottom // gcd(total.top, total.bottom)
    return least if least > 1 else total.bottom
