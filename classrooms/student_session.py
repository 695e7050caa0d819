"""A child's sign-in: one cookie, one device at a time, until the school day ends."""

import secrets
from datetime import UTC, datetime, time, timedelta

from django.conf import settings
from django.db import connection
from django.http import HttpResponseBase
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from classrooms.models import Classroom, Student
from classrooms.signals import student_signed_in, student_signed_out

COOKIE = "student"

_COLUMNS = [field.attname for field in Student._meta.concrete_fields]
_READ = "SELECT {} FROM classrooms_student WHERE id = %s".format(", ".join(f'"{column}"' for column in _COLUMNS))


def sign_in(*, student: Student, classroom: Classroom) -> str:
    """Ends any other sign-in of the child, and gives the value for `remember`."""
    if student.sign_in_key:
        sign_out(student=student, is_changing_device=True)
    tomorrow = timezone.localdate(timezone=classroom.zone) + timedelta(days=1)
    student.sign_in_key = secrets.token_hex(16)
    student.signed_in_until = datetime.combine(tomorrow, time(), classroom.zone)
    student.save(update_fields=["sign_in_key", "signed_in_until"])
    student_signed_in.send(Student, student=student)
    return f"{student.pk}.{student.sign_in_key}"


def remember(response: HttpResponseBase, cookie: str) -> None:
    response.set_cookie(
        COOKIE, cookie, max_age=86400, httponly=True, samesite="Lax", secure=settings.SESSION_COOKIE_SECURE
    )


def sign_out(*, student: Student, is_changing_device: bool = False) -> None:
    student.sign_in_key, student.signed_in_until = "", None
    student.save(update_fields=["sign_in_key", "signed_in_until"])
    student_signed_out.send(Student, student=student, is_changing_device=is_changing_device)


def student_for(cookie: str) -> Student | None:
    """Whom a cookie signs in, with one query."""
    number, _dot, key = cookie.partition(".")
    if not (key and number.isascii() and number.isdigit() and len(number) < 19):
        return None
    student = _read(int(number))
    if student is None or not student.is_signed_in:
        return None
    return student if constant_time_compare(student.sign_in_key, key) else None


def _read(student_id: int) -> Student | None:
    """As SQL: every move asks this, and the ORM takes longer to write the query than the database to run it."""
    with connection.cursor() as cursor:
        cursor.execute(_READ, [student_id])
        rows = cursor.fetchall()
    if not rows:
        return None
    # SQLite keeps UTC without saying so.
    values = [each.replace(tzinfo=each.tzinfo or UTC) if isinstance(each, datetime) else each for each in rows[0]]
    return Student.from_db("default", _COLUMNS, values)
