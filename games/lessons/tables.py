"""A session's tables: dealing a game at one, and leaving one. The callers hold the session's lock."""

from collections.abc import Sequence
from datetime import datetime
from random import Random

from django.db.models import Max, QuerySet

from classrooms.models import Student
from classrooms.prepared import prepared
from games import catalogue, play
from games.models import Assignment, Match, Occupancy
from games.play.table import tables_of
from games.rules.game import Strength
from games.rules.refusal import Refusal


def latest(assignment: Assignment) -> dict[int, play.Table]:
    """The newest game at each table, by table number."""
    return {each.match.table: each for each in tables_of(_newest(assignment.pk))}


@prepared
def _newest(assignment_id: int) -> QuerySet[Match]:
    newest = Match.objects.filter(assignment=assignment_id).values("table").annotate(newest=Max("pk")).values("newest")
    return Match.objects.filter(pk__in=newest).order_by("table").defer("settings")


def open_matches(assignment: Assignment) -> list[int]:
    return list(assignment.matches.filter(finished_at=None).order_by("pk").values_list("pk", flat=True))


def seat_of(assignment: Assignment, student: Student) -> Occupancy | None:
    """The child's seat in their newest game, unless they have left it."""
    seats = Occupancy.objects.filter(match__assignment=assignment, student=student).select_related("match")
    seat = seats.defer("match__settings", "match__snapshot", "match__clock").order_by("pk").last()
    return seat if seat and seat.last_event is None else None


def open_match_of(assignment: Assignment, student: Student) -> int | None:
    seat = seat_of(assignment, student)
    return seat.match_id if seat and seat.match.finished_at is None else None


def next_number(assignment: Assignment) -> int:
    played = assignment.matches.aggregate(last=Max("table"))["last"]
    planned = assignment.participants.aggregate(last=Max("table"))["last"]
    return max(played or 0, planned or 0) + 1


def robots_at(table: play.Table) -> int:
    return sum(each.student_id is None for each in table.sitters) if table.is_open else 0


def deal(
    assignment: Assignment,
    number: int,
    students: Sequence[Student],
    seats: int,
    now: datetime,
    chance: Random | None = None,
) -> Match:
    """A new game for `students`, with computer players in the rest of `seats`, or in more if the game needs more."""
    sizes = catalogue.kit(assignment.game).rules.sizes
    # Only a game that the teacher set for one player is played with no opponent.
    size = max(len(students), min(max(seats, min(2, assignment.table_size)), sizes[-1]), sizes[0])
    # The options were checked at the session's own size, and a teacher's deck may suit no other.
    surest = max(len(students), assignment.table_size)
    while True:
        robots = [Strength(assignment.computer_strength)] * (size - len(students))
        players: list[Student | Strength] = [*students, *robots]
        try:
            match = play.open_table(assignment=assignment, number=number, players=players, now=now, chance=chance)
            break
        except Refusal:
            if size == surest:
                raise
            size += 1 if size < surest else -1
    assignment.participants.filter(student__in=students).update(table=number, ready_at=None, is_waiting=False)
    return match


def join(assignment: Assignment, table: play.Table, student: Student, *, instead_of: int | None = None) -> bool:
    """Takes over from a computer player, if the table has one, or from the student with that id."""
    if not play.take_seat(match_id=table.match.pk, student=student, instead_of=instead_of):
        return False
    assignment.participants.filter(student=student).update(table=table.match.table, ready_at=None, is_waiting=False)
    return True


def leave(assignment: Assignment, student: Student) -> None:
    """A computer player has the child's seat from here on."""
    if match_id := open_match_of(assignment, student):
        play.vacate_seat(match_id=match_id, student_id=student.pk, strength=Strength(assignment.computer_strength))
    assignment.participants.filter(student=student).update(ready_at=None)


def close_empty(assignment: Assignment) -> None:
    """Computer players don't play on by themselves, so a table with nobody else would never finish."""
    taken = Occupancy.objects.filter(match__assignment=assignment, student__isnull=False, last_event=None)
    for match_id in sorted(set(open_matches(assignment)) - set(taken.values_list("match", flat=True))):
        play.close(match_id=match_id)
