"""The teacher's controls for one table. Each may be called twice to no further effect."""

from datetime import datetime

from games.play.change import changing
from games.rules.frozen import replace
from games.rules.game import Role


def pause(*, match_id: int, now: datetime | None = None) -> None:
    with changing(match_id, now=now) as change:
        table = change.table
        if table.is_open and not table.is_paused:
            table.clock = replace(table.clock, paused_at=change.now)


def resume(*, match_id: int, now: datetime | None = None) -> None:
    with changing(match_id, now=now) as change:
        clock = change.table.clock
        if clock.paused_at is not None:
            change.table.clock = replace(clock.later(change.now - clock.paused_at), paused_at=None)


def cover_end_screen(*, match_id: int, is_covered: bool) -> None:
    with changing(match_id) as change:
        if not change.table.is_open:
            change.table.clock = replace(change.table.clock, is_covered=is_covered)


def add_time(*, match_id: int, seconds: int) -> None:
    """Lengthens a timed game whose time isn't up yet. A table that was told to finish is no longer hurried."""
    with changing(match_id) as change:
        clock = change.table.clock
        if change.table.is_open:
            change.table.clock = replace(clock, ends_at=clock.ends_at and clock.ends_at + seconds, is_awaited=False)


def finish_soon(*, match_id: int) -> None:
    """The game ends at its next fair moment, such as the end of the round, even if every child there has stopped."""
    with changing(match_id) as change:
        change.finish_soon(Role.TEACHER)
        clock = change.table.clock
        if change.table.is_open and not clock.is_awaited:
            change.table.clock = replace(clock, is_awaited=True, answered_at=clock.paused_at or change.now)


def close(*, match_id: int) -> None:
    """Stops the game where it stands. What was played still counts in reports."""
    with changing(match_id) as change:
        if change.table.is_open:
            change.table.match.finished_at = change.moment
