"""Hands with a real choice. A player keeps what they don't play, so a hand left to chance fills up with one value."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from games.rules.decks.cards import Card
from games.rules.decks.deck import HAND, Deck

LEAST_VALUES = 3
MOST_OF_A_VALUE = 3


def wanted_in(hand: Sequence[Card], deck: Deck) -> Callable[[Card], bool]:
    """Which cards the next draw may give.

    No hand gets four of a value. From a deck of only three values, where that leaves too little, it gets all three.
    """
    held = [card.value for card in hand]
    missing = LEAST_VALUES - len(set(held)) if deals_every_value(deck) else 0
    most = 1 if missing >= HAND - len(hand) else MOST_OF_A_VALUE
    full = [value for value in set(held) if held.count(value) >= most]
    return lambda card: not full or card.value not in full


@lru_cache(maxsize=256)
def deals_every_value(deck: Deck) -> bool:
    return len({card.value for card, _ in deck.cards}) == LEAST_VALUES
