"""What happens because time has passed. Any number of processes may call these at any moment."""

import logging
from collections.abc import Callable
from datetime import datetime
from random import Random
from typing import Any

from django.db import InterfaceError, OperationalError
from django.db.models import QuerySet
from django.utils import timezone

from classrooms.prepared import prepared
from games.models import Match
from games.play import gaps
from games.play.change import Change, changing
from games.play.table import Table, load
from games.rules.frozen import replace
from games.rules.game import Role

logger = logging.getLogger(__name__)


def advance(*, now: datetime | None = None, match_id: int | None = None, chance: Random | None = None) -> None:
    """Plays what is due at every table, or at one: time limits, offers of help, time-outs and computer players."""
    moment = now or timezone.now()
    if not any(due_at <= moment for (due_at,) in _first_due()):
        return
    due = Match.objects.filter(due_at__lte=moment).order_by("due_at")
    _change_each(due if match_id is None else due.filter(pk=match_id), _play_what_is_due, now, chance)


@prepared
def _first_due() -> QuerySet[Match, Any]:
    return Match.objects.filter(due_at__isnull=False).order_by("due_at").values_list("due_at")[:1]


def extend_deadlines(*, now: datetime | None = None) -> None:
    """After a restart, a sleep or a change of clock: every running table goes on from when it was last touched."""
    _change_each(Match.objects.filter(due_at__isnull=False), lambda change: gaps.skip(change.table, change.now), now)


def wait_for_child(*, match_id: int, away_for: float, now: datetime | None = None) -> None:
    """Stops the clock of a timed game that a child plays alone, as from when they left. Any change starts it again."""

    def stop(change: Change) -> None:
        table = change.table
        if table.clock.ends_at or table.pace.limit:
            missed = max(0, min(away_for, change.now - table.clock.saved_at))
            table.clock = replace(table.clock.later(missed), is_away=True)

    _change_each(Match.objects.filter(pk=match_id), stop, now)


def visit(match_id: int) -> Table:
    """`load`, for a child of the table: a clock that was waiting for them runs again."""
    table = load(match_id)
    if not table.clock.is_away:
        return table
    with changing(match_id) as change:
        return change.table


def _change_each(
    matches: QuerySet[Match], act: Callable[[Change], None], now: datetime | None, chance: Random | None = None
) -> None:
    for match_id in list(matches.values_list("pk", flat=True)):
        try:
            with changing(match_id, now=now, chance=chance, is_timer=True) as change:
                if change.table.is_open and not change.table.is_paused:
                    act(change)
        except Match.DoesNotExist:
            continue
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            # One broken table must not stop the rest of the school.
            logger.exception("Match %s could not be advanced", match_id)


def _play_what_is_due(change: Change) -> None:
    table = change.table
    if table.clock.ends_at is not None and table.clock.ends_at <= change.now:
        change.finish_soon(Role.CLOCK)
    deadlines = table.deadlines
    if deadlines.timeout_at is not None and deadlines.timeout_at <= change.now:
        change.time_out()
    elif deadlines.help_at is not None and deadlines.help_at <= change.now:
        queued = table.queued
        table.clock = replace(table.clock, offered_help=tuple(seat for seat in table.waiting if seat not in queued))
