"""Where the points of a child's growth charts go. There is one small chart a skill, all on one run of games."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from analytics.diagnosis.rating import NEEDS_HELP, SECURE
from analytics.reports.student import Point

LEFT, RIGHT, TOP, BOTTOM = 30, 292, 6, 86
MOST_DOTS = 24


@dataclass(frozen=True, slots=True)
class Chart:
    places: tuple[tuple[int, int], ...]
    first: Point
    last: Point
    starts: datetime  # the axis, which every skill shares
    ends: datetime

    @property
    def line(self) -> str:
        return " ".join(f"{x},{y}" for x, y in self.places)

    @property
    def dots(self) -> tuple[tuple[int, int], ...]:
        return self.places if len(self.places) <= MOST_DOTS else self.places[-1:]

    @property
    def rules(self) -> list[tuple[int, int]]:
        """The height and the percentage of each line between two levels."""
        return [(_height(chance), round(100 * chance)) for chance in (SECURE, NEEDS_HELP, 0)]


def charts(growth: Mapping[str, Sequence[Point]]) -> dict[str, Chart]:
    """Games are evenly spaced: by the calendar, a lesson's games would fall on one spot."""
    points = sorted((point for some in growth.values() for point in some), key=lambda point: point.at)
    games = list(dict.fromkeys(point.match for point in points))
    steps = max(1, len(games) - 1)
    across = {game: round(RIGHT - (RIGHT - LEFT) * back / steps) for back, game in enumerate(reversed(games))}
    return {
        skill: Chart(
            tuple(sorted((across[point.match], _height(point.chance)) for point in some)),
            some[0],
            some[-1],
            points[0].at,
            points[-1].at,
        )
        for skill, some in growth.items()
    }


def _height(chance: float) -> int:
    return round(BOTTOM - (BOTTOM - TOP) * chance)
