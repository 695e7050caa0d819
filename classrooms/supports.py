"""What a teacher saves for one child, so that it holds on every device and in every session."""

from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from classrooms.models import Student

FIELDS = ("has_bars", "reads_aloud", "has_more_time", "highest_rung")


def of(student: Student) -> dict[str, Any]:
    return {name: getattr(student, name) for name in FIELDS}


def save(*, student: Student, **supports: bool | int | None) -> None:
    """Those left out stay as they are."""
    for name, value in supports.items():
        if name not in FIELDS:
            raise ValidationError(_("There is no support called “%(name)s”.") % {"name": name})
        setattr(student, name, Student._meta.get_field(name).clean(value, student))  # type: ignore[union-attr]
    student.save(update_fields=supports)
