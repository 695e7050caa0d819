"""What a list would change in a class, and changing it. An import only adds and updates."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django.db import models, transaction
from django.utils.translation import gettext_lazy as _

from classrooms import students
from classrooms.models import Classroom, Enrolment, Student, Teacher
from classrooms.names import Name, match_key


class Outcome(models.TextChoices):
    NEW = "new", _("New")
    SAME = "same", _("Already here")
    UPDATED = "updated", _("Updated")
    RETURNS = "returns", _("Joins with their history")
    ELSEWHERE = "elsewhere", _("Stays in the class they moved to")


@dataclass(frozen=True, slots=True)
class Change:
    outcome: Outcome
    name: Name  # as it will be stored
    student: Student | None = None

    @property
    def changes_something(self) -> bool:
        return self.outcome not in {Outcome.SAME, Outcome.ELSEWHERE}

    @property
    def is_renamed(self) -> bool:
        return self.student is not None and _by_name(_name_of(self.student)) != _by_name(self.name)


def preview(*, classroom: Classroom, names: Sequence[Name], teacher: Teacher | None = None) -> list[Change]:
    """One change for each name. With a teacher, children from their archived classes are recognised too."""
    names = [students.checked(name) for name in names]
    here = list(Student.objects.in_class(classroom).order_by("pk"))
    gone = Student.objects.filter(enrolments__classroom=classroom, enrolments__left_at__isnull=False).order_by("pk")
    cared_for = Student.objects.in_care_of(teacher or classroom.owner).exclude(enrolments__classroom__is_sample=True)
    busy = Enrolment.objects.filter(left_at=None, classroom__archived_at=None).values("student")
    free = {student.pk: student for student in cared_for.exclude(pk__in=busy).order_by("pk")}

    matches: dict[int, Student] = {}
    for group in (here, list(gone)):
        _pair(names, group, matches, _by_id)
    for group in (here, list(gone)):
        _pair(names, group, matches, _by_name_and_number)
        _pair(names, [student for student in group if not student.school_id], matches, _by_name)
        _pair(names, group, matches, _by_name, only=lambda name: not name.school_id)
    # Another class may number its children from 1 as well, so there the name must agree too.
    _pair(names, list(free.values()), matches, _by_name_and_number)

    present, may_join = {student.pk for student in here}, set(free)
    return [_change(name, matches.get(place), present, may_join) for place, name in enumerate(names)]


@transaction.atomic
def import_roster(*, classroom: Classroom, names: Sequence[Name], teacher: Teacher | None = None) -> list[Change]:
    students.refuse_if_closed(classroom)
    students.lock(classroom)
    changes = preview(classroom=classroom, names=names, teacher=teacher)
    known = [(change.student, change) for change in changes if change.student and change.changes_something]
    for student, change in known:
        student.given, student.family, student.school_id = change.name.given, change.name.family, change.name.school_id
        student.save(update_fields=["given", "family", "school_id"])
    students.move_all(
        students=[student for student, change in known if change.outcome == Outcome.RETURNS], to=classroom
    )
    students.add_students(classroom=classroom, names=[change.name for change in changes if not change.student])
    return changes


def _by_id(name: Name) -> str:
    return match_key(name.school_id)


def _by_name(name: Name) -> str:
    return match_key(name.given, name.family)


def _by_name_and_number(name: Name) -> str:
    """Spreadsheets drop an id's leading zeros."""
    return name.school_id and f"{_by_name(name)} {_by_id(name).lstrip('0')}"


def _pair(
    names: Sequence[Name],
    group: Sequence[Student],
    matches: dict[int, Student],
    key: Callable[[Name], str],
    only: Callable[[Name], bool] = lambda name: True,
) -> None:
    """Each student is paired once, so a name listed twice is two children."""
    taken = {student.pk for student in matches.values()}
    waiting: dict[str, list[Student]] = {}
    for student in group:
        if student.pk not in taken:
            waiting.setdefault(key(_name_of(student)), []).append(student)
    for place, name in enumerate(names):
        if place not in matches and only(name) and key(name) and waiting.get(key(name)):
            matches[place] = waiting[key(name)].pop(0)


def _name_of(student: Student) -> Name:
    return Name(student.given, student.family, student.school_id)


def _change(name: Name, student: Student | None, present: set[int], free: set[int]) -> Change:
    if student is None:
        return Change(Outcome.NEW, name)
    old = _name_of(student)
    if student.pk not in present and student.pk not in free:
        return Change(Outcome.ELSEWHERE, name, student)
    # A list in capitals, or of given names only, mustn't undo what the teacher has put right.
    spelling = old if _by_name(name) in {_by_name(old), match_key(old.given)} else name
    new = Name(spelling.given, spelling.family, max(old.school_id, name.school_id, key=len))
    if student.pk not in present:
        return Change(Outcome.RETURNS, new, student)
    return Change(Outcome.SAME if new == old else Outcome.UPDATED, new, student)
