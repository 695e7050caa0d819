"""A deck as JSON: how it is saved, put in a session's options and printed by `decks --json`."""

from collections.abc import Iterator
from typing import Any

from games.rules.decks.cards import Card
from games.rules.decks.deck import SIZES, Deck, read_goal
from games.rules.refusal import Refusal, gettext_noop

MOST_OF_A_CARD = 99
MOST_CARDS = 400
MOST_GOAL_VALUES = 20


def write(deck: Deck) -> dict[str, Any]:
    return {
        "players": deck.players,
        "cards": [
            {"face": str(card.face), "representation": card.representation.value, "count": count}
            for card, count in deck.cards
        ],
        "goals": [{"value": str(goal), "count": count} for goal, count in deck.goals],
    }


def read(recipe: object) -> Deck:
    """The deck in a recipe from anywhere. Whether it can be played is for `Deck.check` to say."""
    if not isinstance(recipe, dict) or type(recipe.get("players")) is not int or recipe["players"] not in SIZES:
        raise Refusal("bad-recipe", gettext_noop("A deck is for 2 to 8 players."))
    cards = [(Card.of(*texts), count) for texts, count in _rows(recipe, "cards", "face", "representation")]
    goals = [(read_goal(*texts), count) for texts, count in _rows(recipe, "goals", "value")]
    deck = Deck.of(recipe["players"], cards, goals)
    if max(deck.card_count, deck.goal_count) > MOST_CARDS:
        raise Refusal("too-many-cards", gettext_noop("A pile holds up to %(most)s cards."), most=MOST_CARDS)
    if len(deck.goals) > MOST_GOAL_VALUES:
        raise Refusal(
            "too-many-goals", gettext_noop("A deck has up to %(most)s different goals."), most=MOST_GOAL_VALUES
        )
    for _, count in (*deck.cards, *deck.goals):
        _check_count(count)
    return deck


def _rows(recipe: dict[str, Any], name: str, *fields: str) -> Iterator[tuple[list[str], int]]:
    rows = recipe.get(name)
    if not isinstance(rows, list) or not all(
        isinstance(row, dict) and all(isinstance(row.get(field), str) for field in fields) for row in rows
    ):
        raise Refusal(
            "bad-recipe",
            gettext_noop("A deck's “%(name)s” is a list, and each entry has %(fields)s and count."),
            name=name,
            fields=", ".join(fields),
        )
    for row in rows:
        _check_count(row.get("count"))
        yield [row[field] for field in fields], row["count"]


def _check_count(count: object) -> None:
    if type(count) is not int or not 0 <= count <= MOST_OF_A_CARD:
        raise Refusal("bad-count", gettext_noop("A count is a whole number from 0 to %(most)s."), most=MOST_OF_A_CARD)
