"""The picture that explains a miss: the fraction as a bar, and under it the pieces that it is compared with."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from games.rules.capture.board import WHOLE
from games.rules.capture.solver import sixtieths
from games.rules.capture.view import Miss
from games.rules.written import Written

WIDTH = 300

# Left edge and width, as text for SVG, which knows no decimal comma.
Cell = tuple[str, str]


@dataclass(frozen=True, slots=True)
class Bars:
    wanted: list[Cell]
    given: list[Cell]
    goal: str
    ticks: list[tuple[str, int]]
    terms: list[Written]  # the pieces, one term for each size
    is_too_much: bool
    is_cut_off: bool


def bars(miss: Miss) -> Bars:
    terms = _by_size(miss.pieces)
    goal, given = sixtieths(miss.fraction), sum(map(sixtieths, terms))
    # A whole board coloured in must not shrink the fraction to a sliver.
    wholes = math.ceil(min(max(goal, given), goal + 2 * WHOLE) / WHOLE)
    scale = WIDTH / (wholes * WHOLE)
    return Bars(
        wanted=_cells([miss.fraction], scale),
        given=_cells(terms, scale),
        goal=f"{goal * scale:g}",
        ticks=[(f"{whole * WHOLE * scale:g}", whole) for whole in range(wholes + 1)],
        terms=terms,
        is_too_much=given > goal,
        is_cut_off=given > wholes * WHOLE,
    )


def _by_size(pieces: Iterable[Written]) -> list[Written]:
    sections: Counter[int] = Counter()
    for piece in pieces:
        sections[piece.bottom] += piece.top
    return [Written(count, parts) for parts, count in sorted(sections.items())]


def _cells(terms: Iterable[Written], scale: float) -> list[Cell]:
    cells, left = [], 0
    for size in (WHOLE // term.bottom for term in terms for _ in range(term.top)):
        if (room := WIDTH - left * scale) > 0:
            cells.append((f"{left * scale:g}", f"{min(size * scale, room):g}"))
        left += size
    return cells
