"""Fractions as lengths. Places are percentages of the width, so a drawing stretches while its numbers stay readable."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import ceil, lcm

from games.rules.written import Written

# More cuts than this run together, and more wholes than this leave a card too short to see.
MOST_CUTS = 130
MOST_WHOLES = 9
COLOURS = 4


def bar(number: Written, parts: int, wholes: int) -> str:
    """`wholes` strips in a row, cut as `number` is, and more finely into `parts`."""
    shown = min(number.value, Fraction(wholes))
    return (
        '<rect class="bar-empty" width="100%" height="100%"/>'
        f'<rect class="length length-0" width="{_percent(shown, wholes)}" height="100%"/>'
        + _cuts("fine-cuts", Fraction(wholes), parts if parts != number.bottom else 0, wholes, 0, 100)
        + _cuts("cuts", Fraction(wholes), number.bottom, wholes, 0, 100)
        + _cuts("whole-cuts", Fraction(wholes), 1, wholes, 0, 100)
        + '<rect class="bar-edge" width="100%" height="100%"/>'
    )


def proof(numbers: Sequence[Written], goal: Written | None, goal_word: str) -> str:
    """The numbers end to end on a number line, cut into a common denominator, with the goal's flag."""
    total = sum((number.value for number in numbers), Fraction(0))
    span = _span(total, goal.value if goal else total)
    drawing = _row(numbers, span, 30, 38, pole=goal.value if goal else None) + _axis(span, 72)
    if goal:
        line = '<line y1="4%" y2="72%"/><rect x="-2em" y="1%" width="4em" height="1.5em" rx="5"/>'
        word = f'<text y="1%" dy="1.1em">{goal_word}</text>'
        drawing += _at(goal.value, span, "goal-flag", line + word + (label(goal, 88) if goal.has_bar else ""))
    return drawing + _at(total, span, "total-mark", '<circle cy="72%" r="7"/>')


def comparison(numbers: Sequence[Written], other: Written) -> str:
    """The numbers end to end, above another number on the same line."""
    total = sum((number.value for number in numbers), Fraction(0))
    span = _span(total, other.value)
    length = min(other.value, span)
    fits = length / span > Fraction(len(str(other)), 60)
    below = (
        f'<rect class="length other-length" y="40%" width="{_percent(length, span)}" height="34%"/>'
        + _cuts("fine-cuts", length, other.bottom, span, 40, 34)
        + _at(length / 2 if fits else length + span / 12, span, "length-label", label(other, 57))
    )
    return _row(numbers, span, 2, 34) + below + _axis(span, 78)


def _span(total: Fraction, other: Fraction) -> Fraction:
    """A wild answer runs off the end of the line."""
    longest = max(total, min(other, max(Fraction(MOST_WHOLES), 2 * total), 2 * total + 3))
    return max(Fraction(1), Fraction(ceil(longest * 2), 2))


def _row(numbers: Sequence[Written], span: Fraction, y: int, height: int, pole: Fraction | None = None) -> str:
    start, lengths, labels = Fraction(0), [], []
    for place, number in enumerate(numbers):
        lengths.append(
            f'<rect class="length length-{place % COLOURS}" x="{_percent(start, span)}" y="{y}%" '
            f'width="{_percent(number.value, span)}" height="{height}%"/>'
        )
        middle = _beside(pole, start, start + number.value)
        labels.append(_at(middle, span, "length-label", label(number, y + height // 2)))
        start += number.value
    cuts = _cuts("fine-cuts", start, lcm(*(number.bottom for number in numbers)), span, y, height)
    return f'<g class="lengths">{"".join(lengths)}</g>{cuts}<g class="length-labels">{"".join(labels)}</g>'


def _beside(pole: Fraction | None, start: Fraction, end: Fraction) -> Fraction:
    """The middle of a length; or, where the goal's pole cuts it, of its longer piece."""
    if pole is not None and start < pole < end:
        start, end = (start, pole) if pole - start >= end - pole else (pole, end)
    return (start + end) / 2


def _axis(span: Fraction, y: int) -> str:
    wholes: Iterable[int] = range(0, int(span) + 1, ceil(span / (2 * MOST_WHOLES)))
    marks = (
        _at(Fraction(whole), span, "tick", f'<line y1="{y - 3}%" y2="{y + 5}%"/><text y="{y + 20}%">{whole}</text>')
        for whole in wholes
    )
    return f'<line class="axis" x2="100%" y1="{y}%" y2="{y}%"/>' + "".join(marks)


def _cuts(name: str, length: Fraction, parts: int, span: Fraction | int, y: int, height: int) -> str:
    if not 0 < span * parts <= MOST_CUTS:
        return ""
    path = "".join(f"M{at} 0v1" for at in range(1, ceil(length * parts)))
    return (
        f'<svg class="{name}" y="{y}%" height="{height}%" viewBox="0 0 {float(span * parts):g} 1" '
        f'preserveAspectRatio="none"><path d="{path}" vector-effect="non-scaling-stroke"/></svg>'
    )


def label(number: Written, y: int) -> str:
    """Stacked, with its bar `y` percent of the way down."""
    if not number.has_bar:
        return f'<text y="{y}%" dy=".35em">{number.top}</text>'
    half = 0.1 + 0.3 * len(str(max(number.top, number.bottom)))
    x = 0.35 if number.whole else 0
    whole = f'<text x="{x - half - 0.1:.2f}em" dy=".35em" text-anchor="end">{number.whole}</text>'
    return (
        f'<svg y="{y}%">{whole if number.whole else ""}<text x="{x}em" dy="-.22em">{number.top}</text>'
        f'<line x1="{x - half:.2f}em" x2="{x + half:.2f}em"/><text x="{x}em" dy=".95em">{number.bottom}</text></svg>'
    )


def _at(place: Fraction, span: Fraction, name: str, drawing: str) -> str:
    return f'<svg class="{name}" x="{_percent(place, span)}">{drawing}</svg>'


def _percent(length: Fraction, span: Fraction | int) -> str:
    return f"{float(100 * length / span):.2f}%"
