"""A deck being built, as its form has it. What a teacher typed stays in its box, even when it can't be read."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from django.utils.translation import gettext_noop

from games.rules.decks import recipes
from games.rules.decks.cards import Card, Representation
from games.rules.decks.deck import Deck, read_goal
from games.rules.refusal import Refusal
from games.rules.written import Written


@dataclass
class Draft:
    players: str
    cards: dict[Card, str] = field(default_factory=dict)
    goals: dict[Written, str] = field(default_factory=dict)

    @classmethod
    def of(cls, deck: Deck) -> Self:
        cards = {card: str(count) for card, count in deck.cards}
        return cls(str(deck.players), cards, {goal: str(count) for goal, count in deck.goals})

    @classmethod
    def posted(cls, form: Mapping[str, object]) -> Self:
        """The boxes are named "card:3/4:dots" and "goal:1 1/2". One that names no card is left out."""
        draft = cls(str(form.get("players", "")))
        for name, typed in form.items():
            try:
                match name.split(":"):
                    case ["card", face, representation]:
                        draft.cards[Card.of(face, representation)] = str(typed)
                    case ["goal", goal]:
                        draft.goals[read_goal(goal)] = str(typed)
            except Refusal:
                continue
        return draft

    def add_card(self, face: str) -> None:
        """Two in each representation that the deck already uses."""
        used = {card.representation for card, typed in self.cards.items() if _count(typed)}
        for card in [Card.of(face, each) for each in used or [Representation.NUMERAL]]:
            self.cards[card] = _two_more(self.cards.get(card, ""))

    def add_goal(self, value: str) -> None:
        goal = read_goal(value)
        self.goals[goal] = _two_more(self.goals.get(goal, ""))

    def deck(self) -> Deck:
        counts = [(card.face, typed) for card, typed in self.cards.items()] + list(self.goals.items())
        for number, typed in counts:
            if _count(typed) is None:
                raise Refusal(
                    "bad-count",
                    gettext_noop("The count for %(number)s must be a whole number from 0 to %(most)s."),
                    number=number,
                    most=recipes.MOST_OF_A_CARD,
                )
        deck = Deck.of(
            _count(self.players) or 0,
            [(card, _count(typed) or 0) for card, typed in self.cards.items()],
            [(goal, _count(typed) or 0) for goal, typed in self.goals.items()],
        )
        # Held to the same limits as a recipe from anywhere else.
        return recipes.read(recipes.write(deck))

    @property
    def card_rows(self) -> list[tuple[Written, list[tuple[Card, str]]]]:
        faces = sorted({card.face for card in self.cards}, key=lambda face: (face.bottom, face.top))
        rows = ((face, [Card.of(face, each) for each in Representation]) for face in faces)
        return [(face, [(card, self.cards.get(card, "0")) for card in cards]) for face, cards in rows]

    @property
    def goal_rows(self) -> list[tuple[Written, str]]:
        return sorted(self.goals.items(), key=lambda row: row[0].value)


def _count(typed: str) -> int | None:
    text = typed.strip() or "0"
    return int(text) if len(text) < 6 and text.isdecimal() and int(text) <= recipes.MOST_OF_A_CARD else None


def _two_more(typed: str) -> str:
    return str(min(recipes.MOST_OF_A_CARD, (_count(typed) or 0) + 2))
