"""The queries of every move, as SQL: the ORM takes far longer to write each one than the database to run it."""

from collections.abc import Sequence
from datetime import datetime
from itertools import chain
from typing import Any, NamedTuple

from django.db import connection
from django.db.models.base import ModelState

from classrooms import sql
from games.models import Event, Match
from games.rules import codec

# A match's settings are left out: its snapshot holds what play needs of them.
_MATCH = (
    *("id", "assignment_id", "table", "game", "size", "snapshot", "clock", "last_event", "version"),
    *("due_at", "started_at", "finished_at"),
)
_READ_MATCH = "SELECT {} FROM games_match WHERE id = %s".format(", ".join(f'"{column}"' for column in _MATCH))
_LARGEST_ID = 2**63 - 1
_EVENTS_A_STATEMENT = 100


class NewEvent(NamedTuple):
    """An `Event` of the match that is being saved. Making the model would cost more than storing the row."""

    number: int
    format: int
    kind: str
    data: object  # the rules' own event
    by: str
    seat: int | None
    move_id: str | None
    at: datetime


def read_match(match_id: int, *, lock: bool) -> Match:
    """Raises Match.DoesNotExist. On SQLite the transaction itself is the lock.

    FOR UPDATE would also hold up the foreign keys of answers, and so deadlock with the reports.
    """
    for_update = " FOR NO KEY UPDATE" if lock and connection.vendor != "sqlite" else ""
    rows = sql.run(_READ_MATCH + for_update, [match_id]) if abs(match_id) <= _LARGEST_ID else []
    if not rows:
        raise Match.DoesNotExist
    # As a model is unpickled. `from_db` would take longer than the query.
    match, state = Match.__new__(Match), ModelState()
    state.adding, state.db = False, "default"
    vars(match).update(zip(_MATCH, (*rows[0][:-3], *map(sql.aware, rows[0][-3:])), strict=True), _state=state)
    return match


def read_seats(match_id: int) -> list[tuple[Any, ...]]:
    """Each seat in order, as the fields of a `Sitter`."""
    return sql.run(
        'SELECT seat, student_id, display_name, computer, "character", avatar, has_more_time, shared_device'
        " FROM games_occupancy LEFT JOIN classrooms_student ON classrooms_student.id = student_id"
        " WHERE match_id = %s AND last_event IS NULL ORDER BY seat",
        [match_id],
    )


def shown_seat(student_id: int) -> tuple[int, int, int] | None:
    """The match, seat and version that a child's screen should show, or None for their home page."""
    rows = sql.run(
        "SELECT match_id, seat, version FROM games_occupancy JOIN games_match ON games_match.id = match_id"
        " WHERE student_id = %s AND is_shown",
        [student_id],
    )
    return rows[0] if rows else None


def was_played(match_id: int, move_id: str) -> bool:
    return bool(sql.run("SELECT 1 FROM games_event WHERE match_id = %s AND move_id = %s", [match_id, move_id]))


def save(match: Match, events: Sequence[NewEvent | Event]) -> None:
    stored = connection.ops.adapt_datetimefield_value
    match_id, at = match.pk, {moment: stored(moment) for moment in {each.at for each in events}}
    # One statement for all of a move's events: psycopg's executemany takes longer to set up than to run.
    for first in range(0, len(events), _EVENTS_A_STATEMENT):
        rows = [
            (match_id, e.number, e.format, e.kind, codec.as_json(e.data), str(e.by), e.seat, e.move_id, at[e.at])
            for e in events[first : first + _EVENTS_A_STATEMENT]
        ]
        sql.run(
            'INSERT INTO games_event (match_id, number, format, kind, data, "by", seat, move_id, at) VALUES '
            + ", ".join(["(%s, %s, %s, %s, %s, %s, %s, %s, %s)"] * len(rows)),
            [*chain(*rows)],
        )
    times = (stored(match.due_at), stored(match.finished_at))
    sql.run(
        "UPDATE games_match SET snapshot = %s, clock = %s, last_event = %s, version = %s, due_at = %s,"
        " finished_at = %s WHERE id = %s",
        [match.snapshot, match.clock, match.last_event, match.version, *times, match_id],
    )
