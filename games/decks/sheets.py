"""A deck laid out for paper."""

from games.rules.decks.cards import Card
from games.rules.decks.classics import BONUS_CARDS
from games.rules.decks.deck import Deck
from games.rules.written import Written

# Three by three fits both Letter and A4.
CARDS_ON_A_SHEET = 9


def sheets(deck: Deck) -> list[list[tuple[str, Card | Written | None]]]:
    """Every card by its kind: FRAX cards, then goals, then BONUS cards."""
    cards: list[tuple[str, Card | Written | None]] = []
    cards += [("frax", card) for card, count in deck.cards for _ in range(count)]
    cards += [("goal", goal) for goal, count in deck.goals for _ in range(count)]
    cards += [("bonus", None)] * BONUS_CARDS
    return [cards[first : first + CARDS_ON_A_SHEET] for first in range(0, len(cards), CARDS_ON_A_SHEET)]
