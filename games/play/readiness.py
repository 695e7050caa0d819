"""Telling a game what its children are ready for. It becomes an event, so a replay needs no analytics."""

from collections.abc import Iterable
from dataclasses import replace

from classrooms.models import Student
from games import catalogue, hooks
from games.models import Event
from games.play.change import Change
from games.rules.game import Role


def tell_readiness(change: Change, seats: Iterable[int]) -> None:
    """For the children who have just sat down at `seats`."""
    table, welcome = change.table, catalogue.kit(change.table.match.game).welcome
    students = table.students_at(seats)
    if welcome is None or not students:
        return
    known = hooks.readiness(list(students.values()))
    supported = Student.objects.filter(pk__in=students.values()).values_list("pk", "has_bars", "highest_rung")
    for student_id, has_bars, highest_rung in supported:
        known[student_id] = replace(known[student_id], has_bars=has_bars, highest_rung=highest_rung)
    for seat, student in students.items():
        change.play(Role.CLOCK, welcome(seat, known[student]), Event.By.CLOCK)
