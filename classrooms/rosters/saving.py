"""Carrying out an import, and writing down what it changed."""

from collections.abc import Iterable, Sequence
from dataclasses import astuple, replace
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext_noop

from classrooms import bulk, students
from classrooms.models import Classroom, Import, ImportedStudent, Student
from classrooms.privacy import batches
from classrooms.rosters.reconciling import Change, Outcome
from classrooms.rosters.reshuffling import Reshuffle, Step

UNDO_LASTS = timedelta(days=30)


class Saving:
    """Raises ValidationError if the steps can't be taken. Nothing is written until `write`."""

    def __init__(self, classroom: Classroom | None, steps: Sequence[Step]) -> None:
        self.record = Import(classroom=classroom)
        steps = [step if step.student else replace(step, name=students.checked(step.name)) for step in steps]
        names = [students.name_of(step.student) if step.student else None for step in steps]
        earlier = students.earlier_names([(step.student, step.name) for step in steps if step.student])
        self._reshuffle = change = Reshuffle(steps)
        self._refuse_shared_ids(steps)
        self.added = [each for each in change.children if each.pk is None]  # in the order of their steps
        self._earlier_names = bulk.Insertion(earlier, gives_ids=False)
        written_down = (
            ImportedStudent(
                made_by=self.record,
                student=child,
                before=before and astuple(before),
                after=astuple(step.name),
                class_before=change.homes.get(child.pk),
                class_after=step.classroom,
                is_first_time=bool(step.classroom and (child.pk, step.classroom.pk) not in change.been_in),
            )
            for step, child, before in zip(steps, change.children, names, strict=True)
        )
        self._written_down = bulk.Insertion(written_down, gives_ids=False)

    def _refuse_shared_ids(self, steps: Sequence[Step]) -> None:
        change = self._reshuffle
        arriving = {
            id(child)
            for step, child in zip(steps, change.children, strict=True)
            if step.classroom != change.homes.get(child.pk)
        }
        for code, members in change.members.items():
            new = [each.school_id for each in members if id(each) in arriving]
            held = [each.school_id for each in members if id(each) not in arriving]
            students.refuse_held_ids(change.classes[code], new, held)

    def write(self) -> None:
        """Under the school's lock."""
        self.record.save()
        self._reshuffle.write()
        self._earlier_names.write()
        self._written_down.write()


def forget_old_imports() -> None:
    """After an import's transaction, since last year's may have listed the whole school."""
    old = ImportedStudent.objects.filter(made_by__made_at__lt=timezone.now() - UNDO_LASTS, made_by__is_undone=False)
    batches.delete(old, gettext_noop("Saving."), at_a_time=1000)


def with_students(changes: Sequence[Change], added: Iterable[Student]) -> list[Change]:
    new = iter(added)
    return [replace(each, student=next(new)) if each.outcome == Outcome.NEW else each for each in changes]
