"""Whether it is a bad moment for housekeeping."""

from datetime import timedelta

from django.utils import timezone

from games.models import Assignment, Event

LULL = timedelta(minutes=15)
LONGEST_LESSON = timedelta(hours=2)  # one that is older was never ended


def is_anyone_playing() -> bool:
    now = timezone.now()
    moves = Event.objects.filter(match__assignment__classroom__is_sample=False)
    latest = moves.order_by("-pk").values_list("at", flat=True).first()
    in_a_lesson = Assignment.objects.under_way().filter(started_at__gt=now - LONGEST_LESSON)
    return bool(latest and latest > now - LULL) or in_a_lesson.exists()
