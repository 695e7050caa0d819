"""For the live board: the mistakes that a lesson is bringing up."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db.models import F, QuerySet

from analytics.aggregation import answers
from analytics.diagnosis.patterns import PATTERNS, Pattern
from analytics.diagnosis.record import Entry
from analytics.models import Dismissal
from analytics.reports.misses import misses_in_a_row as misses_in_a_row  # a release offered it here
from analytics.reports.signs import Signs
from classrooms.models import Student
from classrooms.names import in_order
from classrooms.prepared import prepared
from games.models import Assignment

SHOWN = 3
FEWEST_TIMES = 2


@dataclass(frozen=True, slots=True)
class Mistake:
    pattern: Pattern
    times: int
    children: int
    example: Entry
    named_for: tuple[Student, ...]  # those of them whose reports name it


@dataclass(frozen=True, slots=True)
class Today:
    mistakes: tuple[Mistake, ...]
    sit_with: tuple[Student, ...]
    rushing: tuple[Student, ...]
    dismissed: int = 0  # answers that fit a pattern which is dismissed for the child


class _Fit(NamedTuple):
    """An answer that fits some patterns."""

    student_id: int
    entry: Entry
    patterns: tuple[str, ...]


def today(*, assignment: Assignment) -> Today:
    missed = answers.missed_in(assignment.pk)
    everyone = _children(assignment, {student for student, _ in missed})
    calm = {each.student.pk: each.dismissed for each in everyone if not each.is_rushing}
    fitting = [
        _Fit(student, entry, patterns)
        for student, entry in missed
        if student in calm and (patterns := entry.observation.matches)
    ]
    left = [each for each in fitting if calm[each.student_id].isdisjoint(each.patterns)]
    dismissed = len(fitting) - len(left)
    mistakes: list[Mistake] = []
    # An answer that fits two patterns is counted once, under the commoner.
    while left and len(mistakes) < SHOWN:
        pattern, times = Counter(pattern for each in left for pattern in each.patterns).most_common(1)[0]
        if times < FEWEST_TIMES:
            break
        hits = [each for each in left if pattern in each.patterns]
        left = [each for each in left if pattern not in each.patterns]
        children = {each.student_id for each in hits}
        named_for = tuple(each.student for each in everyone if each.student.pk in children and each.shows(pattern))
        example = max((each.entry for each in hits), key=lambda entry: entry.place)
        mistakes.append(Mistake(PATTERNS[pattern], times, len(children), example, named_for))
    return Today(
        mistakes=tuple(mistakes),
        sit_with=tuple(each.student for each in everyone if each.is_lost),
        rushing=tuple(each.student for each in everyone if each.is_rushing),
        dismissed=dismissed,
    )


def _children(assignment: Assignment, student_ids: set[int]) -> list[Signs]:
    """Those of them who are still in the class, in register order."""
    if not student_ids:
        return []
    students = [each for each in _in_class(assignment.classroom_id) if each.pk in student_ids]
    students.sort(key=lambda each: (in_order(each.full_name), each.pk))
    dismissed = defaultdict(set)
    for student_id, pattern in _dismissed(assignment.classroom_id):
        dismissed[student_id].add(pattern)
    return [Signs(each, each.record or "", frozenset(dismissed[each.pk])) for each in students]


@prepared
def _in_class(classroom_id: int) -> QuerySet[Any]:
    return Student.objects.in_class(classroom_id).order_by().annotate(record=F("summary__record"))


@prepared
def _dismissed(classroom_id: int) -> QuerySet[Dismissal, tuple[int, str]]:
    return Dismissal.objects.filter(student__in=Student.objects.in_class(classroom_id)).values_list(
        "student", "pattern"
    )
