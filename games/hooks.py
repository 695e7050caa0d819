"""What lessons ask of analytics, which answers by registering here from `AppConfig.ready`."""

from collections.abc import Callable, Mapping, Sequence

from games.models import Assignment
from games.rules.readiness import Readiness

Mastery = Callable[[Sequence[int], str], Mapping[int, float]]
Misses = Callable[[Assignment], Mapping[int, int]]
ReadinessOf = Callable[[Sequence[int]], Mapping[int, Readiness]]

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


def mastery(student_ids: Sequence[int], game: str) -> Mapping[int, float]:
    return _mastery[0](student_ids, game) if _mastery else {}


def misses(assignment: Assignment) -> Mapping[int, int]:
    return _misses[0](assignment) if _misses else {}


def readiness(student_ids: Sequence[int]) -> dict[int, Readiness]:
    known = _readiness[0](student_ids) if _readiness else {}
    return {each: known.get(each, Readiness()) for each in student_ids}
