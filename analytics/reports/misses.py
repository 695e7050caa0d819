"""For the live board: who keeps getting it wrong."""

from collections import defaultdict
from typing import Any

from django.db import connection

from analytics.diagnosis.observation import Kind, Outcome
from analytics.diagnosis.record import TELLING
from classrooms import sql
from games.models import Assignment

_RIGHT, _PICTURE = Outcome.RIGHT.value, Kind.PICTURE.value
_TELLING = ", ".join(f"'{kind.value}'" for kind in TELLING)

# Each child's answers from their last right one on, or else all of them, so a long lesson costs no more than a short.
# CROSS JOIN and the plus signs keep the database to the index of a child's answers by time.
_LATEST = f"""
    SELECT answer.student_id, kind, outcome
    FROM (
        SELECT DISTINCT student_id FROM games_occupancy
        WHERE match_id IN (SELECT id FROM games_match WHERE assignment_id = %s)
    ) child CROSS JOIN analytics_answer answer
    WHERE answer.student_id = child.student_id AND +assignment_id = %s AND kind IN ({_TELLING}) AND at >= COALESCE(
        (
            SELECT at FROM analytics_answer
            WHERE student_id = child.student_id AND +assignment_id = %s AND at >= %s
                AND outcome = '{_RIGHT}' AND kind IN ({_TELLING}) AND kind != '{_PICTURE}'
            ORDER BY at DESC LIMIT 1
        ),
        (SELECT MIN(at) FROM analytics_answer WHERE assignment_id = %s)
    )
    ORDER BY at, match_id, event, part
"""


def misses_in_a_row(assignment: Assignment) -> dict[int, int]:
    """By student id: how many of their latest answers in the session were wrong, or "I'm not sure"."""
    runs: dict[int, list[str]] = defaultdict(list)
    for student, kind, outcome in _latest(assignment):
        if outcome != _RIGHT:
            runs[student].append(kind)
        else:
            # Cards are read before every sum, so a right reading must not end a run of wrong sums.
            runs[student] = [each for each in runs[student] if each != kind] if kind == _PICTURE else []
    return {student: len(run) for student, run in runs.items()}


def _latest(assignment: Assignment) -> list[Any]:
    pk = assignment.pk
    # Or the search for a right answer would go through a child's whole history.
    since = connection.ops.adapt_datetimefield_value(assignment.started_at or assignment.created_at)
    return sql.run(_LATEST, [pk, pk, pk, since, pk])
