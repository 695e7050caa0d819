"""The teacher's controls over one child in a lesson."""

from django.utils.translation import gettext_noop

from classrooms.models import Student
from games import catalogue, play
from games.lessons import again, participants, planning, seating, sharers, tables
from games.lessons.controls import refuse_unless_under_way
from games.lessons.locking import locked
from games.models import Assignment
from games.rules.refusal import Refusal


def move(*, assignment: Assignment, student: Student, table: int | None = None) -> None:
    """Seats any child of the class at `table`, which may be a new one, or else wherever there is room.

    A child who isn't in gets the seat when they come, so that they stay absent if they never do.
    """
    if table is not None:
        planning.check_within("table", table, planning.TABLE_NUMBERS)
    with locked(assignment) as now:
        _refuse_unless_seating(assignment)
        if not Student.objects.in_class(assignment.classroom_id).filter(pk=student.pk).exists():
            raise Refusal("not-in-class", gettext_noop("That child isn't in this class."), field="student")
        place, _is_new = assignment.participants.get_or_create(student=student)
        is_seated = tables.open_match_of(assignment, student) is not None
        if is_seated and table in (None, place.table):
            return
        if is_seated:
            _refuse_if_sharing(assignment, student)
        playing = tables.latest(assignment).get(table or 0)
        others = set(participants.tables(assignment).get(table or 0, ())) - {student.pk}
        if playing and playing.is_open:
            is_full = not tables.robots_at(playing)
        else:
            is_full = len(others) >= catalogue.kit(assignment.game).rules.sizes[-1]
        if is_full:
            problem = gettext_noop("Table %(number)s is full. Swap with a child there instead.")
            raise Refusal("table-full", problem, number=table, field="table")
        tables.leave(assignment, student)
        place.table, place.is_waiting, place.ready_at = table or place.table, False, None
        place.save()
        if seating.lesson_of(student) != assignment:
            raise Refusal("elsewhere", gettext_noop("That child is in a lesson that began later."), field="student")
        play.hide_seat(student_ids=[student.pk])
        if participants.who_is_in([student]):
            if table and not playing:
                tables.deal(assignment, table, [student], max(len(others) + 1, assignment.table_size), now)
            else:
                again.rejoin(assignment, student, place.table, now)
        tables.close_empty(assignment)


def swap_seats(*, assignment: Assignment, student: Student, other: Student, table: int | None = None) -> None:
    """Two children change tables. Given the `table` that `student` is meant to end at, a resend swaps nothing back."""
    with locked(assignment):
        _refuse_unless_seating(assignment)
        own, theirs = (play.load(_match_of(assignment, each)) for each in (student, other))
        if own.match.pk == theirs.match.pk or own.match.table == table:
            return
        if 1 in (own.match.size, theirs.match.size):
            raise Refusal("plays-alone", gettext_noop("A child who plays alone keeps their own game."))
        _refuse_if_sharing(assignment, student, other)
        away = {each.sitters[seat].student_id for each in (own, theirs) for seat in each.clock.stand_ins}
        # Straight from one child to the other: a computer player between them would answer the open question.
        for child, target, leaver in ((student, theirs, other), (other, own, student)):
            if not tables.join(assignment, target, child, instead_of=leaver.pk):
                raise Refusal("not-seated", gettext_noop("That child isn't in a game just now."), field="student")
            if child.pk in away:
                play.put_in_stand_in(match_id=target.match.pk, student_id=child.pk)


def put_in_stand_in(*, assignment: Assignment, student: Student) -> None:
    """The computer plays the child's seat until they say they are back. None of it counts for them."""
    with locked(assignment):
        refuse_unless_under_way(assignment)
        play.put_in_stand_in(match_id=_match_of(assignment, student), student_id=student.pk)


def take_out_stand_in(*, assignment: Assignment, student: Student) -> None:
    with locked(assignment):
        refuse_unless_under_way(assignment)
        play.come_back(match_id=_match_of(assignment, student), student_id=student.pk)


def _refuse_unless_seating(assignment: Assignment) -> None:
    refuse_unless_under_way(assignment)
    if assignment.finishing_at:
        raise Refusal("finishing", gettext_noop("The tables are finishing. Add time first to seat anyone."))


def _refuse_if_sharing(assignment: Assignment, *students: Student) -> None:
    if any(sharers.seated_with(assignment, each) for each in students):
        problem = gettext_noop("Children who share a device stay at one table. Sign one in on another device first.")
        raise Refusal("shares-device", problem, field="student")


def _match_of(assignment: Assignment, student: Student) -> int:
    match_id = tables.open_match_of(assignment, student)
    if match_id is None:
        raise Refusal("not-seated", gettext_noop("That child isn't in a game just now."), field="student")
    return match_id
