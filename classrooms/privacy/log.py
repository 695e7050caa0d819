"""Who viewed, exported, changed or erased children's data."""

import logging
from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import Any, NamedTuple

from django.db import DatabaseError
from django.db.models import Q, QuerySet
from django.utils import timezone

from classrooms.models import Classroom, Enrolment, LogEntry, Student, Teacher
from classrooms.privacy import watching
from classrooms.privacy.pending_views import PendingViews, Whose

logger = logging.getLogger(__name__)

KEPT_YEARS = 2

views = PendingViews()


class Named(NamedTuple):
    """An entry, with whatever it is about that is still held."""

    entry: LogEntry
    classroom: Classroom | None
    student: Student | None


def note(use: watching.Use, action: str, whose: Whose = lambda: (None, None)) -> None:
    """A lesson goes on even if this can't be written, as when the disk is full."""
    entry = _entry(use, action)
    if action == LogEntry.Action.VIEWED and use.way != LogEntry.Way.COMMAND:
        views.add(entry, whose)
        return
    try:
        entry.class_number, entry.student_number = whose()
        entry.save()
    except DatabaseError as error:
        logger.warning("The access log could not be written: %s", error)


def note_erasure(everyone: Sequence[Student]) -> None:
    """In the erasure's own transaction, whatever set it off."""
    use = watching.current.get() or watching.Use(LogEntry.Way.AUTOMATIC, who=str, what=str)
    use.has_erased = True
    enrolments = Enrolment.objects.filter(student__in=everyone).latest_first().reverse()
    classes = dict(enrolments.values_list("student", "classroom"))
    LogEntry.objects.bulk_create(
        _entry(use, LogEntry.Action.ERASED, classes.get(each.pk), each.pk) for each in everyone
    )


def entries(
    *, action: str = "", teacher_id: int | None = None, class_id: int | None = None, student_id: int | None = None
) -> QuerySet[LogEntry]:
    """Newest first. A child's include those about their whole class since they joined it."""
    views.save()
    found = LogEntry.objects.order_by("-at", "-pk")
    if action:
        found = found.filter(action=action)
    if teacher_id:
        found = found.filter(teacher=teacher_id)
    if student_id:
        theirs = Q(student_number=student_id)
        for each in Enrolment.objects.filter(student=student_id):
            theirs |= Q(student_number=None, class_number=each.classroom_id, at__gte=each.joined_at)
        return found.filter(theirs)
    if class_id:
        children = Enrolment.objects.filter(classroom=class_id).values("student")
        return found.filter(Q(class_number=class_id) | Q(class_number=None, student_number__in=children))
    return found


def named(some: Iterable[LogEntry]) -> list[Named]:
    some = list(some)
    classes = Classroom.objects.in_bulk({each.class_number for each in some} - {None})
    students = Student.objects.in_sight().in_bulk({each.student_number for each in some} - {None})
    return [Named(each, classes.get(each.class_number), students.get(each.student_number)) for each in some]


def export(student: Student) -> list[dict[str, Any]]:
    views.save()
    own = LogEntry.objects.filter(student_number=student.pk).order_by("at", "pk")
    return [dict(each) for each in own.values("at", "who", "action", "way")]


def merge(*, keep: Student, other: Student) -> None:
    """Whoever used either record used the child's."""
    views.save()
    LogEntry.objects.filter(student_number=other.pk).update(student_number=keep.pk)


def delete_old() -> None:
    LogEntry.objects.filter(at__lt=timezone.now() - timedelta(days=365 * KEPT_YEARS)).delete()


def _entry(
    use: watching.Use, action: str, class_number: int | None = None, student_number: int | None = None
) -> LogEntry:
    who = use.who()
    return LogEntry(
        teacher=who if isinstance(who, Teacher) else None,
        who=who.email if isinstance(who, Teacher) else who[:254],
        action=action,
        way=use.way,
        what=use.what()[:200],
        class_number=class_number,
        student_number=student_number,
    )
