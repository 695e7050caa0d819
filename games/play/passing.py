"""A shared device changing hands at a table."""

from datetime import datetime

from games.play.change import changing
from games.rules.frozen import replace


def take_device(*, match_id: int, student_id: int, now: datetime | None = None) -> None:
    """The child's time starts now. Nothing happens unless the table is waiting for them to take it."""
    with changing(match_id, now=now) as change:
        table = change.table
        seat = table.seat_of(student_id)
        if seat is None or table.is_paused or seat not in table.without_device or seat in table.queued:
            return
        change.note_device_taken(seat)
        holders = (*table.clock.holders, seat)
        helped = tuple(each for each in table.clock.offered_help if each != seat and each in table.waiting)
        table.clock = replace(table.clock, holders=holders, phase_at=change.now, offered_help=helped)
