"""Forgetting what was read from some matches, so that they are read again from their events."""

from django.db import transaction

from analytics.aggregation import summaries
from analytics.models import Answer, Cursor
from classrooms import locks
from games.models import Match, Occupancy


@transaction.atomic
def rewind(match_ids: list[int]) -> None:
    locks.school(is_shared=True)
    match_ids = list(Match.objects.filter(pk__in=match_ids).order_by("pk").values_list("pk", flat=True))
    Cursor.objects.bulk_create(
        [Cursor.at_the_start(each) for each in match_ids],
        update_conflicts=True,
        unique_fields=["match"],
        update_fields=["position", "bookmark", "is_open", "edition"],
    )
    # A stale summary is not added to, so each child is folded once, at the end.
    seated = Occupancy.objects.filter(match__in=match_ids, student__isnull=False)
    summaries.mark_stale(seated.values_list("student", flat=True))
    Answer.objects.filter(match__in=match_ids).delete()
