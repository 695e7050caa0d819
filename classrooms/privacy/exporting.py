from typing import Any

from django.utils import timezone

from classrooms import hooks, supports
from classrooms.models import Student
from classrooms.privacy import log


def export(*, student: Student) -> dict[str, Any]:
    """Everything held about the child, except the secrets that sign them in."""
    enrolments = student.enrolments.select_related("classroom").order_by("joined_at")
    return {
        "exported_at": timezone.now(),
        "student": {"given": student.given, "family": student.family, "school_id": student.school_id},
        "avatar": student.avatar,
        "language": student.language,
        "family_language": student.family_language,
        "supports": supports.of(student),
        "classes": [
            {"name": enrolment.classroom.name, "joined_at": enrolment.joined_at, "left_at": enrolment.left_at}
            for enrolment in enrolments
        ],
        **{section: data.export(student) for section, data in hooks.student_data.items()},
        "access_log": log.export(student),
    }
