"""How a simulated child adds, reads and compares. It shares no code with the diagnosis that it is there to test."""

from collections.abc import Sequence
from fractions import Fraction
from math import lcm, prod
from random import Random

from analytics.simulation.child import Child
from games.rules.written import MOST_DIGITS, Written


def add(child: Child, addends: Sequence[Written], chance: Random) -> Written:
    tops, bottoms = [each.improper.top for each in addends], [each.bottom for each in addends]
    right = exact_total(addends)
    faulty = {
        "add-across": Written(sum(tops), sum(bottoms)),
        "numerators-not-converted": Written(sum(tops), right.bottom),
        "keep-larger-denominator": Written(sum(tops), max(bottoms)),
        "convert-then-add-across": Written(right.top, right.bottom * len(addends)),
        "multiply": Written(prod(tops), prod(bottoms)),
        "numerators-only": Written.whole_number(sum(tops)),
    }
    answer = _answer(child, faulty, right, chance)
    return answer if max(answer.top, answer.bottom) < 10**MOST_DIGITS else _guess(chance)


def read(child: Child, face: Written, chance: Random) -> Written:
    gone = face.bottom - face.top
    faulty = {"part-to-part": Written(face.top, gone), "counts-the-missing-part": Written(gone, face.bottom)}
    return _answer(child, faulty, face, chance)


def is_within(child: Child, total: Written, goal: Written, chance: Random) -> bool:
    """Whether the child takes the total for the goal or less."""
    if child.always_calls:
        return child.always_calls == "score"
    if total.value == goal.value and child.shows("equal-fails", chance):
        return False
    if total.has_bar and not total.whole and child.shows("improper-is-small", chance):
        return True
    if total.has_bar and goal.has_bar and total.whole == goal.whole:
        if child.shows("bigger-numbers-win", chance):
            return (total.bottom, total.top) <= (goal.bottom, goal.top)
        if child.shows("gap-thinking", chance):
            return total.bottom - total.top >= goal.bottom - goal.top
    if chance.random() < child.guesses:
        return chance.random() < 0.5
    return (total.value <= goal.value) != (chance.random() < child.slips)


def exact_total(addends: Sequence[Written]) -> Written:
    common = lcm(*(each.bottom for each in addends))
    return Written(int(sum((each.value for each in addends), Fraction(0)) * common), common)


def _answer(child: Child, faulty: dict[str, Written], right: Written, chance: Random) -> Written:
    if child.always_writes:
        return Written.parse(child.always_writes)
    for pattern, answer in faulty.items():
        if child.shows(pattern, chance):
            return answer
    if chance.random() < child.guesses:
        return _guess(chance)
    if chance.random() < child.slips:
        by = chance.choice((-2, -1, -1, 1, 1, 2))
        if chance.random() < 0.75:
            return Written(max(1, right.top + by), right.bottom)
        return Written(right.top, max(2, right.bottom + by))
    return right


def _guess(chance: Random) -> Written:
    return Written(chance.randint(1, 10), chance.randint(2, 12))
