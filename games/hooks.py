"""What lessons and the path ask of analytics, which answers by registering here from `AppConfig.ready`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from games.models import Assignment
from games.rules.readiness import Readiness


@dataclass(frozen=True, slots=True)
class Mark:
    """One answer of a child's."""

    is_right: bool
    guess: float = 0  # the chance of being right without knowing


class GroupKind(StrEnum):
    """Lowest first."""

    PATTERN = "pattern"  # with the teacher, for a mistake that they share
    TEACHER = "teacher"
    PRACTICE = "practice"
    MORE = "more"


@dataclass(frozen=True, slots=True)
class ProposedGroup:
    kind: GroupKind
    student_ids: tuple[int, ...]
    skill: str
    pattern: str = ""


@dataclass(frozen=True, slots=True)
class Proposal:
    groups: tuple[ProposedGroup, ...]  # lowest first, with every child in one
    scores: Mapping[int, tuple[int, int]]  # by student id: the answers that placed them, right and in all


Groups = Callable[[Sequence[Assignment], Sequence[int], Sequence[str]], Proposal | None]
Rights = Callable[[Sequence[Assignment]], Mapping[tuple[int, int], int]]
Levels = Callable[[Sequence[int]], Mapping[int, Mapping[str, str]]]
Marks = Callable[[int], Sequence[Mark]]
Mastery = Callable[[Sequence[int], str], Mapping[int, float]]
Misses = Callable[[Assignment], Mapping[int, int]]
ReadinessOf = Callable[[Sequence[int]], Mapping[int, Readiness]]

_groups: list[Groups] = []
_rights: list[Rights] = []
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


def register_groups(answer: Groups) -> None:
    """`answer(sessions, student_ids, skills)` groups the children after a lesson on those skills, or on any if none."""
    _groups[:] = [answer]


def register_rights(answer: Rights) -> None:
    """`answer(sessions)` gives, by session id and student id, how many of the latest answers were right in a row."""
    _rights[:] = [answer]


def groups(sessions: Sequence[Assignment], student_ids: Sequence[int], skills: Sequence[str]) -> Proposal | None:
    return _groups[0](sessions, student_ids, skills) if _groups else None


def rights(sessions: Sequence[Assignment]) -> Mapping[tuple[int, int], int]:
    return _rights[0](sessions) if _rights else {}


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
