"""Noticing time that the tables didn't live through: a restart, a closed lid, a database that was down, a clock set."""

import time

from games.play.table import Table
from games.rules.frozen import replace

LONGEST_GAP = 10
# Servers that share a database may disagree by this many seconds.
SKEW = 2

_ticked_at: float | None = None  # None in a process that doesn't run the tables' clocks


def note_tick(at: float) -> None:
    global _ticked_at
    _ticked_at = at


def is_in_gap() -> bool:
    """Whether the time has jumped, either way, since this process last looked at the tables."""
    return _ticked_at is not None and not -SKEW <= time.time() - _ticked_at <= LONGEST_GAP


def is_after_gap(table: Table, now: float, *, is_timer: bool) -> bool:
    """Asked of every change, since a tap may reach a table before the server has noticed that it slept."""
    if not table.is_open or table.is_paused:
        return False
    due_at = table.match.due_at
    is_overdue = not is_timer and due_at is not None and now - due_at.timestamp() > LONGEST_GAP
    return table.clock.is_away or is_overdue or now < table.clock.saved_at - SKEW or is_in_gap()


def skip(table: Table, now: float) -> None:
    """The table goes on as if it had been saved just now."""
    table.clock = replace(table.clock.later(now - table.clock.saved_at), saved_at=now, is_away=False)
