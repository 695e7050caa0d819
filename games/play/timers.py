"""What happens because time has passed. Any number of processes may call these at any moment."""

import logging
from dataclasses import replace
from datetime import datetime
from random import Random

from django.db import DatabaseError
from django.utils import timezone

from games.models import Match
from games.play.change import changing
from games.rules.game import Role

logger = logging.getLogger(__name__)


def advance(*, now: datetime | None = None, match_id: int | None = None, chance: Random | None = None) -> None:
    """Plays what is due at every table, or at one: time limits, offers of help, time-outs and computer players."""
    due = Match.objects.filter(due_at__lte=now or timezone.now()).order_by("due_at")
    for each in list((due if match_id is None else due.filter(pk=match_id)).values_list("pk", flat=True)):
        try:
            _advance_table(each, now, chance)
        except Match.DoesNotExist:
            continue
        except DatabaseError:
            raise
        except Exception:
            # One broken table must not stop the rest of the school.
            logger.exception("Match %s could not be advanced", each)


def _advance_table(match_id: int, now: datetime | None, chance: Random | None) -> None:
    with changing(match_id, now=now, chance=chance) as change:
        table = change.table
        if table.is_paused or not table.is_open:
            return
        if table.clock.ends_at is not None and table.clock.ends_at <= change.now:
            change.finish_soon(Role.CLOCK)
        deadlines = table.deadlines
        if deadlines.timeout_at is not None and deadlines.timeout_at <= change.now:
            change.time_out()
        elif deadlines.help_at is not None and deadlines.help_at <= change.now:
            table.clock = replace(table.clock, offered_help=table.waiting)


def extend_deadlines(*, now: datetime | None = None) -> None:
    """After a restart or a sleep: every running table gets back the time since it was last touched."""
    for match_id in list(Match.objects.filter(due_at__isnull=False).values_list("pk", flat=True)):
        with changing(match_id, now=now) as change:
            clock = change.table.clock
            change.table.clock = clock.later(max(0, change.now - clock.saved_at))
