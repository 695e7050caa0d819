"""Deleting everything about a child, for good."""

from collections.abc import Collection
from dataclasses import dataclass

from django.db import transaction

from classrooms import locks, mentions, signing_in, students
from classrooms.models import Erasure, Student, Teacher
from classrooms.privacy import database_file, finishing, log
from classrooms.reading_ahead import ReadAhead


@dataclass(frozen=True, slots=True)
class Erased:
    """How many possible mentions, in text that teachers typed, were blotted out and how many stay."""

    blotted: int
    left: int


def erase(*, student: Student, by: Teacher | None = None, confirmed: Collection[str] | None = None) -> Erased:
    return erase_all(everyone=[student], by=by, confirmed=confirmed)


def erase_all(
    *, everyone: list[Student], by: Teacher | None = None, confirmed: Collection[str] | None = None
) -> Erased:
    """`confirmed` holds the keys of the mentions that `by` chose. Where nobody was asked, only full names change."""
    erased = erase_records(everyone=everyone, by=by, confirmed=confirmed)
    finishing.finish()
    return erased


def erase_records(
    *, everyone: list[Student], by: Teacher | None = None, confirmed: Collection[str] | None = None
) -> Erased:
    """Everything that names them or leads to them, in one transaction. `finishing` does the rest."""
    if not everyone:
        return Erased(0, 0)
    return _erase(everyone, ReadAhead(lambda: mentions.find(everyone=everyone, reader=by)), confirmed)


@transaction.atomic
def _erase(
    everyone: list[Student], search: ReadAhead[list[mentions.Mention]], confirmed: Collection[str] | None
) -> Erased:
    students.remove_all(students=everyone)
    locks.for_deleting(Student.objects.filter(pk__in=[each.pk for each in everyone]))
    found = search.still()
    chosen = [
        each for each in found if (each.key in confirmed if confirmed is not None and each.is_shown else each.is_sure)
    ]
    mentions.blot(chosen)
    log.note_erasure(everyone)
    for student in everyone:
        finishing.erase_data(student)
        signing_in.unlock(student=student)
        student.delete()
    Erasure.objects.create(is_in_file=database_file.keeps_traces())
    return Erased(len(chosen), len(found) - len(chosen))
