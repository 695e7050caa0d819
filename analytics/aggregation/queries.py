"""What is asked every few seconds, as SQL. The ORM would write it anew for each number of ids, and convert each row."""

from collections.abc import Collection
from typing import Any

from classrooms.sql import run


def cursors(match_ids: Collection[int]) -> list[Any]:
    """The open ones, as the fields of `reading.Start`. Settings are needed only to begin."""
    return _rows(
        "SELECT c.match_id, c.position, c.bookmark, m.game, m.size, CASE WHEN c.bookmark = '' THEN m.settings END,"
        " m.last_event, m.finished_at, m.assignment_id, a.classroom_id, a.is_trial, m.snapshot"
        " FROM analytics_cursor c JOIN games_match m ON m.id = c.match_id"
        " JOIN games_assignment a ON a.id = m.assignment_id WHERE c.match_id IN ({}) AND c.is_open",
        match_ids,
    )


def unread_events(match_ids: Collection[int]) -> list[Any]:
    """In order, as the fields of `reading.Happened`."""
    return _rows(
        "SELECT e.match_id, e.number, e.kind, e.data, e.by, e.seat, e.move_id, e.at, e.format"
        " FROM analytics_cursor c JOIN games_event e ON e.match_id = c.match_id AND e.number > c.position"
        " WHERE c.match_id IN ({}) ORDER BY c.match_id, e.number",
        match_ids,
    )


def childrens_seats(match_ids: Collection[int]) -> list[Any]:
    """Past and present."""
    return _rows(
        "SELECT match_id, seat, first_event, last_event, student_id FROM games_occupancy"
        " WHERE match_id IN ({}) AND student_id IS NOT NULL",
        match_ids,
    )


def summaries(student_ids: Collection[int]) -> list[Any]:
    """As the fields of `summaries.Stored`."""
    return _rows(
        "SELECT student_id, record, version, is_stale FROM analytics_summary WHERE student_id IN ({})", student_ids
    )


def left_out(assignment_ids: Collection[int]) -> list[Any]:
    return _rows("SELECT student_id, assignment_id FROM analytics_leftout WHERE assignment_id IN ({})", assignment_ids)


def _rows(sql: str, ids: Collection[int]) -> list[Any]:
    return run(sql.format(", ".join(["%s"] * len(ids))), list(ids)) if ids else []
