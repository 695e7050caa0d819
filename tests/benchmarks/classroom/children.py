"""Children of a given strength. How hard a question is comes from what it shows, and never from the rung it is on."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from math import exp

from games.rules.frax import moves
from games.rules.questions import Answer, QuestionKind
from games.rules.written import Written

BARS_EASE = 0.7


def difficulty(question):
    """1 for a number line, 2 for like denominators, 3 for related and 4 for unrelated. Many cards, or a gap, add 1."""
    if question.kind is QuestionKind.PLACE:
        return 1
    if question.kind is QuestionKind.PICTURE:
        return 1.5
    pairs = list(combinations([each.bottom for each in question.numbers if each.has_bar], 2))
    hardest = max((2 if a == b else 3 if max(a, b) % min(a, b) == 0 else 4 for a, b in pairs), default=2)
    return hardest + (len(question.given) > 2 or question.kind is QuestionKind.DIFFERENCE)


def largest(values, share):
    return max(values)


def smallest(values, share):
    return min(values)


def thoughtful(values, share):
    """The largest card within a fair share, or else the smallest."""
    return max((each for each in values if each <= share), default=min(values))


def bold(values, share):
    return thoughtful(values, share * Fraction(5, 4))


@dataclass(frozen=True)
class Pupil:
    """Right 78% of the time at a difficulty equal to `ability`, 93% one below it and 39% one above it."""

    ability: float = 3
    is_sudden: bool = False  # right 92% of the time up to their ability, and 10% above it
    accuracy: float | None = None  # whatever is asked, and in calls too
    picks: object = thoughtful
    makes_room: bool = True  # in turns, shares what the cards so far have left, and not the goal
    always_calls: str = ""
    throws: tuple = ()  # the rounds in which they miss on purpose
    throws_above: float = 99  # and the difficulty above which they do

    def chance_of(self, question, has_bars):
        if self.accuracy is not None:
            return self.accuracy
        hard = difficulty(question) - BARS_EASE * has_bars
        if self.is_sudden:
            return 0.92 if hard <= self.ability else 0.1
        return 0.97 / (1 + exp(1.8 * (hard - self.ability) - 1.4))

    def move(self, view, chance):
        own = view.own
        if own.task == "play":
            values = [card.value for card in own.hand]
            room = view.goal.value - sum(card.value for card in view.cards if card)
            share = room / view.cards.count(None) if self.makes_room else view.goal.value / len(view.cards)
            return moves.PlayCard(values.index(self.picks(values, share)))
        if own.task == "call":
            scores = sum(card.value for card in view.cards) <= view.goal.value
            rate = min(0.95, 0.65 + 0.05 * self.ability) if self.accuracy is None else self.accuracy
            word = "score" if scores == (chance.random() < rate) else "fail"
            return moves.Call(moves.Word(self.always_calls or word))
        if question := own.question:
            tries = view.round not in self.throws and difficulty(question) <= self.throws_above
            if chance.random() < self.chance_of(question, own.bars) and tries:
                return Answer(question.right_answer)
            return Answer("0" if question.choices else str(Written.lowest(question.amount + Fraction(1, 7))))
        return moves.Next()
