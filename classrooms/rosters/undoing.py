"""Taking an import back. What was changed by hand since stays, and so does whatever a child has done."""

from collections import Counter
from collections.abc import Collection, Sequence

from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classrooms import classes, locks, merging, students
from classrooms.models import Classroom, EarlierName, Enrolment, Expiry, Import, ImportedClass, ImportedStudent, Student
from classrooms.names import Name, match_key
from classrooms.rosters.saving import UNDO_LASTS

NOT_HISTORY = (Enrolment, EarlierName, ImportedStudent, Expiry)


def latest(classroom: Classroom | None) -> Import | None:
    """The import of the class, or with None of the whole school, that can be undone now."""
    last = Import.objects.filter(classroom=classroom).order_by("pk").last()
    return last if last and last.can_be_undone and last.made_at > timezone.now() - UNDO_LASTS else None


@transaction.atomic
def undo(*, classroom: Classroom | None, import_id: int) -> list[Student]:
    """Gives the children whom the import made, and who are kept as former students since they have a history."""
    locks.school()
    if classroom:
        locks.classroom(classroom)
        students.refuse_if_closed(classroom)
    record = Import.objects.filter(pk=import_id, classroom=classroom).first()
    if record is None or record != latest(classroom):
        raise ValidationError(
            _("That import can't be undone: it was undone already, or the students have changed since.")
        )
    steps = list(record.students.select_related("student").prefetch_related("class_before", "class_after"))
    locks.children([step.student for step in steps])
    now = students.present_classes(step.student for step in steps)
    # A child who has moved on since is in another teacher's care.
    steps = [step for step in steps if now.get(step.student_id) in (step.class_after, None)]
    _restore_names(record, [step for step in steps if step.before])
    _restore_classes([step for step in steps if now.get(step.student_id) == step.class_after != step.class_before])
    kept = _delete_unless_used([step.student for step in steps if not step.before])
    for each in {each for step in steps for each in (step.class_before, step.class_after) if each}:
        _refuse_shared_ids(each, students.tell_apart(each).values())
    for listed in record.classes.select_related("classroom"):
        _restore_class(listed)
    record.delete()
    return kept


def summary(kept: Sequence[Student]) -> str:
    told = ngettext(
        "The import is undone. %(count)d child whom it added has a history now, and is kept as a former student.",
        "The import is undone. %(count)d children whom it added have a history now, and are kept as former students.",
        len(kept),
    )
    return told % {"count": len(kept)} if kept else _("The import is undone.")


def _restore_names(record: Import, steps: Sequence[ImportedStudent]) -> None:
    renamed = [step for step in steps if students.name_of(step.student) == Name(*step.after) != Name(*step.before)]
    children = [step.student for step in renamed]
    students.set_names([(step.student, Name(*step.before)) for step in renamed])
    # The name that the import gave may be another child's.
    EarlierName.objects.filter(student__in=children, replaced_at__gte=record.made_at).delete()


def _restore_classes(steps: Sequence[ImportedStudent]) -> None:
    students.remove_all(students=[step.student for step in steps])
    for step in steps:
        if step.class_before:
            step.student.enrolments.filter(classroom=step.class_before).update(left_at=None)
    visitors = [step for step in steps if step.before and step.is_first_time]
    for classroom in {step.class_after for step in visitors if step.class_after}:
        children = {step.student_id for step in visitors if step.class_after == classroom}
        # A child with no class at all would be in nobody's care.
        elsewhere = Enrolment.objects.exclude(classroom=classroom).filter(student__in=children).values("student")
        classroom.enrolments.filter(student__in=elsewhere).exclude(
            student__in=_with_history(children, classroom)
        ).delete()


def _delete_unless_used(made: Sequence[Student]) -> list[Student]:
    locks.for_deleting(Student.objects.filter(pk__in=[each.pk for each in made]))
    enrolments = Counter(Enrolment.objects.filter(student__in=made).values_list("student", flat=True))
    used = _with_history([each.pk for each in made]) | {pk for pk, count in enrolments.items() if count > 1}
    Student.objects.filter(pk__in=[each.pk for each in made if each.pk not in used]).delete()
    return [each for each in made if each.pk in used]


def _with_history(student_ids: Collection[int], classroom: Classroom | None = None) -> set[int]:
    """Those about whom any app holds something; with a class, something that belongs to that class."""
    found: set[int] = set()
    for link in merging.links():
        path = _path_to_class(link.model)
        if link.model not in NOT_HISTORY and (path or not classroom):
            rows = link.model._base_manager.filter(**{f"{link.name}__in": student_ids})
            found.update(
                rows.filter(**{path: classroom} if classroom else {}).values_list(link.name, flat=True).distinct()
            )
    return found


def _path_to_class(model: type[models.Model], depth: int = 3) -> str:
    for field in model._meta.concrete_fields if depth else ():
        if field.related_model is Classroom:
            return field.name
        if isinstance(field, models.ForeignKey) and (rest := _path_to_class(field.remote_field.model, depth - 1)):
            return f"{field.name}__{rest}"
    return ""


def _refuse_shared_ids(classroom: Classroom, everyone: Collection[Student]) -> None:
    held = Counter(match_key(each.school_id) for each in everyone if each.school_id)
    if shared := next((each.school_id for each in everyone if held[match_key(each.school_id)] > 1), None):
        problem = _("Undoing would give two students in %(name)s the id %(id)s. Change that id first.")
        raise ValidationError(problem % {"name": classroom.name, "id": shared})


def _restore_class(listed: ImportedClass) -> None:
    locks.classroom(classroom := listed.classroom)
    classroom.invitations.filter(email__in=listed.invited).delete()
    if listed.action == ImportedClass.Action.ARCHIVED:
        classes.reopen(classroom=classroom)
    elif listed.action == ImportedClass.Action.KEPT:
        given = models.Q(pk__in=listed.added_teachers.all()) | models.Q(email__in=listed.invited)
        for teacher in classroom.co_teachers.filter(given):
            classes.remove_co_teacher(classroom=classroom, teacher=teacher)
    elif not classroom.enrolments.filter(left_at=None).exists():
        classes.archive(classroom=classroom)
        if not classroom.enrolments.exists():
            locks.for_deleting(Classroom.objects.filter(pk=classroom.pk))
            classroom.delete()
