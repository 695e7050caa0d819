"""A child's data: handed over whole, or erased."""

from typing import Any

from django.db import connection, transaction
from django.utils import timezone

from classrooms import hooks, mentions, signing_in, students
from classrooms.models import Student


def export(*, student: Student) -> dict[str, Any]:
    """Everything held about the child, except the secrets that sign them in."""
    enrolments = student.enrolments.select_related("classroom").order_by("joined_at")
    return {
        "exported_at": timezone.now(),
        "student": {"given": student.given, "family": student.family, "school_id": student.school_id},
        "classes": [
            {"name": enrolment.classroom.name, "joined_at": enrolment.joined_at, "left_at": enrolment.left_at}
            for enrolment in enrolments
        ],
        **{section: data.export(student) for section, data in hooks.student_data.items()},
    }


def erase(*, student: Student) -> None:
    erase_all(everyone=[student])


@transaction.atomic
def erase_all(*, everyone: list[Student]) -> None:
    students.remove_all(students=everyone)
    mentions.blot_out(everyone=everyone)
    for student in everyone:
        for data in hooks.student_data.values():
            if data.erase:
                data.erase(student)
        signing_in.unlock(student=student)
        student.delete()
    transaction.on_commit(_rewrite_the_file, robust=True)


def _rewrite_the_file() -> None:
    """SQLite would keep the name in its log, and in the gaps that moved rows leave, until it was overwritten."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
