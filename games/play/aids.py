"""Help that a teacher turns on for one child. It is theirs and not their seat's, and lasts for the session."""

from collections.abc import Iterable

from django.db.models import Q

from games import catalogue, history
from games.models import Event, Occupancy
from games.play.change import Change
from games.rules import codec
from games.rules.game import Role


def bring_aids(change: Change, seats: Iterable[int]) -> None:
    """Children who have just sat down at `seats` get what they last had, and not what the seat's last child had."""
    table, aid = change.table, catalogue.kit(change.table.match.game).aid
    students = table.students_at(seats)
    if aid is None or not students:
        return
    theirs = Occupancy.objects.filter(match__assignment=table.match.assignment_id, student__in=students.values())
    switches = Event.objects.filter(
        Q(match=table.match.pk) | Q(match__in=theirs.values("match")), kind=codec.kind_of(aid.event)
    )
    by_seat, by_student = {}, {}
    for record in switches.order_by("pk"):
        event = history.read_event(table.rules, record)
        if record.match_id == table.match.pk:
            by_seat[event.seat] = event.on
        at_that_table = (each for each in theirs if each.match_id == record.match_id)
        if occupancy := history.occupant(at_that_table, event.seat, record.number):
            by_student[occupancy.student_id] = event.on
    for seat, student in students.items():
        # Said again if it stays on, since the seat has forgotten it with the rest.
        if (on := by_student.get(student, False)) or by_seat.get(seat):
            change.play(Role.TEACHER, aid.move(seat, on), Event.By.TEACHER)
