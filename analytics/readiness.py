"""What is worth asking a child, from their record as it stands. It never waits for the reports to catch up."""

from collections.abc import Collection, Sequence

from analytics.aggregation.summaries import record_of
from analytics.diagnosis.naming import glimpses
from analytics.diagnosis.rating import Level
from analytics.diagnosis.record import Record
from analytics.models import Summary
from analytics.reports.profile import dismissals
from analytics.rungs import rung_of
from games.rules.frax.classroom.fit import CHANCES_TO_SHOW
from games.rules.readiness import Erred, Readiness


def readiness_of(student_ids: Sequence[int]) -> dict[int, Readiness]:
    stored = Summary.objects.filter(pk__in=student_ids).values_list("pk", "record")
    dismissed = dismissals(student_ids)
    return {student_id: from_record(record_of(text), dismissed[student_id]) for student_id, text in stored}


def from_record(record: Record, dismissed: Collection[str] = ()) -> Readiness:
    named, suspected = (tuple(p for finding in tier for p in finding.patterns) for tier in record.verdict(dismissed))
    rated = {name: skill for name, skill in record.rating.skills.items() if skill.level is not Level.UNKNOWN}
    return Readiness(
        abilities=tuple((name, round(skill.ability, 2)) for name, skill in rated.items()),
        named=named,
        suspected=suspected,
        erred=tuple(
            Erred(each, *kind) for each in (*named, *suspected) for kind in record.trails[each].hardest_errors.items()
        ),
        rung=rung_of(record),
        height=record.height or None,
        glimpsed=tuple(glimpses(record.trails, (*named, *suspected, *dismissed), within=CHANCES_TO_SHOW)),
    )
