"""A FRAX table for tests, with its cards laid out by hand."""

from dataclasses import replace
from random import Random

from games.rules.decks.built_in import deck_for
from games.rules.decks.cards import Card
from games.rules.decks.deck import Deck
from games.rules.frax import moves
from games.rules.frax.game import FRAX
from games.rules.frax.settings import Settings
from games.rules.game import Begin, Role
from games.rules.written import Written


class Table:
    def __init__(self, size, deck=None, seed=1, **settings):
        self.chance = Random(seed)
        self.events = []
        self.state = FRAX.start(Settings(deck or deck_for("hard", size), **settings), size)
        self.play(Role.CLOCK, Begin())

    @classmethod
    def showing(cls, goal, *cards, **settings):
        """Every seat has played, and these are the cards: "1/2", or "3/5 dots"."""
        cards = [Card.of(*card.split()) for card in cards]
        deck = Deck.of(len(cards), [(card, 10) for card in cards], [(Written.whole_number(8), 1)])
        table = cls(len(cards), deck, **settings)
        table.state = replace(table.state, goal=Written.parse(goal))
        for seat, card in enumerate(cards):
            table.state = table.state.with_player(seat, hand=(card, *table.state.players[seat].hand[1:]))
            table.play(seat, moves.PlayCard(0))
        return table

    def play(self, actor, move):
        events = FRAX.decide(self.state, actor, move, self.chance)
        self.events += events
        self.state = FRAX.after(self.state, events)
        return events

    def claim(self, seat, call, total):
        self.play(seat, moves.Call(moves.Word(call)))
        self.play(seat, moves.GiveTotal(Written.parse(total)))

    def until(self, stage, choose=lambda options: options[0]):
        """Plays on; unless told otherwise, with first cards and right totals."""
        while self.state.stage not in (stage, "over"):
            seat = self.state.waiting[0]
            self.play(seat, choose(FRAX.moves(self.state, seat)))
        return self

    def own(self, seat):
        return FRAX.view(self.state, seat).own

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def bonus(self):
        return [player.record.bonus for player in self.state.players]
