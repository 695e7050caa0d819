"""What a list would change in a class, and changing it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from classrooms import jobs, moving, students
from classrooms.models import Classroom, Enrolment, Import, Student, Teacher
from classrooms.names import Name
from classrooms.rosters import reconciling
from classrooms.rosters.reconciling import Answers
from classrooms.rosters.reconciling import Change as Change
from classrooms.rosters.reconciling import Outcome as Outcome
from classrooms.rosters.reshuffling import QUICK_CHILDREN, Step
from classrooms.rosters.roster import Place, Roster
from classrooms.rosters.saving import Saving, forget_old_imports, with_students
from classrooms.rosters.working_out import worked_out_first, worked_out_in_turn


@dataclass(frozen=True, slots=True)
class Plan:
    changes: list[Change]  # one for each name
    unlisted: list[Student]  # in the class, but not in the list
    removed: list[Student]  # of those
    giving_up_ids: list[Student]
    choices: list[Student]  # everyone whom a row may be matched to
    fingerprint: str
    saved_as: Import | None = None

    @property
    def changes_something(self) -> bool:
        return bool(self.removed or self.giving_up_ids) or any(each.changes_something for each in self.changes)


def preview(*, classroom: Classroom, names: Sequence[Name], teacher: Teacher | None = None) -> list[Change]:
    """One change for each name. With a teacher, children from their archived classes are recognised too."""
    return plan(classroom=classroom, roster=Roster(list(names)), teacher=teacher).changes


def import_roster(*, classroom: Classroom, names: Sequence[Name], teacher: Teacher | None = None) -> list[Change]:
    return carry_out(classroom=classroom, roster=Roster(list(names)), teacher=teacher).changes


def plan(
    *, classroom: Classroom, roster: Roster, teacher: Teacher | None = None, answers: Answers | None = None
) -> Plan:
    answers = answers or Answers()
    if jobs.may_set_aside() and _is_long(classroom, roster):
        jobs.set_aside(_("Working through the list"))
    jobs.progress(_("Working out who is who."))
    here = list(Student.objects.in_class(classroom).order_by("pk"))
    gone = Student.objects.filter(enrolments__classroom=classroom, enrolments__left_at__isnull=False).order_by("pk")
    free = _free_to_join(classroom, teacher or classroom.owner)
    groups: dict[Student, str | None] = dict.fromkeys([*here, *gone], "")
    unrelated = {student: None for student in free if student not in groups}
    known = reconciling.on_record(groups | unrelated, unrelated=unrelated)
    everyone = {student.pk: student for student in groups | unrelated}

    entries = [(name, Place(place.row)) for name, place in roster.entries]
    present, may_join = set(here), set(free)
    changes = [_placed(each, present, may_join) for each in reconciling.reconcile(entries, known, everyone, answers)]
    listed, remove = {change.likely_student for change in changes}, set(answers.remove)
    unlisted = [student for student in here if student.pk not in listed]
    removed = [student for student in unlisted if answers.removes_all or student.pk in remove]
    return Plan(
        changes=changes,
        unlisted=unlisted,
        removed=removed,
        giving_up_ids=reconciling.giving_up_ids(set(unlisted) - set(removed), changes),
        choices=[student for student in everyone.values() if student in present or student in may_join],
        fingerprint=reconciling.fingerprint((pk, students.name_of(s), s in present) for pk, s in everyone.items()),
    )


def carry_out(
    *, classroom: Classroom, roster: Roster, teacher: Teacher | None = None, answers: Answers | None = None
) -> Plan:
    """Raises `Unanswered`, and changes nothing, while it isn't clear who is who."""

    def work_out() -> tuple[Plan, Saving | None]:
        classroom.refresh_from_db(fields=["archived_at", "owner"])
        students.refuse_if_closed(classroom)
        planned = plan(classroom=classroom, roster=roster, teacher=teacher, answers=answers)
        reconciling.refuse_if_unclear(planned.changes, answers or Answers(), planned.fingerprint)
        steps = [Step(each.student, each.name, classroom) for each in planned.changes if each.changes_something]
        steps += [Step(each, Name(each.given, each.family), classroom) for each in planned.giving_up_ids]
        steps += [Step(each, students.name_of(each), None) for each in planned.removed]
        return planned, Saving(classroom, steps) if steps else None

    theirs = Classroom.objects.taught_by(teacher or classroom.owner) | Classroom.objects.filter(pk=classroom.pk)
    worked_out = worked_out_first(theirs, work_out) if _is_long(classroom, roster) else worked_out_in_turn(work_out)
    with worked_out as (planned, saving):
        if saving is None:
            return planned
        saving.write()
    forget_old_imports()
    return replace(planned, changes=with_students(planned.changes, saving.added), saved_as=saving.record)


def _is_long(classroom: Classroom, roster: Roster) -> bool:
    return max(len(roster.names), classroom.enrolments.count()) > QUICK_CHILDREN


def _free_to_join(classroom: Classroom, teacher: Teacher) -> list[Student]:
    """The teacher's children who are in no open class, and whom they may move."""
    cared_for = Student.objects.in_care_of(teacher).exclude(enrolments__classroom__is_sample=True)
    busy = Enrolment.objects.filter(left_at=None, classroom__archived_at=None).values("student")
    free = cared_for.exclude(pk__in=busy).order_by("pk")
    enrolments = Enrolment.objects.filter(student__in=free).prefetch_related("classroom").latest_first().reverse()
    last = {each.student_id: each.classroom for each in enrolments}
    return [each for each in free if moving.may_move(by=teacher, source=last[each.pk], to=classroom)]


def _placed(change: Change, present: set[Student], may_join: set[Student]) -> Change:
    if change.student is None or change.student in present:
        return change
    if change.student in may_join:
        return replace(change, outcome=Outcome.RETURNS)
    return replace(change, outcome=Outcome.ELSEWHERE, name=change.listed or change.name)
