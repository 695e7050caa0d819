from typing import Any

from django import template

from classrooms import retention
from classrooms.models import Teacher
from classrooms.privacy import installation
from classrooms.school.time_zone import school_zone

register = template.Library()


@register.inclusion_tag("classrooms/privacy/warnings.html")
def privacy_warnings(teacher: Teacher) -> dict[str, Any]:
    """Nothing, unless something is about to be deleted or backups have stopped. Showing it starts the thirty days."""
    expiring = list(retention.expiring(teacher))
    if any(each.warned_at is None for each in expiring):
        retention.note_warning(retention.expiring(teacher))
    backups = installation.backups() if teacher.is_administrator else None
    return {
        "teacher": teacher,
        "classes": [each.classroom for each in expiring if not each.student_id],
        "former": sum(bool(each.student_id) for each in expiring),
        "first_day": expiring and min(map(retention.goes_at, expiring)).astimezone(school_zone()).date(),
        "backups": backups if backups and backups.failure else None,
    }
