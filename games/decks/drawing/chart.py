"""The chart of a deck's totals against its goals."""

from collections import defaultdict
from fractions import Fraction
from math import ceil, floor, lcm

from games.decks.drawing.bars import label
from games.rules.decks.deck import Deck
from games.rules.decks.forecast import Forecast

FINEST_COLUMN = 12
# Percentages of the height.
TOP, FLOOR = 24, 88
# Goals nearer than this share of the width get a line but no number of their own.
ROOM_FOR_A_LABEL = 0.075

_HATCH = (
    '<pattern id="fails" width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">'
    '<rect width="5" height="5" fill="#fde9e5"/><rect width="2" height="5" fill="#c2452d"/></pattern>'
)


def chart(deck: Deck, expected: Forecast) -> str:
    """A column for each total: solid for the rounds that score, striped for those that fail."""
    parts = min(FINEST_COLUMN, lcm(*deck.denominators))
    shares: defaultdict[int, float] = defaultdict(float)
    scoring: defaultdict[int, float] = defaultdict(float)
    for total in expected.totals:
        shares[ceil(total.value * parts)] += total.share
        scoring[ceil(total.value * parts)] += total.scoring_share
    left = max(0, floor(min(expected.totals[0].value, deck.goals[0][0].value) - Fraction(1, parts)))
    span = ceil(max(expected.totals[-1].value, deck.goals[-1][0].value) + Fraction(1, 2 * parts)) - left

    def x(value: Fraction | float) -> float:
        return float(100 * (value - left) / span)

    scale, width = (FLOOR - TOP) / max(shares.values()), 86 / (span * parts)
    drawing = [_HATCH]
    for column, share in shares.items():
        for fill, height in (("url(#fails)", share * scale), ("#14654d", scoring[column] * scale)):
            box = f'x="{x(column / parts) - width / 2:.2f}%" y="{FLOOR - height:.2f}%" width="{width:.2f}%"'
            drawing.append(f'<rect fill="{fill}" {box} height="{height:.2f}%"/>')
    drawing.append(f'<line x2="100%" y1="{FLOOR}%" y2="{FLOOR}%"/>')
    drawing += [f'<text x="{x(whole):.2f}%" y="98%">{whole}</text>' for whole in range(left, left + span + 1)]
    labelled = -100.0
    for goal, _ in deck.goals:
        has_room = x(goal.value) - labelled >= 100 * ROOM_FOR_A_LABEL
        labelled = x(goal.value) if has_room else labelled
        line = f'<line y1="{TOP - 5}%" y2="{FLOOR}%"/>'
        drawing.append(f'<svg class="goal-line" x="{x(goal.value):.2f}%">{line}{label(goal, 9) * has_room}</svg>')
    return "".join(drawing)
