"""For the live board: the mistakes that a lesson is bringing up."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from django.db.models import QuerySet

from analytics.aggregation import answers
from analytics.diagnosis.observation import Kind, Outcome
from analytics.diagnosis.patterns import PATTERNS, Pattern
from analytics.diagnosis.record import TELLING, Entry
from analytics.models import Answer
from analytics.reports.period import in_register_order
from analytics.reports.profile import profiles
from classrooms.models import Enrolment, Student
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


def today(*, assignment: Assignment) -> Today:
    missed = answers.missed_in(assignment.pk)
    who = {student for student, _ in missed}
    enrolments = [each for each in _enrolled(assignment.classroom_id) if each.student_id in who]
    everyone = profiles(assignment.classroom, in_register_order(enrolments))
    calm = {each.student.pk: {pattern.id for pattern in each.dismissed} for each in everyone if not each.is_rushing}
    fitting = [(student, entry) for student, entry in missed if student in calm and entry.observation.matches]
    left = [(student, entry) for student, entry in fitting if calm[student].isdisjoint(entry.observation.matches)]
    dismissed = len(fitting) - len(left)
    mistakes: list[Mistake] = []
    # An answer that fits two patterns is counted once, under the commoner.
    while left and len(mistakes) < SHOWN:
        pattern, times = Counter(each for _, entry in left for each in entry.observation.matches).most_common(1)[0]
        if times < FEWEST_TIMES:
            break
        hits = [(student, entry) for student, entry in left if pattern in entry.observation.matches]
        left = [(student, entry) for student, entry in left if pattern not in entry.observation.matches]
        children = {student for student, _ in hits}
        named_for = tuple(
            each.student for each in everyone if each.student.pk in children and each.shows(PATTERNS[pattern])
        )
        example = max((entry for _, entry in hits), key=lambda entry: entry.place)
        mistakes.append(Mistake(PATTERNS[pattern], times, len(children), example, named_for))
    return Today(
        mistakes=tuple(mistakes),
        sit_with=tuple(each.student for each in everyone if each.is_lost),
        rushing=tuple(each.student for each in everyone if each.is_rushing),
        dismissed=dismissed,
    )


def misses_in_a_row(assignment: Assignment) -> dict[int, int]:
    """By student id: how many of their latest answers in the session were wrong, or "I'm not sure"."""
    runs: dict[int, list[str]] = defaultdict(list)
    right, picture = Outcome.RIGHT.value, Kind.PICTURE.value
    for student, kind, outcome in _telling_answers(assignment.pk):
        if outcome != right:
            runs[student].append(kind)
        else:
            # Cards are read before every sum, so a right reading must not end a run of wrong sums.
            runs[student] = [each for each in runs[student] if each != kind] if kind == picture else []
    return {student: len(run) for student, run in runs.items()}


@prepared
def _enrolled(classroom_id: int) -> QuerySet[Enrolment]:
    return Enrolment.objects.filter(classroom=classroom_id, left_at=None).select_related("student")


@prepared
def _telling_answers(assignment_id: int) -> QuerySet[Answer, tuple[int, str, str]]:
    given = Answer.objects.filter(assignment=assignment_id, kind__in=[kind.value for kind in TELLING])
    return given.order_by("at", "match", "event", "part").values_list("student", "kind", "outcome")
