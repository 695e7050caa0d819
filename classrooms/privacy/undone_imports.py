"""Clearing away what the undoing of an import has put out of sight. It may be stopped and run again."""

from django.db import IntegrityError
from django.utils.translation import gettext_noop

from classrooms import bulk, locks
from classrooms.models import Import, ImportedStudent, Student
from classrooms.privacy import batches

STAGE = gettext_noop("Saving.")
CHILDREN_AT_A_TIME, ROWS_AT_A_TIME = 500, 1000


def forget() -> None:
    # Read first: the rows of an import that is undone meanwhile are all that lead to its children.
    undone = list(Import.even_if_undone.filter(is_undone=True).values_list("pk", flat=True))
    if not undone:
        return
    children = Student.objects.undone()
    while True:
        try:
            batches.change(children, STAGE, _delete_children, at_a_time=CHILDREN_AT_A_TIME)
            break
        except IntegrityError:
            # Something that was on its way, such as a note, has reached one of them since.
            first = list(children.order_by("pk").values_list("pk", flat=True)[:CHILDREN_AT_A_TIME])
            batches.delete(Student.objects.filter(pk__in=first), STAGE, at_a_time=10)
    batches.delete(ImportedStudent.objects.filter(made_by__in=undone), STAGE, at_a_time=ROWS_AT_A_TIME)
    batches.delete(Import.even_if_undone.filter(pk__in=undone), STAGE)


def _delete_children(ids: list[int]) -> None:
    """They have no history, and Django would take ten times as long to look for one."""
    locks.for_deleting(Student.objects.filter(pk__in=ids))
    bulk.delete(ImportedStudent, ids, "student_id")
    bulk.delete(Student, ids)
