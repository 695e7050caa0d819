"""Working a change to the rolls out before its transaction, which then checks that the work still holds."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.db.models.lookups import IsNull
from django.utils.translation import gettext_noop

from classrooms import bulk, jobs, locks, scratch
from classrooms.models import Classroom, Enrolment, Import, Teacher
from classrooms.reading_ahead import ReadAhead
from classrooms.rosters.reshuffling import NAMING

Work = TypeVar("Work")

TRIES = 3


@contextmanager
def worked_out_first(among: QuerySet[Classroom], work_out: Callable[[], Work]) -> Iterator[Work]:
    """A transaction that holds the school's lock. If these classes keep changing meanwhile, the work is done in it."""
    for _try in range(TRIES):
        with scratch.space():
            rolls, rest = _rolls(among), ReadAhead(lambda: _rest(among))
            try:
                work = work_out()
            except Exception:
                if (rolls, rest.at_first) == (_rolls(among), rest.still()):
                    raise
                continue  # it read half of somebody's change
            # A school's rolls take long to read. Whoever changes them takes a turn, so only then are they read again.
            turns = locks.school_turns()
            if turns is not None and _rolls(among) != rolls:
                continue
            jobs.progress(gettext_noop("Saving."))
            with transaction.atomic():
                is_next = turns is not None and turns == locks.school_turns()
                locks.school()
                if rest.still() == rest.at_first and (is_next or _rolls(among) == rolls):
                    yield work
                    return
    with worked_out_in_turn(work_out) as work:
        yield work


@contextmanager
def worked_out_in_turn(work_out: Callable[[], Work]) -> Iterator[Work]:
    """For work too small to be worth checking afterwards."""
    with transaction.atomic():
        locks.school()
        yield work_out()


def _rolls(among: QuerySet[Classroom]) -> object:
    enrolments = Enrolment.objects.filter(student__in=Enrolment.objects.filter(classroom__in=among).values("student"))
    names = (f"student__{each}" for each in NAMING)
    return bulk.contents(enrolments, "pk", "classroom", "student", IsNull(F("left_at"), True), *names)


def _rest(among: QuerySet[Classroom]) -> object:
    imports = Import.objects.filter(Q(classroom__in=among) | Q(classroom=None))
    return [
        set(among.values_list("pk", "name", "archived_at", "owner", "co_teachers")),
        set(Teacher.objects.values_list("pk", "email", "role", "disabled_at", "address_proved_at")),
        set(imports.values_list("pk", "can_be_undone")),
    ]
