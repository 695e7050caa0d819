"""Computer players. They see only their seat's view, and make claims only under the Classroom rules."""

from collections.abc import Sequence
from fractions import Fraction
from math import sqrt
from random import Random
from statistics import NormalDist

from games.rules.decks.cards import Card
from games.rules.frax.claims import right_call
from games.rules.frax.classroom.awards import Award, is_fair_share
from games.rules.frax.classroom.joins import total_of
from games.rules.frax.moves import MakeClaim, Next, Pass, PlayCard, Word
from games.rules.frax.state import Task
from games.rules.frax.view import View
from games.rules.game import Strength
from games.rules.written import Written

# What the sharp player expects of a card that it can't see yet.
USUAL_CARD = 0.5
PART_OF_SHARE_TAKEN = 0.85
SPREAD = 0.15
# Under the Classroom rules the others go this far past a fair share, or hardly a round would fail.
BOLDNESS = Fraction(5, 4)
# How often the total is right, and how often the call is.
ACCURACY = {Strength.GENTLE: (0.55, 0.7), Strength.STEADY: (0.7, 0.8), Strength.SHARP: (0.85, 0.9)}


def bot(view: View, strength: Strength, chance: Random) -> PlayCard | MakeClaim | Pass | Next:
    if view.own is None or view.own.task is Task.WAIT:
        raise ValueError("the table is not waiting for this seat")
    if view.own.task is Task.CALL and view.is_classroom:
        return _claim(view, strength, chance)
    if view.own.task is not Task.PLAY:
        return Next() if view.own.task is Task.NEXT else Pass()
    room = view.goal.value - sum(card.value for card in view.cards if card)
    to_play = view.cards.count(None)
    if strength is Strength.SHARP:
        return PlayCard(_best_bet(view, view.own.hand, room, to_play - 1))
    places = within_share(view.own.hand, room / to_play * (BOLDNESS if view.is_classroom and to_play > 1 else 1))
    return PlayCard(chance.choice(places[-2:]) if strength is Strength.GENTLE else places[-1])


def within_share(hand: Sequence[Card], share: Fraction) -> list[int]:
    """The places of the cards within a fair share, largest last; failing that, of the smallest card."""
    places = sorted(range(len(hand)), key=lambda place: hand[place].value)
    return [place for place in places if hand[place].value <= share] or places[:1]


def _claim(view: View, strength: Strength, chance: Random) -> MakeClaim:
    adds_right, calls_right = (chance.random() < rate for rate in ACCURACY[strength])
    total = total_of([card for card in view.cards if card])
    call = right_call(total.value, view.goal.value)
    if not calls_right:
        call = Word.FAIL if call is Word.SCORE else Word.SCORE
    return MakeClaim(call, total if adds_right else Written(total.top + chance.choice((-1, 1)), total.bottom))


def _best_bet(view: View, hand: Sequence[Card], room: Fraction, others: int) -> int:
    """The card that should win most. In a round that is lost anyway, the largest, which is hardest to score with."""

    def worth(place: int) -> tuple[float, Fraction]:
        value = hand[place].value
        if not others or value > room:
            scores = float(value <= room)
        else:
            each = min(USUAL_CARD, PART_OF_SHARE_TAKEN * float(room) / (others + 1))
            scores = NormalDist(others * each, SPREAD * sqrt(others)).cdf(float(room - value))
        is_covered = view.is_classroom and is_fair_share(hand[place], view.goal, len(view.cards))
        if_it_fails = Award.FAIR_SHARE.cards * view.bonus_value * is_covered
        return float(value) * scores + float(if_it_fails) * (1 - scores), value

    return max(range(len(hand)), key=worth)
