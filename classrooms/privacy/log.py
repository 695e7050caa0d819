"""Who viewed, exported, changed or erased children's data."""

import logging
from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import Any, NamedTuple

from django.db import DatabaseError, connection
from django.db.models import Q, QuerySet
from django.utils import timezone

from classrooms.models import Classroom, Enrolment, LogEntry, Student, Teacher
from classrooms.privacy import watching

logger = logging.getLogger(__name__)

KEPT_YEARS = 2
# A live board asks every few seconds, so one entry stands for a page's views within this time.
ONE_VIEW = timedelta(minutes=10)

_FIELDS = [each for each in LogEntry._meta.concrete_fields if not each.primary_key]
_INSERT_UNLESS_RECENT = """
    INSERT INTO classrooms_logentry ({columns}) SELECT {values} WHERE NOT EXISTS (
        SELECT 1 FROM classrooms_logentry WHERE "at" > %s AND "action" = 'viewed' AND who = %s AND what = %s
    )""".format(columns=", ".join(f'"{each.column}"' for each in _FIELDS), values=", ".join("%s" for _each in _FIELDS))


class Named(NamedTuple):
    """An entry, with whatever it is about that is still held."""

    entry: LogEntry
    classroom: Classroom | None
    student: Student | None


def note(use: watching.Use, action: str, *, class_number: int | None = None, student_number: int | None = None) -> None:
    """A lesson goes on even if this can't be written, as when the disk is full."""
    entry = _entry(use, action, class_number, student_number)
    try:
        if action == LogEntry.Action.VIEWED:
            _save_unless_recent(entry)
        else:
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
    students = Student.objects.in_bulk({each.student_number for each in some} - {None})
    return [Named(each, classes.get(each.class_number), students.get(each.student_number)) for each in some]


def export(student: Student) -> list[dict[str, Any]]:
    own = LogEntry.objects.filter(student_number=student.pk).order_by("at", "pk")
    return [dict(each) for each in own.values("at", "who", "action", "way")]


def delete_old() -> None:
    LogEntry.objects.filter(at__lt=timezone.now() - timedelta(days=365 * KEPT_YEARS)).delete()


def _entry(use: watching.Use, action: str, class_number: int | None, student_number: int | None) -> LogEntry:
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


def _save_unless_recent(entry: LogEntry) -> None:
    """As one statement, so that every page costs the same one query."""
    values = [each.get_db_prep_save(getattr(entry, each.attname), connection) for each in _FIELDS]
    recently = connection.ops.adapt_datetimefield_value(entry.at - ONE_VIEW)
    with connection.cursor() as cursor:
        cursor.execute(_INSERT_UNLESS_RECENT, [*values, recently, entry.who, entry.what])
