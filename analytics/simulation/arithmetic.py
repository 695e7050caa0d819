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
    if len(set(bottoms)) > 1:
        faulty["renames-by-adding"] = Written(sum(tops) + len(tops) * max(bottoms) - sum(bottoms), max(bottoms))
    if len(addends) == 2:
        faulty["adds-crosswise"] = Written(bottoms[0] + tops[1], tops[0] + bottoms[1])
    answer = _guess(chance) if _is_beyond(child, bottoms) else _answer(child, faulty, right, chance)
    return answer if max(answer.top, answer.bottom) < 10**MOST_DIGITS else _guess(chance)


def subtract(child: Child, first: Written, second: Written, chance: Random) -> Written:
    (a, b), (c, d) = ((each.improper.top, each.bottom) for each in (first, second))
    right = Written(int((first.value - second.value) * lcm(b, d)), lcm(b, d))
    faulty = {
        "subtract-across": Written(abs(a - c), abs(b - d)),
        "numerators-not-converted": Written(abs(a - c), lcm(b, d)),
        "keep-larger-denominator": Written(abs(a - c), max(b, d)),
        "multiply": Written(a * c, b * d),
        "numerators-only": Written.whole_number(abs(a - c)),
        "adds-crosswise": Written(abs(b - c), abs(d - a)),
        "renames-by-adding": Written(abs((d - c) - (b - a)), max(b, d)),
    }
    return _guess(chance) if _is_beyond(child, [b, d]) else _answer(child, faulty, right, chance)


def rename(child: Child, number: Written, bottom: int, chance: Random) -> Written:
    faulty = {"numerators-not-converted": Written(number.top, bottom)}
    if (top := bottom - (number.bottom - number.top)) >= 0:
        faulty["renames-by-adding"] = Written(top, bottom)
    return _answer(child, faulty, Written(int(number.value * bottom), bottom), chance)


def regroup(child: Child, number: Written, as_mixed: bool, chance: Random) -> Written:
    written = _answer(child, {}, number.improper, chance)
    whole, top = divmod(written.top, written.bottom)
    if not as_mixed:
        return written
    return Written(top, written.bottom, whole) if top else Written.whole_number(whole)


def larger(child: Child, first: Written, second: Written, chance: Random) -> str:
    """Which the child takes for the larger: "first", "second" or "equal"."""
    pair = (first, second)
    sizes: dict[str, list[tuple[int, ...]]] = {}
    if all(each.has_bar for each in pair) and first.whole == second.whole:
        sizes["bigger-numbers-win"] = [(each.bottom, each.top) for each in pair]
        sizes["gap-thinking"] = [(each.top - each.bottom,) for each in pair]
        sizes["smaller-denominator-wins"] = [(-each.bottom, each.top) for each in pair]
    elif any(each.has_bar and not each.whole for each in pair):
        sizes["improper-is-small"] = [(each.whole if each.has_bar else each.top,) for each in pair]
    for pattern, (one, other) in sizes.items():
        if child.shows(pattern, chance):
            return "equal" if one == other else "first" if one > other else "second"
    right = "equal" if first.value == second.value else "first" if first.value > second.value else "second"
    if chance.random() < child.guesses:
        return chance.choice(("first", "equal", "second"))
    if chance.random() < child.slips:
        return chance.choice([each for each in ("first", "second") if each != right])
    return right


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


def _is_beyond(child: Child, bottoms: Sequence[int]) -> bool:
    return bool(child.adds_only) and len(set(bottoms)) > 1 and not set(bottoms) <= {1, *child.adds_only}


def _guess(chance: Random) -> Written:
    return Written(chance.randint(1, 10), chance.randint(2, 12))
