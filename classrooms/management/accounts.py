from django.core.management.base import CommandError
from django.db import DatabaseError

from classrooms.models import Teacher


def teacher_named(email: str) -> Teacher:
    """The account that a command was given, or an error that lists them."""
    try:
        teachers = {teacher.email: teacher for teacher in Teacher.objects.real().order_by("email")}
    except DatabaseError as error:
        raise CommandError(f"The database can't be read ({error}). Has `serve` been run?") from None
    if not teachers:
        raise CommandError("There is no teacher yet. `serve` prints the link that makes the first.")
    teacher = teachers.get(email.strip().lower())
    if teacher is None:
        active = (each.email for each in teachers.values() if each.is_active)
        raise CommandError(f"Give one of these teachers' addresses: {', '.join(active)}")
    if not teacher.is_active:
        raise CommandError(f"{teacher.email} is disabled. An administrator can enable it under School, Teachers.")
    return teacher
