"""The cards that nobody holds. A pile is a count of each of the deck's cards: it has no order to give away."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

from games.rules.decks.cards import Card
from games.rules.decks.deck import Deck
from games.rules.frozen import replace
from games.rules.written import Written

Counts = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Piles:
    draw: Counts
    discards: Counts
    scored: Counts
    goals: Counts

    @classmethod
    def of(cls, deck: Deck) -> Self:
        empty = (0,) * len(deck.cards)
        return cls(_counts(deck.cards), empty, empty, _counts(deck.goals))

    def next_card(self, deck: Deck, chance: Random) -> Card:
        return chance.choices(deck.cards, self._refilled().draw)[0][0]

    def next_wanted(self, deck: Deck, is_wanted: Callable[[Card], bool], chance: Random) -> Card:
        """From the first pile that holds such a card. If none does, the next card."""
        piles, wanted = self._refilled(), [is_wanted(card) for card, _ in deck.cards]
        for pile in (piles.draw, piles.discards, piles.scored):
            if any(counts := [count * is_in for count, is_in in zip(pile, wanted, strict=True)]):
                return chance.choices(deck.cards, counts)[0][0]
        return self.next_card(deck, chance)

    def without(self, deck: Deck, card: Card) -> Self:
        piles, place = self._refilled(), [kind for kind, _ in deck.cards].index(card)
        if not piles.draw[place] and piles.discards[place]:
            return replace(piles, discards=_changed(piles.discards, deck.cards, [card], -1))
        if not piles.draw[place] and piles.scored[place]:
            return replace(piles, scored=_changed(piles.scored, deck.cards, [card], -1))
        return replace(piles, draw=_changed(piles.draw, deck.cards, [card], -1))

    def with_played(self, deck: Deck, cards: Iterable[Card], *, scored: bool) -> Self:
        if scored:
            return replace(self, scored=_changed(self.scored, deck.cards, cards, 1))
        return replace(self, discards=_changed(self.discards, deck.cards, cards, 1))

    def next_goal(self, deck: Deck, chance: Random) -> Written:
        return chance.choices(deck.goals, self._goals_left(deck))[0][0]

    def without_goal(self, deck: Deck, goal: Written) -> Self:
        return replace(self, goals=_changed(self._goals_left(deck), deck.goals, [goal], -1))

    def _goals_left(self, deck: Deck) -> Counts:
        return self.goals if any(self.goals) else _counts(deck.goals)

    def _refilled(self) -> Self:
        """An empty draw pile takes the discards, or the scored cards when those are gone too."""
        if any(self.draw):
            return self
        if any(self.discards):
            return replace(self, draw=self.discards, discards=self.draw)
        return replace(self, draw=self.scored, scored=self.draw)


def _counts(stacks: Sequence[tuple[object, int]]) -> Counts:
    return tuple(count for _, count in stacks)


def _changed(counts: Counts, stacks: Sequence[tuple[object, int]], cards: Iterable[object], by: int) -> Counts:
    kinds = [kind for kind, _ in stacks]
    changed = list(counts)
    for card in cards:
        changed[kinds.index(card)] += by
    return tuple(changed)
