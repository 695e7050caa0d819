"""The guided sum: cut every card into parts of one size, count each card's parts, then count them all."""

from collections.abc import Sequence
from math import lcm

from games.rules.decks.cards import Card

# Finer parts than these can't be counted on a bar, so the guide gives each card's count and asks only for the sum.
FINEST_TO_COUNT = 12


def common_parts(cards: Sequence[Card]) -> int:
    return lcm(*(card.bottom for card in cards))


def questions(cards: Sequence[Card]) -> list[Card | None]:
    """The cards whose parts the child counts, in order. The last question, None, is about them all."""
    common = common_parts(cards)
    asked: dict[tuple[int, int], Card] = {}
    for card in cards:
        if common <= FINEST_TO_COUNT and (card.is_picture or card.bottom != common):
            asked.setdefault((card.top, card.bottom), card)
    return [*asked.values(), None]


def parts_in(card: Card | None, cards: Sequence[Card]) -> int:
    common = common_parts(cards)
    return sum(each.top * common // each.bottom for each in ([card] if card else cards))
