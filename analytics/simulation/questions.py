"""A simulated child's answer to any question. It shares no rule with the diagnosis that it is there to test."""

from fractions import Fraction
from itertools import product
from random import Random

from analytics.simulation import arithmetic
from analytics.simulation.child import Child
from games.rules.questions import CANT_MOVE, Answer, NotSure, Question, QuestionKind
from games.rules.written import Written


def reply(child: Child, question: Question, chance: Random) -> Answer | NotSure:
    """The move that the child makes."""
    return NotSure() if chance.random() < child.unsure else Answer(answer(child, question, chance))


def answer(child: Child, question: Question, chance: Random) -> str:
    numbers = question.numbers
    match question.kind:
        case QuestionKind.PICTURE:
            return str(arithmetic.read(child, numbers[0], chance))
        case QuestionKind.PLACE:
            return str(_place(child, numbers[0].value, question.parts or 1, question.wholes or 1, chance))
        case QuestionKind.COMPARE:
            return arithmetic.larger(child, numbers[0], numbers[1], chance)
        case QuestionKind.RENAME:
            return str(arithmetic.rename(child, numbers[0].improper, question.bottom or 1, chance))
        case QuestionKind.MIXED | QuestionKind.IMPROPER:
            return str(arithmetic.regroup(child, numbers[0], question.kind is QuestionKind.MIXED, chance))
        case QuestionKind.SUM:
            return str(arithmetic.add(child, numbers, chance))
        case QuestionKind.DIFFERENCE:
            return str(arithmetic.subtract(child, numbers[0], numbers[1], chance))
        case QuestionKind.ESTIMATE:
            assert question.goal is not None
            # Nothing is written down, so only a faulty rule, and no slip of the pen, changes the total.
            in_the_head = Child(child.patterns, child.uses, slips=0)
            total = arithmetic.add(in_the_head, numbers, chance) if numbers[1:] else numbers[0]
            return "score" if arithmetic.is_within(child, total, question.goal, chance) else "fail"
        case QuestionKind.COLOUR:
            return _colour(child, question, numbers[0], chance)


def _place(child: Child, amount: Fraction, parts: int, wholes: int, chance: Random) -> int:
    right, last = int(amount * parts), parts * wholes
    if right and child.shows("counts-the-marks", chance):
        return right - 1
    if amount <= 1 and child.shows("whole-line-is-one", chance):
        return int(amount * last)
    if chance.random() < child.guesses:
        return chance.randint(0, last)
    if chance.random() < child.slips:
        return chance.choice([each for each in (right - 1, right + 1) if 0 <= each <= last])
    return right


def _colour(child: Child, question: Question, fraction: Written, chance: Random) -> str:
    squares = question.squares
    ways = [each for each in product(*(range(square.free + 1) for square in squares)) if any(each)]
    right = [way for way in ways if sum(map(Fraction, way, (square.parts for square in squares))) == fraction.value]
    own_cut = [way for way in right if all(s.parts == fraction.bottom for n, s in zip(way, squares, strict=True) if n)]
    if not own_cut and child.shows("misses-equivalents", chance):
        return CANT_MOVE
    counted = [way for way in ways if sum(way) == fraction.top]
    if counted and child.shows("counts-sections", chance):
        return " ".join(map(str, chance.choice(counted)))
    if chance.random() < child.guesses + child.slips:
        return chance.choice(question.choices)
    return " ".join(map(str, chance.choice(own_cut or right))) if right else CANT_MOVE
