"""A child's sign-in: one cookie, one device at a time, until the school day ends."""

import secrets
from collections.abc import Callable
from datetime import datetime, time, timedelta
from typing import Any, NamedTuple

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpResponseBase
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from classrooms import locks, sql
from classrooms.models import Classroom, Student, Teacher
from classrooms.signals import student_signed_in, student_signed_out

COOKIE = "student"

_SIGN_IN = ["sign_in_key", "signed_in_until", "signed_in_by", "shared_device"]
_COLUMNS = [field.attname for field in Student._meta.concrete_fields]
_READ = """SELECT sign_in_key, signed_in_until, (
    SELECT room.language FROM classrooms_enrolment JOIN classrooms_classroom room ON room.id = classroom_id
    WHERE student_id = classrooms_student.id AND left_at IS NULL
), {} FROM classrooms_student WHERE id = %s"""
_STUDENT = _READ.format(", ".join(f'"{column}"' for column in _COLUMNS))
_SIGN_IN_ONLY = _READ.format("id, language, shared_device")


class SignIn(NamedTuple):
    student_id: int
    until: datetime
    language: str  # the child's or their class's; empty if nobody has chosen
    shared_device: str


def sign_in(*, student: Student, classroom: Classroom, by: Teacher | None = None) -> str:
    """Ends any other sign-in of the child, and gives the value for `remember`."""
    cookie = sign_in_if(lambda: True, student=student, classroom=classroom, by=by)
    assert cookie
    return cookie


def sign_in_if(
    still_may: Callable[[], bool],
    *,
    student: Student,
    classroom: Classroom,
    by: Teacher | None = None,
    shared_device: str = "",
) -> str | None:
    """`still_may` is asked with the child's row locked.

    Whatever takes away their right to sign in also locks that row, so it is either seen here or ends this sign-in.
    """
    tomorrow = timezone.localdate(timezone=classroom.zone) + timedelta(days=1)
    with transaction.atomic():
        row = Student.objects.select_for_update(no_key=True).filter(pk=student.pk)
        old_key = row.values_list("sign_in_key", flat=True).first()
        if old_key is None or not still_may():
            return None
        student.sign_in_key, student.signed_in_by = secrets.token_hex(16), by
        student.signed_in_until = datetime.combine(tomorrow, time(), classroom.zone)
        student.shared_device = shared_device
        student.save(update_fields=_SIGN_IN)
    # After the lock is let go: the receivers lock sessions, which a removal holds while it waits for this row.
    if old_key:
        student_signed_out.send(Student, student=student, is_changing_device=True)
    student_signed_in.send(Student, student=student)
    return cookie_of(student)


def cookie_of(student: Student) -> str:
    return f"{student.pk}.{student.sign_in_key}"


def remember(response: HttpResponseBase, cookie: str) -> None:
    response.set_cookie(
        COOKIE, cookie, max_age=86400, httponly=True, samesite="Lax", secure=settings.SESSION_COOKIE_SECURE
    )


def sign_out(*, student: Student, is_changing_device: bool = False) -> None:
    student.sign_in_key, student.signed_in_until, student.signed_in_by = "", None, None
    student.shared_device = ""
    # Not `save`: that the last child has just been erased is no reason to stop the next.
    Student.objects.filter(pk=student.pk).update(**{name: getattr(student, name) for name in _SIGN_IN})
    student_signed_out.send(Student, student=student, is_changing_device=is_changing_device)


@transaction.atomic
def sign_out_all(students: QuerySet[Student], *, by: Teacher | None = None) -> None:
    """With `by`, only those whom that teacher signed in. It locks them all, since one may be signing in just now."""
    locks.classes_of(students)
    for student in students.select_for_update(no_key=True, of=["self"]).order_by("pk"):
        if student.sign_in_key and (by is None or student.signed_in_by_id == by.pk):
            sign_out(student=student)


def student_for(cookie: str) -> Student | None:
    """Whom a cookie signs in, with one query."""
    if (row := _read(_STUDENT, cookie)) is None:
        return None
    values = [sql.aware(each) if isinstance(each, datetime) else each for each in row[3:]]
    student = Student.from_db("default", _COLUMNS, values)
    student.class_language = row[2] or ""
    return student


def sign_in_for(cookie: str) -> SignIn | None:
    """As `student_for`, with only what a move or a stream needs."""
    if (row := _read(_SIGN_IN_ONLY, cookie)) is None:
        return None
    _key, until, class_language, student_id, language, shared_device = row
    return SignIn(student_id, until, language or class_language or "", shared_device)


def _read(query: str, cookie: str) -> tuple[Any, ...] | None:
    """As SQL: every move asks this, and the ORM takes longer to write the query than the database to run it."""
    number, _dot, given = cookie.partition(".")
    if not (given and number.isascii() and number.isdigit() and len(number) < 19):
        return None
    for key, stored_until, *rest in sql.run(query, [int(number)]):
        if (until := sql.aware(stored_until)) and until > timezone.now() and constant_time_compare(key, given):
            return (key, until, *rest)
    return None
