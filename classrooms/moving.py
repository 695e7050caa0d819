"""Who may move a child where. A co-teacher can't take children out of the reach of their class's owner."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from classrooms import locks, students
from classrooms.models import Classroom, Student, Teacher


def may_move(*, by: Teacher, source: Classroom, to: Classroom) -> bool:
    """For a teacher who manages both. That the owner co-teaches `to` isn't enough: they could be removed from it."""
    return by.is_administrator or source.owner_id in (by.pk, to.owner_id)


def destinations(*, by: Teacher, source: Classroom) -> QuerySet[Classroom]:
    open_ones = Classroom.objects.managed_by(by).filter(archived_at=None, is_sample=False).order_by("name")
    return open_ones if by.is_administrator or source.owner_id == by.pk else open_ones.filter(owner=source.owner_id)


@transaction.atomic
def move(*, by: Teacher, student: Student, to: Classroom) -> None:
    locks.children([student])
    source = students.last_class_of(student)
    if not (source.is_sample or may_move(by=by, source=source, to=to)):
        why = _("Only %(name)s, who owns %(class)s, can move its students to another teacher's class.")
        raise ValidationError(why % {"name": source.owner.name, "class": source.name})
    students.move(student=student, to=to)
