"""Computer players. They see only their seat's view, and make no claims."""

from collections.abc import Sequence
from fractions import Fraction
from math import sqrt
from random import Random
from statistics import NormalDist

from games.rules.decks.cards import Card
from games.rules.frax.moves import Next, Pass, PlayCard
from games.rules.frax.state import Task
from games.rules.frax.view import View
from games.rules.game import Strength

# What the sharp player expects of a card that it can't see yet.
USUAL_CARD = 0.5
PART_OF_SHARE_TAKEN = 0.85
SPREAD = 0.15


def bot(view: View, strength: Strength, chance: Random) -> PlayCard | Pass | Next:
    if view.own is None or view.own.task is Task.WAIT:
        raise ValueError("the table is not waiting for this seat")
    if view.own.task is not Task.PLAY:
        return Next() if view.own.task is Task.NEXT else Pass()
    room = view.goal.value - sum(card.value for card in view.cards if card)
    to_play = view.cards.count(None)
    if strength is Strength.SHARP:
        return PlayCard(_best_bet(view.own.hand, room, to_play - 1))
    return PlayCard(chance.choice(within_share(view.own.hand, room / to_play)[-2:]))


def within_share(hand: Sequence[Card], share: Fraction) -> list[int]:
    """The places of the cards within a fair share, largest last; failing that, of the smallest card."""
    places = sorted(range(len(hand)), key=lambda place: hand[place].value)
    return [place for place in places if hand[place].value <= share] or places[:1]


def _best_bet(hand: Sequence[Card], room: Fraction, others: int) -> int:
    """The card that should win most. In a round that is lost anyway, the largest, which is hardest to score with."""

    def worth(place: int) -> tuple[float, Fraction]:
        value = hand[place].value
        if not others or value > room:
            return float(value) * (value <= room), value
        each = min(USUAL_CARD, PART_OF_SHARE_TAKEN * float(room) / (others + 1))
        return float(value) * NormalDist(others * each, SPREAD * sqrt(others)).cdf(float(room - value)), value

    return max(range(len(hand)), key=worth)
