"""What lessons ask of analytics, which answers by registering here from `AppConfig.ready`."""

from collections.abc import Callable, Mapping, Sequence

from games.models import Assignment

Mastery = Callable[[Sequence[int], str], Mapping[int, float]]
Misses = Callable[[Assignment], Mapping[int, int]]

_mastery: list[Mastery] = []
_misses: list[Misses] = []


def register_mastery(answer: Mastery) -> None:
    """`answer(student_ids, game)` rates each child, higher for stronger. It may leave out those it knows nothing of."""
    _mastery[:] = [answer]


def register_misses(answer: Misses) -> None:
    """`answer(assignment)` gives, by student id, how many of a child's latest answers in it were wrong in a row."""
    _misses[:] = [answer]


def mastery(student_ids: Sequence[int], game: str) -> Mapping[int, float]:
    return _mastery[0](student_ids, game) if _mastery else {}


def misses(assignment: Assignment) -> Mapping[int, int]:
    return _misses[0](assignment) if _misses else {}
