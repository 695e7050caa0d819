"""What changed between two measures of the same children."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import comb
from typing import Self

from analytics.diagnosis.rating import Level
from analytics.reports.grades.levels import LOWEST_FIRST, Spread, level_in
from analytics.reports.grades.measures import Measure
from analytics.reports.profile import name_of
from games.rules.patterns import PATTERNS
from games.rules.standards import Standard

BY_CHANCE = 0.05
# One level in one standard often comes and goes between two sittings of a child who hasn't changed.
CLEAR_MOVE = 2


def way_of(steps: int) -> int:
    """1, 0 or -1: whether a child who gained so many levels in all moved up, stayed about level or moved down."""
    return (steps >= CLEAR_MOVE) - (steps <= -CLEAR_MOVE)


@dataclass(frozen=True, slots=True)
class Moves:
    """How many children went each way."""

    up: int = 0
    same: int = 0
    down: int = 0

    @classmethod
    def of(cls, steps: Iterable[int]) -> Self:
        signs = Counter((each > 0) - (each < 0) for each in steps)
        return cls(signs[1], signs[0], signs[-1])

    @property
    def compared(self) -> int:
        return self.up + self.same + self.down

    @property
    def is_beyond_chance(self) -> bool:
        """A two-sided sign test: with no real change, a child is as likely to move down as up."""
        moved = self.up + self.down
        as_uneven: float = 2 * sum(comb(moved, each) for each in range(min(self.up, self.down) + 1)) / 2**moved
        return as_uneven < BY_CHANCE


@dataclass(frozen=True, slots=True)
class StandardChange:
    standard: Standard
    before: Spread
    after: Spread
    moves: Moves


@dataclass(frozen=True, slots=True)
class PatternChange:
    """Counts of children. The first three add up to those for whom it was named before."""

    patterns: tuple[str, ...]
    gone: int = 0
    remaining: int = 0
    unclear: int = 0
    new: int = 0

    @property
    def before(self) -> int:
        return self.gone + self.remaining + self.unclear

    @property
    def name(self) -> str:
        return name_of([PATTERNS[each] for each in self.patterns])


@dataclass(frozen=True, slots=True)
class Comparison:
    standards: tuple[StandardChange, ...]
    # By student id, for those who have a level both times in some standard: the levels gained less the levels lost.
    steps: Mapping[int, int]
    patterns: tuple[PatternChange, ...]  # the commonest first

    @property
    def moves(self) -> Moves:
        return Moves.of(map(way_of, self.steps.values()))


def compare(before: Mapping[int, Measure], after: Mapping[int, Measure], standards: Sequence[Standard]) -> Comparison:
    both = {child: (before[child], after[child]) for child in before if child in after}
    changes: list[StandardChange] = []
    # By the standard's skills: two standards that rest on the same answers move a child once.
    steps_in: dict[int, dict[tuple[str, ...], int]] = defaultdict(dict)
    for standard in standards:
        levels = {child: [level_in(standard, each.skills) for each in pair] for child, pair in both.items()}
        levels = {child: pair for child, pair in levels.items() if Level.UNKNOWN not in pair}
        steps = {child: LOWEST_FIRST.index(now) - LOWEST_FIRST.index(was) for child, (was, now) in levels.items()}
        first, last = (Spread.of(pair[end] for pair in levels.values()) for end in (0, 1))
        changes.append(StandardChange(standard, first, last, Moves.of(steps.values())))
        for child, step in steps.items():
            steps_in[child][standard.skills] = step
    net = {child: sum(own.values()) for child, own in steps_in.items()}
    return Comparison(tuple(changes), net, _patterns(both[child] for child in net))


def _patterns(pairs: Iterable[tuple[Measure, Measure]]) -> tuple[PatternChange, ...]:
    counts: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
    for before, after in pairs:
        for patterns in before.named:
            if after.seen.intersection(patterns):
                counts[patterns]["remaining"] += 1
            else:
                counts[patterns]["gone" if all(after.is_rid_of(each, before) for each in patterns) else "unclear"] += 1
        named_before = {each for patterns in before.named for each in patterns}
        for patterns in after.named:
            if named_before.isdisjoint(patterns):
                counts[patterns]["new"] += 1
    commonest = sorted(counts, key=lambda patterns: (-counts[patterns].total(), patterns))
    return tuple(PatternChange(patterns, **counts[patterns]) for patterns in commonest)
