"""Reports that an earlier diagnosis made are made again, with no command to run."""

from pathlib import Path

import pytest
from django.core.management import call_command

from analytics import aggregation
from analytics.aggregation.summaries import record_of
from analytics.models import Answer, Cursor, Summary
from analytics.reports.classroom import class_report
from classrooms.models import Classroom

RELEASE = Path(__file__).parent / "stored" / "0.1.0.jsonl.gz"


def derived():
    answers = Answer.objects.order_by("match", "event", "part").values_list("student", "observation")
    return list(answers), {each.pk: record_of(each.record) for each in Summary.objects.all()}


@pytest.mark.slow
def test_the_release_s_reports_open_at_once_and_the_sweep_makes_them_as_a_rebuild_would(laptop):
    call_command("restore", RELEASE)
    classroom = Classroom.objects.get()
    # The stored games that were never read would make the report behind anyway.
    aggregation.catch_up(match_ids=Cursor.objects.values_list("pk", flat=True))
    stored, report = derived(), class_report(classroom=classroom)
    assert (report.has_answers, report.is_behind) == (True, True)

    aggregation.bring_up_to_date()
    swept = derived()
    assert not class_report(classroom=classroom).is_behind
    assert len(swept[0]) == len(stored[0])
    assert swept != stored
    aggregation.rebuild()
    assert derived() == swept
