"""Taking an import back. What was changed by hand since stays, and so does whatever a child has done."""

from collections import Counter
from collections.abc import Collection, Sequence

from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classrooms import bulk, classes, jobs, locks, merging, students
from classrooms.models import (
    Classroom,
    EarlierName,
    Enrolment,
    Expiry,
    Import,
    ImportedClass,
    ImportedStudent,
    Invitation,
    Student,
)
from classrooms.names import Name, match_key
from classrooms.privacy import batches, undone_imports
from classrooms.reading_ahead import ReadAhead
from classrooms.rosters.reshuffling import QUICK_CHILDREN, Reshuffle, Step, archive_all
from classrooms.rosters.saving import UNDO_LASTS
from classrooms.rosters.working_out import worked_out_first

NOT_HISTORY = (Enrolment, EarlierName, ImportedStudent, Expiry)


def latest(classroom: Classroom | None) -> Import | None:
    """The import of the class, or with None of the whole school, that can be undone now."""
    last = Import.objects.filter(classroom=classroom).order_by("pk").last()
    return last if last and last.can_be_undone and last.made_at > timezone.now() - UNDO_LASTS else None


def undo(*, classroom: Classroom | None, import_id: int) -> list[Student]:
    """Gives the children whom the import made, and who are kept as former students since they have a history."""
    listed = ImportedStudent.objects.filter(made_by=import_id, made_by__classroom=classroom)
    if listed[QUICK_CHILDREN:].exists():
        jobs.set_aside(_("Undoing the import"))
    theirs = Classroom.objects.filter(
        pk__in=Enrolment.objects.filter(student__in=listed.values("student")).values("classroom")
    )
    among = theirs | Classroom.objects.filter(pk=classroom.pk) if classroom else Classroom.objects.all()
    with worked_out_first(among, lambda: _Undoing(classroom, import_id)) as undoing:
        kept = undoing.write()
    # What follows is out of sight already. If it is cut short, `finishing.finish_all` does the rest.
    jobs.let_others_write()
    undone_imports.forget()
    emptied = Classroom.even_if_deleted.filter(pk__in=undoing.emptied, is_being_deleted=True)
    batches.delete(emptied, _("Saving."), at_a_time=50)
    return kept


class _Undoing:
    def __init__(self, classroom: Classroom | None, import_id: int) -> None:
        if classroom:
            classroom.refresh_from_db(fields=["archived_at"])
            students.refuse_if_closed(classroom)
        record = Import.objects.filter(pk=import_id, classroom=classroom).first()
        if record is None or record != latest(classroom):
            raise ValidationError(
                _("That import can't be undone: it was undone already, or the students have changed since.")
            )
        jobs.progress(_("Working out what to put back."))
        steps = list(record.students.select_related("student").prefetch_related("class_before", "class_after"))
        now = students.present_classes(step.student for step in steps)
        # A child who has moved on since is in another teacher's care.
        steps = [step for step in steps if now.get(step.student_id) in (step.class_after, None)]
        back = [_step_back(step, now.get(step.student_id)) for step in steps]
        self._renamed = {x.student.pk for x in back if x.student and x.name != students.name_of(x.student)}
        self._record, self._reshuffle = record, Reshuffle(back)
        for code, members in self._reshuffle.members.items():
            _refuse_shared_ids(self._reshuffle.classes[code], members)
        self._made = {step.student_id: step.student for step in steps if not step.before}
        enrolments = Enrolment.objects.filter(student__in=record.students.values("student"))
        counts = Counter([*enrolments.values_list("student", flat=True), *self._reshuffle.joiners])
        self._in_other_classes = {pk for pk in self._made if counts[pk] > 1}
        self._with_history = ReadAhead(lambda: _with_history(self._made))
        visitors = [step for step in steps if step.before and step.is_first_time and step.student_id in now]
        visits = {(step.student_id, step.class_after_id) for step in visitors}
        # Enrolments by child and class. A child with no class at all would be in nobody's care.
        self._visits = {key: pk for key, pk in self._reshuffle.been_in.items() if key in visits and counts[key[0]] > 1}
        self._classes = list(record.classes.prefetch_related("added_teachers"))
        self.emptied: list[int] = []  # the classes that `write` put out of sight

    def write(self) -> list[Student]:
        record = self._record
        self._reshuffle.write()
        # The name that the import gave may be another child's.
        since = EarlierName.objects.filter(replaced_at__gte=record.made_at).values_list("pk", "student")
        bulk.delete(EarlierName, [pk for pk, whose in since if whose in self._renamed])
        busy = _history_in(record) if self._visits else set()
        bulk.delete(Enrolment, [pk for visit, pk in self._visits.items() if visit not in busy])
        kept = self._take_off_unless_used()
        self.emptied = _restore_classes(record, self._classes)
        listed = [each.pk for each in self._classes]
        bulk.delete(ImportedClass.added_teachers.through, listed, "importedclass_id")
        bulk.delete(ImportedClass, listed)
        Import.objects.filter(pk=record.pk).update(is_undone=True, can_be_undone=False)
        return kept

    def _take_off_unless_used(self) -> list[Student]:
        """With no enrolment they are out of sight, and `undone_imports.forget` deletes them. Gives the others."""
        if not self._made:
            return []
        made = self._record.students.filter(before__isnull=True).values("student")
        locks.for_deleting(Student.objects.filter(pk__in=made))
        used = self._in_other_classes | self._with_history.still()
        unused = [pk for pk in self._made if pk not in used]
        for model in (Enrolment, EarlierName, Expiry):
            bulk.delete(model, unused, "student_id")
        return [each for pk, each in self._made.items() if pk in used]


def summary(kept: Sequence[Student]) -> str:
    told = ngettext(
        "The import is undone. %(count)d child whom it added has a history now, and is kept as a former student.",
        "The import is undone. %(count)d children whom it added have a history now, and are kept as former students.",
        len(kept),
    )
    return told % {"count": len(kept)} if kept else _("The import is undone.")


def _step_back(step: ImportedStudent, home: Classroom | None) -> Step:
    name = students.name_of(step.student)
    if step.before and name == Name(*step.after):
        name = Name(*step.before)
    return Step(step.student, name, step.class_before if home == step.class_after else home)


def _histories() -> list[models.ForeignKey]:
    return [link for link in merging.links() if link.model not in NOT_HISTORY]


def _with_history(student_ids: Collection[int]) -> set[int]:
    """And perhaps others. They were made together, so few ids lie between, and a range is far quicker to look up."""
    found: set[int] = set()
    ids = (min(student_ids, default=0), max(student_ids, default=0))
    for link in _histories() if student_ids else ():
        rows = link.model._base_manager.filter(**{f"{link.name}__gte": ids[0], f"{link.name}__lte": ids[1]})
        found.update(rows.values_list(link.name, flat=True).distinct())
    return found


def _history_in(record: Import) -> set[tuple[int, int]]:
    """Each child and class of the import's for which any app holds something."""
    class_ids = [record.classroom_id] if record.classroom_id else record.classes.values("classroom")
    found: set[tuple[int, int]] = set()
    for link in _histories():
        if path := _path_to_class(link.model):
            rows = link.model._base_manager.filter(**{f"{path}__in": class_ids})
            found.update(rows.values_list(link.name, path).distinct())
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


def _restore_classes(record: Import, listed: Sequence[ImportedClass]) -> list[int]:
    """Gives those that the import made and that no child is left in. They are now being deleted."""
    if not listed:
        return []
    action, invited = ImportedClass.Action, {each.classroom_id: each.invited for each in listed}
    class_ids = record.classes.values("classroom")
    locks.for_use(Classroom.objects.filter(pk__in=class_ids))
    invitations = Invitation.objects.filter(classroom__in=class_ids).values_list("pk", "classroom", "email")
    bulk.delete(Invitation, [pk for pk, room, email in invitations if email in invited[room]])
    bulk.set_all(Classroom, [each.classroom_id for each in listed if each.action == action.ARCHIVED], archived_at=None)
    for each in listed:
        if each.action == action.KEPT and (each.invited or each.added_teachers.all()):
            given = models.Q(pk__in=each.added_teachers.all()) | models.Q(email__in=each.invited)
            for teacher in each.classroom.co_teachers.filter(given):
                classes.remove_co_teacher(classroom=each.classroom, teacher=teacher)
    made = Classroom.objects.filter(pk__in=class_ids.filter(action=action.MADE))
    enrolments = Enrolment.objects.filter(classroom=models.OuterRef("pk"))
    archive_all(list(made.exclude(models.Exists(enrolments.filter(left_at=None))).values_list("pk", flat=True)))
    empty = list(made.exclude(models.Exists(enrolments)).values_list("pk", flat=True))
    for model in (Invitation, Expiry):
        bulk.delete(model, empty, "classroom_id")
    bulk.set_all(Classroom, empty, is_being_deleted=True)
    return empty
