"""What happens to sessions because time has passed. Any number of processes may call this at any moment."""

import logging
from contextlib import suppress
from datetime import datetime
from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.db import DatabaseError
from django.db.models import Q, QuerySet

from classrooms.prepared import prepared
from games import play
from games.lessons import again, controls, tables, trials
from games.lessons.locking import FINISHING_CHECK, WAIT_FOR_TABLE, end_of_day, locked
from games.live import news, presence
from games.models import Assignment, Occupancy

logger = logging.getLogger(__name__)

# A finishing table where nothing has happened for this long stops waiting for children whose pages are closed.
SILENT_SECONDS = 45
# An open page asks for news at least every 10 seconds.
AWAY_SECONDS = 15


def advance(*, now: datetime) -> None:
    if any(at > now + 2 * WAIT_FOR_TABLE for (at,) in _wakes_while_waiting()):
        with suppress(ObjectDoesNotExist):
            _mend_waits(now)
    _wait_for_those_away(now)
    if not any(at <= now for (at,) in _first_wake()):
        return
    for assignment in Assignment.objects.filter(wake_at__lte=now):
        try:
            _wake(assignment, now)
        except ObjectDoesNotExist:
            continue
        except DatabaseError:
            raise
        except Exception:
            # One broken session must not stop the rest, nor fill the log every second.
            logger.exception("Session %s could not be advanced", assignment.pk)
            Assignment.objects.filter(pk=assignment.pk).update(wake_at=now + 6 * FINISHING_CHECK)


@prepared
def _first_wake() -> QuerySet[Assignment, Any]:
    return Assignment.objects.filter(wake_at__isnull=False).order_by("wake_at").values_list("wake_at")[:1]


@prepared
def _wakes_while_waiting() -> QuerySet[Assignment, Any]:
    is_waiting = Q(finishing_at__isnull=False) | Q(participants__ready_at__isnull=False)
    return Assignment.objects.filter(is_waiting, wake_at__isnull=False).under_way().values_list("wake_at")


@prepared
def _practising() -> QuerySet[Occupancy, Any]:
    running = Occupancy.objects.filter(match__due_at__isnull=False, match__assignment__kind=Assignment.Kind.PRACTICE)
    return running.filter(student__isnull=False, last_event=None).values_list("match", "student")


def _mend_waits(now: datetime) -> None:
    """A wait that seems not to have begun yet would last for as long as the clock has been set back."""
    lessons = Assignment.objects.filter(wake_at__gt=now + 2 * WAIT_FOR_TABLE).under_way()
    is_waiting = Q(finishing_at__isnull=False) | Q(participants__ready_at__gt=now + WAIT_FOR_TABLE)
    for assignment in lessons.filter(is_waiting).distinct():
        with locked(assignment, now):
            assignment.participants.filter(ready_at__gt=now).update(ready_at=now)


def _wait_for_those_away(now: datetime) -> None:
    """A practice game's clock runs only while its child's page is open."""
    if news.is_cut_off():
        return  # they may be talking to another process, which can't say so
    for match_id, student_id in _practising():
        if (silence := presence.silent_for(student_id)) > AWAY_SECONDS:
            play.wait_for_child(match_id=match_id, away_for=silence, now=now)


def _wake(assignment: Assignment, now: datetime) -> None:
    if assignment.is_trial:
        trials.delete(assignment)
        return
    with locked(assignment, now):
        if not assignment.is_under_way:
            if assignment.due_at and assignment.due_at <= now:
                controls.end(assignment=assignment, now=assignment.due_at)
        elif end_of_day(assignment) <= now:
            controls.end(assignment=assignment, now=end_of_day(assignment))
        elif assignment.finishing_at:
            _stand_in_for_those_gone(assignment, now)
            controls.end_if_finished(assignment)
        elif assignment.ends_at and assignment.ends_at <= now:
            controls.finish(assignment=assignment, now=now)
        else:
            again.deal_to_those_ready(assignment, now)
        assignment.wake_at = None


def _stand_in_for_those_gone(assignment: Assignment, now: datetime) -> None:
    """A table's own clock hurries a child only when another is kept waiting."""
    for table in tables.latest(assignment).values():
        if table.is_open and not table.is_paused and now.timestamp() - table.clock.moved_at > SILENT_SECONDS:
            children = {table.sitters[seat].student_id or 0 for seat in table.children}
            for student_id in children - presence.online(children):
                play.put_in_stand_in(match_id=table.match.pk, student_id=student_id)
