"""What lessons and the path ask of analytics, which answers by registering here from `AppConfig.ready`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from games.models import Assignment
from games.rules.readiness import Readiness


@dataclass(frozen=True, slots=True)
class Mark:
    """One answer of a child's."""

    is_right: bool
    guess: float = 0  # the chance of being right without knowing


Levels = Callable[[Sequence[int]], Mapping[int, Mapping[str, str]]]
Marks = Callable[[int], Sequence[Mark]]
Mastery = Callable[[Sequence[int], str], Mapping[int, float]]
Misses = Callable[[Assignment], Mapping[int, int]]
ReadinessOf = Callable[[Sequence[int]], Mapping[int, Readiness]]

_levels: list[Levels] = []
_marks: list[Marks] = []
_mastery: list[Mastery] = []
_misses: list[Misses] = []
_readiness: list[ReadinessOf] = []


def register_mastery(answer: Mastery) -> None:
    """`answer(student_ids, game)` rates each child, higher for stronger. It may leave out those it knows nothing of."""
    _mastery[:] = [answer]


def register_misses(answer: Misses) -> None:
    """`answer(assignment)` gives, by student id, how many of a child's latest answers in it were wrong in a row."""
    _misses[:] = [answer]


def register_readiness(answer: ReadinessOf) -> None:
    """`answer(student_ids)` says what is worth asking each child. It may leave out those it knows nothing of."""
    _readiness[:] = [answer]


def register_levels(answer: Levels) -> None:
    """`answer(student_ids)` gives each child's level by skill id. It may leave out those it knows nothing of."""
    _levels[:] = [answer]


def register_marks(answer: Marks) -> None:
    """`answer(match_id)` marks the answers of a match's one child, in order, without waiting for the reports."""
    _marks[:] = [answer]


def levels(student_ids: Sequence[int]) -> Mapping[int, Mapping[str, str]]:
    return _levels[0](student_ids) if _levels else {}


def marks(match_id: int) -> Sequence[Mark]:
    return _marks[0](match_id) if _marks else ()


def mastery(student_ids: Sequence[int], game: str) -> Mapping[int, float]:
    return _mastery[0](student_ids, game) if _mastery else {}


def misses(assignment: Assignment) -> Mapping[int, int]:
    return _misses[0](assignment) if _misses else {}


def readiness(student_ids: Sequence[int]) -> dict[int, Readiness]:
    known = _readiness[0](student_ids) if _readiness else {}
    return {each: known.get(each, Readiness()) for each in student_ids}
