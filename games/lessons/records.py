"""What the games hold about one child, for their export and their erasure."""

import re
from typing import Any

from classrooms.models import Student
from classrooms.names import in_order, tidy
from games.lessons.progress import progress
from games.models import Assignment, Event, Occupancy

# A run of letters, or one letter of a script that puts no spaces around a name.
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W\d_\u3040-\u9fff]+")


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
            "games": [_game(seat) for seat in seats if seat.match.assignment_id == session.pk],
        }
        for session in sessions
    ]


def erase(student: Student) -> None:
    """Takes the child's name out of what teachers typed. Their seats hold only their id, and events not even that."""
    for session in Assignment.objects.filter(classroom__in=student.enrolments.values("classroom")):
        typed = (session.title, session.options, session.table_options)
        title = _without(student, session.title)
        options = _options_without(student, session.options)
        by_table = {number: _options_without(student, own) for number, own in session.table_options.items()}
        if (title, options, by_table) != typed:
            Assignment.objects.filter(pk=session.pk).update(title=title, options=options, table_options=by_table)


def _options_without(student: Student, options: dict[str, Any]) -> dict[str, Any]:
    """Only an option such as `deck_name` is free text. A child called Hard must not take a level with them."""
    return {key: _without(student, value) if key.endswith("_name") else value for key, value in options.items()}


def _without(student: Student, text: str) -> str:
    """Word by word, in any case and with or without accents."""
    own = {in_order(word) for word in _WORD.findall(f"{student.given} {student.family}")}
    return _WORD.sub(lambda word: "…" if in_order(word[0]) in own else word[0], tidy(text))


def _game(seat: Occupancy) -> dict[str, Any]:
    while_seated = (seat.first_event, seat.match.last_event if seat.last_event is None else seat.last_event)
    own = Event.objects.filter(number__range=while_seated, match=seat.match_id, seat=seat.seat, by=Event.By.STUDENT)
    # Only a move's first event is the child's own. The rest, such as a deal that it set off, may be the table's.
    moves = own.exclude(move_id=None).order_by("number").values("at", "kind", "data")
    return {"table": seat.match.table, "seat": seat.seat, "started_at": seat.match.started_at, "moves": list(moves)}
