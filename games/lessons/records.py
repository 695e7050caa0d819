"""What the games hold about one child, for their export."""

from typing import Any

from classrooms.models import Student
from games.lessons.progress import progress
from games.models import Assignment, Event, Occupancy


def export(student: Student) -> list[dict[str, Any]]:
    """Each session, with the child's own moves in it. It names no classmate."""
    sessions = list(Assignment.objects.filter(participants__student=student).select_related("classroom").order_by("pk"))
    standing = progress(sessions, student=student)
    seats = list(student.occupancies.select_related("match").defer("match__snapshot", "match__settings").order_by("pk"))
    return [
        {
            "class": session.classroom.name,
            "kind": session.kind,
            "game": session.game,
            "date": session.started_at or session.created_at,
            "status": standing[session.pk][0].status.value,
            "games": [game_at(seat) for seat in seats if seat.match.assignment_id == session.pk],
        }
        for session in sessions
    ]


def game_at(seat: Occupancy) -> dict[str, Any]:
    while_seated = (seat.first_event, seat.match.last_event if seat.last_event is None else seat.last_event)
    own = Event.objects.filter(number__range=while_seated, match=seat.match_id, seat=seat.seat, by=Event.By.STUDENT)
    # Only a move's first event is the child's own. The rest, such as a deal that it set off, may be the table's.
    moves = own.exclude(move_id=None).order_by("number").values("at", "kind", "data")
    return {"table": seat.match.table, "seat": seat.seat, "started_at": seat.match.started_at, "moves": list(moves)}
