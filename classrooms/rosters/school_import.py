"""Carrying out a whole school's import."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import repeat

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classrooms import bulk, jobs, mail, sharing, students
from classrooms.models import Classroom, Import, ImportedClass, Invitation, Teacher
from classrooms.names import Name
from classrooms.rosters import reconciling
from classrooms.rosters.new_classes import NewClasses
from classrooms.rosters.reconciling import Answers
from classrooms.rosters.reshuffling import Step, archive_all
from classrooms.rosters.roster import Roster
from classrooms.rosters.saving import Saving, forget_old_imports, with_students
from classrooms.rosters.school_plan import ClassPlan, SchoolPlan, plan
from classrooms.rosters.working_out import worked_out_first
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

    def work_out() -> tuple[SchoolPlan, _SchoolSaving | None]:
        planned = plan(roster=roster, answers=answers, is_new_year=is_new_year)
        reconciling.refuse_if_unclear(planned.changes, answers or Answers(), planned.fingerprint)
        jobs.progress(_("Getting the changes ready."))
        return planned, _SchoolSaving(
            planned, by, time_zone or school_zone().key
        ) if planned.changes_something else None

    with worked_out_first(Classroom.objects.filter(is_sample=False), work_out) as (planned, saving):
        if saving is None:
            return Result(planned, [], [])
        waiting = saving.write()
    mailed = mail.send_invitations(by=by, invitations=waiting) if waiting else set()
    forget_old_imports()
    return Result(saving.as_done(), sorted(mailed), sorted({each.email for each in waiting} - mailed))


# A class, what the import did to it, the teachers whom it was given, and the invitations that it waits on.
_Listed = tuple[Classroom, str, list[Teacher], list[Invitation]]


class _ClassesWrittenDown:
    def __init__(self, record: Import, listed: Sequence[_Listed]) -> None:
        self.invitations = [invitation for *_rest, invited in listed for invitation in invited]
        rows = [
            ImportedClass(made_by=record, classroom=room, action=done, invited=[x.email for x in invited])
            for room, done, _given, invited in listed
        ]
        teachers = (
            ImportedClass.added_teachers.through(importedclass=row, teacher=teacher)
            for row, (_room, _done, given, _invited) in zip(rows, listed, strict=True)
            for teacher in given
        )
        self._insertions = [bulk.Insertion(rows), bulk.Insertion(teachers)]

    def write(self) -> None:
        for insertion in self._insertions:
            insertion.write()


class _SchoolSaving:
    def __init__(self, planned: SchoolPlan, by: Teacher, time_zone: str) -> None:
        self._planned, self._by = planned, by
        self._new = NewClasses([each for each in planned.classes if not each.classroom], by, time_zone)
        made = iter(self._new.classes)
        self._both = both = [(each, each.classroom or next(made)) for each in planned.classes]
        steps = [Step(c.student, c.name, room) for each, room in both for c in each.changes if c.changes_something]
        steps += [Step(each, Name(each.given, each.family), planned.homes[each.pk]) for each in planned.giving_up_ids]
        steps += [Step(each, students.name_of(each), None) for each in planned.removed]
        self._saving = Saving(None, steps)
        new, action = self._new, ImportedClass.Action
        listed: list[_Listed] = [(each, action.ARCHIVED, [], []) for each in planned.archived]
        listed += zip(new.classes, repeat(action.MADE), new.given, new.invited, strict=False)
        self._archived_and_made = _ClassesWrittenDown(self._saving.record, listed)

    def write(self) -> list[Invitation]:
        """Gives the invitations that classes are waiting on."""
        archive_all([each.pk for each in self._planned.archived])
        self._new.write()
        listed: list[_Listed] = [
            (each.classroom, ImportedClass.Action.KEPT, *self._offer(each, each.classroom))
            for each in self._planned.classes
            if each.classroom
        ]
        self._saving.write()
        kept = _ClassesWrittenDown(self._saving.record, listed)
        kept.write()
        self._archived_and_made.write()
        return [*kept.invitations, *self._archived_and_made.invitations]

    def _offer(self, planned: ClassPlan, classroom: Classroom) -> tuple[list[Teacher], list[Invitation]]:
        due = [offer for offer in planned.offers if offer.is_due]
        offered = [sharing.offer(by=self._by, email=x.email, classroom=classroom, as_owner=x.as_owner) for x in due]
        waiting = [invitation for invitation in offered if invitation]
        given = {each.email for each in due} - {each.email for each in waiting}
        return list(Teacher.objects.filter(email__in=given)) if given else [], waiting

    def as_done(self) -> SchoolPlan:
        added = iter(self._saving.added)
        done = [replace(each, classroom=room, changes=with_students(each.changes, added)) for each, room in self._both]
        return replace(self._planned, classes=done, saved_as=self._saving.record)
