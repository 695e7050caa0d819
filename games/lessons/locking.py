"""Changes to a class's sessions take turns. `classrooms.locks` has the order."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time, timedelta

from django.db import transaction
from django.db.models import Min
from django.utils import timezone

from classrooms import students
from games import play
from games.models import Assignment

# How long those who want another game wait for the rest of their table.
WAIT_FOR_TABLE = timedelta(seconds=20)
# How often a lesson that is finishing looks for tables that nobody is left to finish.
FINISHING_CHECK = timedelta(seconds=10)


@contextmanager
def locked(assignment: Assignment, now: datetime | None = None) -> Iterator[datetime]:
    """Reads the session afresh, gives the time, and saves the session afterwards."""
    with transaction.atomic():
        # The class too, since two of its sessions may want the same child.
        students.lock(assignment.classroom)
        rows = Assignment.objects.select_related("classroom").select_for_update(no_key=True, of=["self"])
        assignment.refresh_from_db(from_queryset=rows)
        now = now or timezone.now()
        was_paused = assignment.status == Assignment.Status.PAUSED
        yield now
        # Here, since a pause also ends with the lesson, with the next activity and at midnight.
        if was_paused != (assignment.status == Assignment.Status.PAUSED):
            for match_id in assignment.matches.exclude(finished_at=None).order_by("pk").values_list("pk", flat=True):
                play.cover_end_screen(match_id=match_id, is_covered=not was_paused)
        assignment.wake_at = _next_wake(assignment, now)
        assignment.save()


def end_of_day(assignment: Assignment) -> datetime:
    """A lesson that nobody ended must not catch tomorrow's children."""
    zone = assignment.classroom.zone
    day = timezone.localdate(assignment.started_at, zone)
    return datetime.combine(day + timedelta(days=1), time(), zone)


def _next_wake(assignment: Assignment, now: datetime) -> datetime | None:
    if not assignment.is_under_way:
        return None if assignment.is_over else assignment.due_at
    if assignment.finishing_at:
        # Pages that keep asking for a seat must not keep putting the check off.
        return min(filter(None, (assignment.wake_at, now + FINISHING_CHECK)))
    first_ready = assignment.participants.aggregate(first=Min("ready_at"))["first"]
    return min(filter(None, (end_of_day(assignment), assignment.ends_at, first_ready and first_ready + WAIT_FOR_TABLE)))
