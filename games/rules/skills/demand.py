"""What a question asks of a child. Difficulties are judgements from its features, not fitted to children."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction
from functools import lru_cache
from math import lcm

from games.rules.amounts import added
from games.rules.capture.board import Square
from games.rules.questions import CANT_MOVE, Question, QuestionKind
from games.rules.skills import skill
from games.rules.written import Written

ENOUGH = 4.0  # answers for a level, each counted for less if it could be guessed or was helped


@dataclass(frozen=True, slots=True)
class Demand:
    """Difficulty is in logits, and 0 is the skill's usual problem."""

    skill: str
    difficulty: float = 0.0
    guess: float = 0.0  # the chance of being right without knowing
    cases: tuple[str, ...] = ()  # the skill's harder cases that it tries


class Bottoms(IntEnum):
    LIKE = 0
    RELATED = 1  # halves with quarters: one of the bottoms serves for all
    UNRELATED = 2  # thirds with fifths: a new bottom is needed

    @classmethod
    def of(cls, numbers: Sequence[Written]) -> "Bottoms":
        written = {each.bottom for each in numbers if each.has_bar}
        if len(written) < 2:
            return cls.LIKE
        # 2/4 + 3/6 is only halves.
        lowest = {each.value.denominator for each in numbers}
        return cls.RELATED if any(lcm(*each) == max(each) for each in (written, lowest)) else cls.UNRELATED


def worth_of(guess: float, is_right: bool) -> float:
    """What an answer to a question adds towards `ENOUGH`. One that is put by itself tells more than one met in play.

    So a level takes four right answers, or five right choices among two or three, or three answers that aren't right.
    """
    if guess > 0.5:
        return 1 - guess
    if guess > 0.3:
        return 0.8 if is_right else 1.0
    return 1.0 if is_right else 1.34


def skill_of(question: Question) -> str:
    return demands(question)[0].skill


def difficulty_of(question: Question) -> float:
    return demands(question)[0].difficulty


def cases_of(question: Question) -> tuple[str, ...]:
    return demands(question)[0].cases


@lru_cache(maxsize=8192)
def demands(question: Question) -> tuple[Demand, ...]:
    """Its main skill first."""
    numbers, has_pictures = question.numbers, any(question.cards)
    first = numbers[0]
    match question.kind:
        case QuestionKind.PICTURE:
            return (of_reading(first),)
        case QuestionKind.PLACE:
            return (_of_placing(question),)
        case QuestionKind.COMPARE:
            return of_comparing(*numbers)
        case QuestionKind.RENAME:
            bottom = question.bottom or first.bottom
            difficulty = 0.3 * (bottom < first.bottom) + 0.6 * bool(
                max(bottom, first.bottom) % min(bottom, first.bottom)
            )
            return (of_renaming(first.value, difficulty - 0.4 * (first.top == 1)),)
        case QuestionKind.MIXED | QuestionKind.IMPROPER:
            return (Demand(skill.IMPROPER.id, 0.3 * (first.value > 2), cases=(skill.REGROUPING.id,)),)
        case QuestionKind.SUM:
            return (of_adding(numbers, has_pictures),)
        case QuestionKind.DIFFERENCE:
            return (of_subtracting(*numbers),)
        case QuestionKind.ESTIMATE:
            assert question.goal is not None
            return (of_estimating(numbers, question.goal),) if numbers[1:] else of_judging(first, question.goal)
        case QuestionKind.COLOUR:
            if question.right_answer == CANT_MOVE or fits_as_written(first, question.squares):
                # Nothing has to be renamed, so nearly anyone can do it.
                return (Demand(skill.EQUIVALENTS.id, -1.5, guess=0.75),)
            return (of_renaming(first.value, 0.3),)


def of_reading(face: Written) -> Demand:
    cases = _tried({skill.SEVERAL_PARTS: face.top > 1})
    return Demand(skill.PICTURES.id, round(0.2 * (min(face.bottom, 8) - 4), 2), cases=cases)


def of_renaming(amount: Fraction, difficulty: float = 0.0, guess: float = 0.0) -> Demand:
    return Demand(skill.EQUIVALENTS.id, round(difficulty, 2), guess, _tried({skill.NOT_A_HALF: amount.denominator > 2}))


def of_comparing(first: Written, second: Written) -> tuple[Demand, ...]:
    is_equal = first.value == second.value
    guess = 0.33 if is_equal else 0.5
    difficulty = -1.0 if first.bottom == second.bottom else -0.2 if first.top == second.top else 0.3
    found = [
        Demand(skill.COMPARING.id, difficulty, guess, _tried({skill.NOTHING_ALIKE: _nothing_alike(first, second)}))
    ]
    if any(each.has_bar and each.top >= each.bottom for each in (first, second)) and any(
        each.whole or not each.has_bar for each in (first, second)
    ):
        found.append(Demand(skill.IMPROPER.id, guess=guess, cases=(skill.REGROUPING.id,)))
    elif is_equal and first != second:
        found.append(of_renaming(first.value, guess=guess))
    return tuple(found)


def of_adding(addends: Sequence[Written], has_pictures: bool = False) -> Demand:
    bottoms, is_over_one = Bottoms.of(addends), any(each.value > 1 for each in addends)
    difficulty = 0.3 * min(len(addends) - 2, 4) + 0.2 * has_pictures + 0.3 * is_over_one
    if bottoms is Bottoms.LIKE:
        return Demand(skill.ADD_LIKE.id, round(difficulty, 2))
    difficulty += -0.4 if bottoms is Bottoms.RELATED else 0.4
    cases = _tried({skill.UNRELATED: bottoms is Bottoms.UNRELATED, skill.OVER_ONE: is_over_one})
    return Demand(skill.ADD_UNLIKE.id, round(difficulty, 2), cases=cases)


def of_subtracting(first: Written, second: Written) -> Demand:
    bottoms = Bottoms.of((first, second))
    must_regroup = first.value % 1 < second.value % 1
    difficulty = 0.7 * (bottoms - 1) + 0.3 * (first.value > 1) + 0.4 * must_regroup
    cases = _tried(
        {
            skill.TRADING: bottoms is Bottoms.UNRELATED or first.value > 1,
            skill.ALSO_UNRELATED: bottoms is Bottoms.UNRELATED,
        }
    )
    return Demand(skill.SUBTRACTING.id, round(difficulty, 2), cases=cases)


def of_estimating(addends: Sequence[Written], goal: Written, guess: float = 0.5) -> Demand:
    total = added([each.value.as_integer_ratio() for each in addends])
    difficulty = _closeness(total, goal) + 0.15 * min(len(addends) - 3, 3)
    cases = _tried({skill.UNLIKE: Bottoms.of(addends) is not Bottoms.LIKE})
    return Demand(skill.ESTIMATING.id, round(difficulty, 2), guess, cases)


def of_judging(total: Written, goal: Written, guess: float = 0.5) -> tuple[Demand, ...]:
    """Saying whether a total that is known fits in the goal."""
    closeness = _closeness(total.value, goal)
    # Where the wholes differ, the fractions need not be compared.
    is_hard = _nothing_alike(total, goal) and int(total.value) == int(goal.value)
    comparing = Demand(skill.COMPARING.id, closeness, guess, _tried({skill.NOTHING_ALIKE: is_hard}))
    if total.value <= 1:
        return (comparing,)
    return comparing, Demand(skill.IMPROPER.id, closeness, guess, _tried({skill.REGROUPING: goal.value > 1}))


def fits_as_written(fraction: Written, squares: Sequence[Square]) -> bool:
    """In one square of its own cut, or in several if it is improper."""
    free = [square.free for square in squares if square.parts == fraction.bottom]
    return (sum(free) if fraction.value > 1 else max(free, default=0)) >= fraction.top


def _of_placing(question: Question) -> Demand:
    number, is_long = question.numbers[0], (question.wholes or 1) > 1
    difficulty = -0.4 + 0.4 * is_long + 0.3 * (number.value > 1) + 0.5 * (question.parts != number.bottom)
    # Nobody taps 0, and tapping at random among the other marks is seldom right.
    guess = round(1 / max(2, len(question.choices) - 1), 2)
    return Demand(skill.NUMBER_LINE.id, round(difficulty, 2), guess, _tried({skill.PAST_ONE: is_long}))


def _nothing_alike(first: Written, second: Written) -> bool:
    return first.has_bar and second.has_bar and first.top != second.top and first.bottom != second.bottom


def _closeness(total: Fraction, goal: Written) -> float:
    top, bottom = abs(total - goal.value).as_integer_ratio()
    return 0.6 if 4 * top <= bottom else 0.0 if 2 * top <= bottom else -0.6


def _tried(cases: dict[skill.HarderCase, bool]) -> tuple[str, ...]:
    return tuple(case.id for case, is_tried in cases.items() if is_tried)
