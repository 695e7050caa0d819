"""Whether anything is being played, for housekeeping and for changes to a whole school."""

from collections.abc import Collection
from datetime import timedelta

from django.utils import timezone

from games.models import Assignment, Event, Match, Occupancy, Participant

LULL = timedelta(minutes=15)
LONGEST_LESSON = timedelta(hours=2)  # one that is older was never ended


def is_anyone_playing() -> bool:
    now = timezone.now()
    moves = Event.objects.filter(match__assignment__classroom__is_sample=False)
    latest = moves.order_by("-pk").values_list("at", flat=True).first()
    in_a_lesson = Assignment.objects.under_way().filter(started_at__gt=now - LONGEST_LESSON)
    return bool(latest and latest > now - LULL) or in_a_lesson.exists()


def classes_in_play(class_ids: Collection[int]) -> set[int]:
    sessions = Assignment.objects.unfinished().filter(classroom__in=class_ids)
    matches = Match.objects.filter(assignment__classroom__in=class_ids, finished_at=None)
    return {*sessions.values_list("classroom", flat=True), *matches.values_list("assignment__classroom", flat=True)}


def children_in_play(class_ids: Collection[int]) -> set[int]:
    sessions = Assignment.objects.unfinished().filter(classroom__in=class_ids)
    places = Participant.objects.filter(assignment__in=sessions)
    seats = Occupancy.objects.filter(match__assignment__classroom__in=class_ids, match__finished_at=None)
    return {*places.values_list("student", flat=True), *seats.values_list("student", flat=True)} - {None}
