"""Noticing time that the tables didn't live through: a restart, a closed lid, a database that was down, a clock set."""

import time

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
