"""Carrying out a whole school's import."""

from dataclasses import dataclass, replace

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classrooms import classes, locks, mail, sharing, students
from classrooms.models import Classroom, Import, ImportedClass, Invitation, Teacher
from classrooms.names import Name
from classrooms.rosters import reconciling, saving
from classrooms.rosters.reconciling import Answers
from classrooms.rosters.roster import Roster
from classrooms.rosters.saving import Step
from classrooms.rosters.school_plan import ClassPlan, SchoolPlan, plan
from classrooms.school.time_zone import school_zone


@dataclass(frozen=True, slots=True)
class Result:
    plan: SchoolPlan  # with the classes and children that were made
    mailed: list[str]
    unmailed: list[str]  # whose links the administrator must pass on

    @property
    def summary(self) -> str:
        if not self.plan.saved_as:
            return _("There was nothing to change.")
        ready = sum(each.changes_something for each in self.plan.changes)
        archived, removed = len(self.plan.archived), len(self.plan.removed)
        mailed, unmailed = len(self.mailed), len(self.unmailed)
        told = {
            ngettext("%(n)d student is ready to sign in.", "%(n)d students are ready to sign in.", ready): ready,
            ngettext("%(n)d student was removed.", "%(n)d students were removed.", removed): removed,
            ngettext("%(n)d class was archived.", "%(n)d classes were archived.", archived): archived,
            ngettext("%(n)d teacher was invited by mail.", "%(n)d teachers were invited by mail.", mailed): mailed,
            ngettext("%(n)d teacher is still to be told.", "%(n)d teachers are still to be told.", unmailed): unmailed,
        }
        return " ".join([_("The school is imported."), *(text % {"n": n} for text, n in told.items() if n)])


def carry_out(
    *, by: Teacher, roster: Roster, answers: Answers | None = None, is_new_year: bool | None = None, time_zone: str = ""
) -> Result:
    """Raises `Unanswered`, and changes nothing, while it isn't clear who is who."""
    if not by.is_administrator:
        raise PermissionDenied(_("Only an administrator can import the whole school."))
    with transaction.atomic():
        locks.school()
        planned = plan(roster=roster, answers=answers, is_new_year=is_new_year)
        reconciling.refuse_if_unclear(planned.changes, answers or Answers(), planned.fingerprint)
        if not planned.changes_something:
            return Result(planned, [], [])
        planned, waiting = _save(planned, by, time_zone or school_zone().key)
    mailed = mail.send_invitations(by=by, invitations=waiting) if waiting else set()
    return Result(planned, sorted(mailed), sorted({each.email for each in waiting} - mailed))


def _save(planned: SchoolPlan, by: Teacher, time_zone: str) -> tuple[SchoolPlan, list[Invitation]]:
    record = saving.begin(None)
    for old in planned.archived:
        classes.archive(classroom=old)
        ImportedClass.objects.create(made_by=record, classroom=old, action=ImportedClass.Action.ARCHIVED)
    rooms = [
        each.classroom
        or classes.create_class(owner=by, name=each.listed.name, time_zone=time_zone, grade=each.listed.grade)
        for each in planned.classes
    ]
    both = list(zip(planned.classes, rooms, strict=True))
    waiting = [invitation for each, room in both for invitation in _offer(each, room, record, by)]
    steps = [Step(c.student, c.name, room) for each, room in both for c in each.changes if c.changes_something]
    steps += [Step(each, Name(each.given, each.family), planned.homes[each.pk]) for each in planned.giving_up_ids]
    steps += [Step(each, students.name_of(each), None) for each in planned.removed]
    added = iter(saving.save(record, steps))
    done = [replace(each, classroom=room, changes=saving.with_students(each.changes, added)) for each, room in both]
    return replace(planned, classes=done, saved_as=record), waiting


def _offer(planned: ClassPlan, classroom: Classroom, record: Import, by: Teacher) -> list[Invitation]:
    action = ImportedClass.Action.KEPT if planned.classroom else ImportedClass.Action.MADE
    due = [offer for offer in planned.offers if offer.is_due]
    offered = [sharing.offer(by=by, email=each.email, classroom=classroom, as_owner=each.as_owner) for each in due]
    waiting = [invitation for invitation in offered if invitation]
    invited = [invitation.email for invitation in waiting]
    written = ImportedClass.objects.create(made_by=record, classroom=classroom, action=action, invited=invited)
    written.added_teachers.set(Teacher.objects.filter(email__in={each.email for each in due} - set(invited)))
    return waiting
