"""For the live board: the mistakes that a lesson is bringing up."""

from collections import Counter
from dataclasses import dataclass

from analytics.aggregation import answers
from analytics.diagnosis.observation import Outcome
from analytics.diagnosis.patterns import PATTERNS, Pattern
from analytics.diagnosis.record import TELLING, Entry
from analytics.models import Answer
from analytics.reports.period import enrolments_in, in_register_order
from analytics.reports.profile import profiles
from classrooms.models import Student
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


def today(*, assignment: Assignment) -> Today:
    missed = list(answers.entries(answers.counted().filter(assignment=assignment).exclude(outcome=Outcome.RIGHT.value)))
    enrolments = enrolments_in(assignment.classroom).filter(
        student__in={student for student, _ in missed}, left_at=None
    )
    everyone = profiles(assignment.classroom, in_register_order(enrolments))
    calm = {each.student.pk for each in everyone if not each.is_rushing}
    left = [(student, entry) for student, entry in missed if student in calm and entry.observation.matches]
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
    )


def misses_in_a_row(assignment: Assignment) -> dict[int, int]:
    """By student id: how many of their latest answers in the session were wrong, or "I'm not sure"."""
    run: dict[int, int] = {}
    given = Answer.objects.filter(assignment=assignment, kind__in=[kind.value for kind in TELLING])
    for student, outcome in given.order_by("at", "match", "event", "part").values_list("student", "outcome"):
        run[student] = 0 if outcome == Outcome.RIGHT else run.get(student, 0) + 1
    return run
