"""Which children and which of their answers a report is about."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time

from django.db.models import Q, QuerySet, Window
from django.db.models.functions import RowNumber

from analytics.aggregation import answers
from analytics.diagnosis.record import Entry
from analytics.models import Answer, Cursor
from classrooms.models import Classroom, Enrolment
from classrooms.names import in_order
from games.models import Assignment


@dataclass(frozen=True, slots=True)
class Period:
    """One session, or days in the class's time zone. With nothing set it is all time."""

    session: Assignment | None = None
    first_day: date | None = None
    last_day: date | None = None

    def __bool__(self) -> bool:
        return bool(self.session or self.first_day or self.last_day)

    def bounds(self, classroom: Classroom) -> tuple[datetime | None, datetime | None]:
        start = datetime.combine(self.first_day, time.min, classroom.zone) if self.first_day else None
        return start, datetime.combine(self.last_day, time.max, classroom.zone) if self.last_day else None


ALL_TIME = Period()


def enrolments_in(classroom: Classroom) -> QuerySet[Enrolment]:
    """Everyone who is or was in the class."""
    return classroom.enrolments.select_related("student")


def in_register_order(enrolments: Iterable[Enrolment]) -> list[Enrolment]:
    """Each child once: one who left and came back has their present enrolment."""
    by_age = sorted(enrolments, key=lambda each: (each.left_at is None, each.pk))
    latest = {each.student_id: each for each in by_age}
    return sorted(latest.values(), key=lambda each: (in_order(each.student.full_name), each.student_id))


def register(classroom: Classroom) -> list[Enrolment]:
    """The class as it is, or as it was when it was archived."""
    stayed = Q(left_at__gte=classroom.archived_at) if classroom.archived_at else Q()
    return in_register_order(enrolments_in(classroom).filter(Q(left_at=None) | stayed))


def answers_of(enrolments: Sequence[Enrolment]) -> QuerySet[Answer]:
    """A child brings their history to a class, and it stops where they left."""
    theirs = Q(student__in=[each.student_id for each in enrolments if not each.left_at])
    for each in enrolments:
        if each.left_at:
            theirs |= Q(student=each.student_id, at__lte=each.left_at)
    return answers.counted().filter(theirs)


def newest(among: QuerySet[Answer], most: int) -> QuerySet[Answer]:
    """Each child's latest few."""
    ranked = among.annotate(rank=Window(RowNumber(), partition_by="student", order_by=("-at", "-event", "-part")))
    return Answer.objects.filter(pk__in=ranked.filter(rank__lte=most).values("pk"))


def entries_of(classroom: Classroom, enrolments: Sequence[Enrolment], period: Period) -> dict[int, list[Entry]]:
    """By student id."""
    chosen = answers_of(enrolments)
    if period.session:
        chosen = chosen.filter(assignment=period.session)
    start, end = period.bounds(classroom)
    if start:
        chosen = chosen.filter(at__gte=start)
    if end:
        chosen = chosen.filter(at__lte=end)
    found: dict[int, list[Entry]] = {each.student_id: [] for each in enrolments}
    for student_id, entry in answers.entries(chosen):
        found[student_id].append(entry)
    return found


def is_behind(classroom: Classroom) -> bool:
    """Whether there are moves that the class's reports have yet to take in."""
    unread = Cursor.objects.behind().filter(match__assignment__classroom=classroom, match__assignment__is_trial=False)
    return unread.exists() or classroom.enrolments.filter(left_at=None, student__summary__is_stale=True).exists()


def reported_sessions(classroom: Classroom) -> QuerySet[Assignment]:
    """Newest first."""
    return classroom.assignments.filter(is_trial=False).exclude(status=Assignment.Status.CANCELLED).order_by("-pk")
