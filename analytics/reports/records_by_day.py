"""Children's records as they stood at the end of several days."""

import hashlib
from collections.abc import Collection, Sequence
from datetime import date

from django.core.cache import cache

from analytics.aggregation.summaries import record_of
from analytics.diagnosis.record import Record
from analytics.models import Summary
from analytics.reports.period import Period, entries_of
from analytics.reports.records import KEPT_SECONDS
from classrooms.days import last_moment
from classrooms.models import Classroom, Enrolment

ChildAndDay = tuple[int, date]  # a student id


def records_by_day(
    classroom: Classroom, enrolments: Sequence[Enrolment], wanted: Collection[ChildAndDay]
) -> dict[ChildAndDay, Record]:
    """At most two queries. The stored record serves for a child who has given no answer since."""
    rows = Summary.objects.filter(pk__in={student_id for student_id, _day in wanted})
    stored = {pk: (version, text) for pk, version, text in rows.values_list("pk", "version", "record")}
    found = {(pk, day): record_of(stored[pk][1] if pk in stored else None) for pk, day in wanted}
    left_at = {each.student_id: each.left_at for each in enrolments}

    def end_of(student_id: int, day: date) -> float:
        return min(at.timestamp() for at in (last_moment(day, classroom.zone), left_at[student_id]) if at)

    cut = {each: end for each in sorted(wanted) if (end := end_of(*each)) < found[each].last.at}

    def folded() -> dict[ChildAndDay, Record]:
        student_ids, days = zip(*cut, strict=True)
        theirs = [each for each in enrolments if each.student_id in student_ids]
        entries = entries_of(classroom, theirs, Period(last_day=max(days)))
        return {
            (student_id, day): Record.of(each for each in entries[student_id] if each.place.at <= end)
            for (student_id, day), end in cut.items()
        }

    if cut:
        # A summary changes whenever a child's answers do, so what is remembered under it is never out of date.
        inputs = [(each, end, stored[each[0]]) for each, end in cut.items()]
        key = f"records-by-day-{hashlib.sha256(repr(inputs).encode()).hexdigest()}"
        found |= cache.get_or_set(key, folded, KEPT_SECONDS) or {}
    return found
