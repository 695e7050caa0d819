"""Each child's record for a period, at the least cost."""

import hashlib
from collections.abc import Sequence
from datetime import datetime

from django.core.cache import cache
from django.db.models import Min, QuerySet
from django.utils.translation import gettext_noop

from analytics.aggregation.summaries import record_of
from analytics.diagnosis.record import Record
from analytics.models import Answer, Summary
from analytics.reports.period import Period, entries_of
from classrooms import jobs
from classrooms.models import Classroom, Enrolment
from classrooms.prepared import prepared

KEPT_SECONDS = 15 * 60


def records(classroom: Classroom, enrolments: Sequence[Enrolment], period: Period) -> dict[int, Record]:
    """By student id. The stored record serves whenever the period holds all of a child's answers."""
    if period.session:
        return _folded(classroom, enrolments, period)
    student_ids = [each.student_id for each in enrolments]
    stored = {student_id: (version, text) for student_id, version, text in _summaries(student_ids)}
    found = {each: record_of(stored[each][1] if each in stored else None) for each in student_ids}
    start, end = period.bounds(classroom)
    began_before = _began_before(student_ids, start) if start else set()

    def is_cut(each: Enrolment) -> bool:
        last = found[each.student_id].last.at
        return each.student_id in began_before or any(at and at.timestamp() < last for at in (end, each.left_at))

    if cut := [each for each in enrolments if is_cut(each)]:
        # A summary changes whenever a child's answers do, so what is remembered under it is never out of date.
        inputs = (start, end, [(each.student_id, each.left_at, stored.get(each.student_id)) for each in cut])
        key = f"records-{hashlib.sha256(repr(inputs).encode()).hexdigest()}"
        found |= cache.get_or_set(key, lambda: _folded(classroom, cut, period), KEPT_SECONDS) or {}
    return found


@prepared
def _summaries(student_ids: Sequence[int]) -> QuerySet[Summary, tuple[int, int, str]]:
    return Summary.objects.filter(pk__in=student_ids).values_list("pk", "version", "record")


def _began_before(student_ids: Sequence[int], start: datetime) -> set[int]:
    firsts = Answer.objects.filter(student__in=student_ids).values("student").annotate(first=Min("at"))
    return set(firsts.filter(first__lt=start).values_list("student", flat=True))


def _folded(classroom: Classroom, enrolments: Sequence[Enrolment], period: Period) -> dict[int, Record]:
    found = jobs.counted(
        entries_of(classroom, enrolments, period).items(), gettext_noop("Working out each child's results.")
    )
    return {student: Record.of(some) for student, some in found}
