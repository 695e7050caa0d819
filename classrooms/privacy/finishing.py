"""The slow part of deleting a class or erasing a child, once they are out of sight. It may be stopped and run again."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import receiver
from django.utils.translation import gettext_noop

from classrooms import hooks, jobs, locks, mentions
from classrooms.models import Classroom, Erasure, Student, Teacher
from classrooms.privacy import batches, database_file, undone_imports


def finish(classes: QuerySet[Classroom] | None = None) -> None:
    """Of these classes, those that are being deleted. In any case, whatever erasures and undoings have left."""
    undone_imports.forget()
    for classroom in () if classes is None else classes.filter(is_being_deleted=True):
        _delete(classroom)
    for find in batches.left_over:
        batches.delete(find(), gettext_noop("Deleting games."))
    transaction.on_commit(database_file.clear, robust=True)


def finish_for(teacher: Teacher) -> None:
    finish(Classroom.even_if_deleted.filter(owner=teacher))


def finish_all() -> None:
    """For what a restart or a closed tab has interrupted."""
    with jobs.within(jobs.Setting(report=lambda stage, done, total: None)):  # so that it pauses as a job does
        finish(Classroom.even_if_deleted.all())


def _delete(classroom: Classroom) -> None:
    # Those who have been in another class were taken off its roll at the start.
    children = Student.objects.filter(enrolments__classroom=classroom)
    if everyone := list(children):
        mentions.blot_out(everyone=everyone)
    for find in batches.of_a_class:
        batches.delete(find(classroom), gettext_noop("Deleting games."))
    batches.delete(children, gettext_noop("Erasing children."))
    with transaction.atomic():
        locks.school()
        locks.for_deleting(row := Classroom.even_if_deleted.filter(pk=classroom.pk))
        # A second one, since a backup may have been made while the rest was going.
        if row.delete()[0] and everyone:
            Erasure.objects.create(is_in_file=database_file.keeps_traces())


def erase_data(student: Student) -> None:
    """Whatever other apps hold that doesn't go with the student's row."""
    for data in hooks.student_data.values():
        if data.erase:
            data.erase(student)


@receiver(batches.deleting, sender=Student)
def _deleting_students(rows: QuerySet[Student], **_rest: Any) -> None:
    for student in rows:
        erase_data(student)
