"""Which children and which of their answers a report is about."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime

from django.db.models import Exists, Expression, OuterRef, Q, QuerySet, Window
from django.db.models.functions import RowNumber
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from analytics.aggregation import answers
from analytics.diagnosis.record import Entry
from analytics.models import Answer, Cursor
from classrooms import jobs
from classrooms.days import first_moment, last_moment
from classrooms.models import Classroom, Enrolment
from classrooms.names import in_order
from games.models import Assignment, Participant

# A report reads this many in about a fifth of a second. It is more than one child gives in a usual year.
MOST_ANSWERS_IN_A_REQUEST = 2500


@dataclass(frozen=True, slots=True)
class Period:
    """One session, or days in the class's time zone. With nothing set it is all time."""

    session: Assignment | None = None
    first_day: date | None = None
    last_day: date | None = None

    def __bool__(self) -> bool:
        return bool(self.session or self.first_day or self.last_day)

    def bounds(self, classroom: Classroom) -> tuple[datetime | None, datetime | None]:
        start = first_moment(self.first_day, classroom.zone) if self.first_day else None
        return start, last_moment(self.last_day, classroom.zone) if self.last_day else None


ALL_TIME = Period()


def enrolments_in(classroom: Classroom) -> QuerySet[Enrolment]:
    """Everyone who is or was in the class."""
    return classroom.enrolments.select_related("student")


def in_register_order(enrolments: Iterable[Enrolment]) -> list[Enrolment]:
    """Each child once: one who left and came back has their present enrolment."""
    by_age = sorted(enrolments, key=lambda each: (each.left_at is None, each.pk))
    latest = {each.student_id: each for each in by_age}
    return sorted(latest.values(), key=lambda each: (in_order(each.student.full_name), each.student_id))


def register(classroom: Classroom, period: Period = ALL_TIME) -> list[Enrolment]:
    """The class as it is, or as it was when it was archived. A period also has those who were in it and have left."""
    listed = Q(left_at=None)
    if classroom.archived_at:
        listed |= Q(left_at__gte=classroom.archived_at)
    if period.session:
        listed |= Q(Exists(Participant.objects.filter(assignment=period.session, student=OuterRef("student"))))
    elif period:
        theirs = Answer.objects.filter(student=OuterRef("student"), assignment__classroom=classroom)
        listed |= Q(Exists(_within(theirs, classroom, period)))
    return in_register_order(enrolments_in(classroom).filter(listed))


def answers_of(enrolments: Sequence[Enrolment]) -> QuerySet[Answer]:
    """A child brings their history to a class, and it stops where they left."""
    theirs = Q(student__in=[each.student_id for each in enrolments if not each.left_at])
    for each in enrolments:
        if each.left_at:
            theirs |= Q(student=each.student_id, at__lte=each.left_at)
    return answers.counted().filter(theirs)


def newest(among: QuerySet[Answer], most: int, *of_each: str | Expression) -> QuerySet[Answer]:
    """Each child's latest few, or their latest few for each value of some columns."""
    rank = Window(RowNumber(), partition_by=("student", *of_each), order_by=("-at", "-event", "-part"))
    ranked = among.annotate(rank=rank)
    return Answer.objects.filter(pk__in=ranked.filter(rank__lte=most).values("pk"))


def entries_of(classroom: Classroom, enrolments: Sequence[Enrolment], period: Period) -> dict[int, list[Entry]]:
    """By student id."""
    if is_long(classroom, period, enrolments):
        jobs.set_aside(_("Making the report"))
    found: dict[int, list[Entry]] = {each.student_id: [] for each in enrolments}
    stage, begun = gettext_noop("Reading the answers."), 0
    jobs.progress(stage, begun, len(found))
    for student_id, entry in answers.entries(_within(answers_of(enrolments), classroom, period)):
        if not found[student_id]:
            jobs.progress(stage, begun := begun + 1, len(found))
        found[student_id].append(entry)
    return found


def is_long(classroom: Classroom, period: Period, enrolments: Sequence[Enrolment] | None = None) -> bool:
    """Whether this request should leave reading these answers to a job."""
    if not jobs.may_set_reading_aside():
        return False
    whose = register(classroom, period) if enrolments is None else enrolments
    return _within(answers_of(whose), classroom, period)[MOST_ANSWERS_IN_A_REQUEST:].exists()


def _within(chosen: QuerySet[Answer], classroom: Classroom, period: Period) -> QuerySet[Answer]:
    if period.session:
        chosen = chosen.filter(assignment=period.session)
    start, end = period.bounds(classroom)
    if start:
        chosen = chosen.filter(at__gte=start)
    return chosen.filter(at__lte=end) if end else chosen


def is_behind(classroom: Classroom) -> bool:
    """Whether there are moves that the class's reports have yet to take in."""
    own = {"match__assignment__classroom": classroom, "match__assignment__is_trial": False}
    if Cursor.objects.behind().filter(**own).exists() or Cursor.objects.outdated().filter(**own).exists():
        return True
    return classroom.enrolments.filter(left_at=None, student__summary__is_stale=True).exists()


def reported_sessions(classroom: Classroom) -> QuerySet[Assignment]:
    """Newest first."""
    return classroom.assignments.filter(is_trial=False).exclude(status=Assignment.Status.CANCELLED).order_by("-pk")


def earlier_sessions(enrolment: Enrolment) -> QuerySet[Assignment]:
    """Those of other classes whose answers the child brought to this one. Newest first."""
    brought = Answer.objects.filter(student=enrolment.student_id)
    if enrolment.left_at:
        brought = brought.filter(at__lte=enrolment.left_at)
    sessions = Assignment.objects.filter(pk__in=brought.values("assignment"))
    return sessions.exclude(classroom=enrolment.classroom_id).order_by("-pk")
