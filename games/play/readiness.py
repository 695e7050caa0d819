"""Telling a game what its children are ready for. It becomes an event, so a replay needs no analytics."""

from collections.abc import Iterable

from games import catalogue, hooks
from games.models import Event
from games.play.change import Change
from games.rules.game import Role


def tell_readiness(change: Change, seats: Iterable[int]) -> None:
    """For the children who have just sat down at `seats`."""
    table, welcome = change.table, catalogue.kit(change.table.match.game).welcome
    students = {seat: student for seat in seats if (student := table.sitters[seat].student_id)}
    if welcome is None or not students:
        return
    known = hooks.readiness(list(students.values()))
    for seat, student in students.items():
        change.play(Role.CLOCK, welcome(seat, known[student]), Event.By.CLOCK)
