"""Making every report again from the events. Play and workers may go on meanwhile."""

from collections.abc import Callable, Iterator

from django.db.models import QuerySet

from analytics.aggregation import summaries
from analytics.aggregation.catching_up import BACKLOG_BATCH, catch_up
from analytics.aggregation.rewinding import rewind
from analytics.models import Cursor, Summary
from games.models import Match

# Told "games" or "students", how many are done, and how many there are.
Progress = Callable[[str, int, int], object]


def rebuild(*, progress: Progress = lambda stage, done, total: None) -> list[int]:
    """Returns the ids of any matches that could not be read."""
    unread: list[int] = []
    for match_ids in _in_batches(Match.objects.all(), "games", progress):
        rewind(match_ids)
        catch_up(match_ids=match_ids)
        unread += Cursor.objects.behind().filter(pk__in=match_ids, position=0).values_list("pk", flat=True)
    for student_ids in _in_batches(Summary.objects.all(), "students", progress):
        for student_id in student_ids:
            summaries.refold(student_id)
    return unread


def _in_batches(rows: QuerySet, stage: str, progress: Progress) -> Iterator[list[int]]:
    total, done, after = rows.count(), 0, 0
    while ids := list(rows.filter(pk__gt=after).order_by("pk").values_list("pk", flat=True)[:BACKLOG_BATCH]):
        yield ids
        done, after = done + len(ids), ids[-1]
        progress(stage, done, max(total, done))
