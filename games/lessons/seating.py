"""Finding children their seats in a lesson: all together at the start, and one by one as they arrive."""

from collections import Counter
from collections.abc import Collection
from datetime import datetime
from random import Random

from classrooms.models import Student
from games import catalogue, play
from games.lessons import grouping, participants, planning, sharers, tables
from games.models import Assignment, Participant

Seating = Assignment.Seating


def lesson_of(student: Student) -> Assignment | None:
    """The lesson that the child belongs in now. Of two, the later has taken them from the earlier."""
    waiting_in = Participant.objects.filter(student=student, is_waiting=True).values("assignment")
    lessons = Assignment.objects.set_for(student).under_way().exclude(pk__in=waiting_in)
    return lessons.select_related("classroom").order_by("started_at", "pk").last()


def seat_everyone(assignment: Assignment, present: Collection[int], now: datetime, chance: Random | None) -> None:
    """Deals the first games. A seat that is kept for a child who isn't in yet has a computer player meanwhile."""
    students = {each.student_id: each.student for each in participants.playing(assignment)}
    # Made by hand, or kept from the last activity.
    planned = participants.tables(assignment)
    placed = {child for group in planned.values() for child in group}
    rest = [child for child in students if child in present and child not in placed]
    if assignment.seating in (Seating.SIMILAR, Seating.MIXED) and not planned and 2 * len(rest) < len(students):
        # Started early: seating by order of arrival would undo the teacher's choice.
        rest = list(students)
    strays = rest if planned and len(rest) == 1 else []
    late = len(students) - len(placed) - len(rest)
    groups = planning.propose(assignment, [] if strays else rest, assignment.seating, chance, late=late)
    plan = planned | dict(enumerate(groups, max(planned, default=0) + 1))
    if strays:
        smallest = min(plan.values(), key=len)
        if len(smallest) + 1 in catalogue.kit(assignment.game).rules.sizes:
            smallest.extend(strays)
        else:
            plan[max(plan) + 1] = strays
    plan = sharers.gathered(assignment, plan, students.values())
    participants.set_tables(assignment, {child: number for number, group in plan.items() for child in group})

    for number, group in plan.items():
        if here := [students[child] for child in group if child in present]:
            seats = len(group)
            if number not in planned or assignment.seating != Seating.HAND:
                # A game can't grow, so a short table keeps room for a latecomer, who would otherwise play alone.
                seats = max(seats, assignment.table_size - 1, min(assignment.table_size, seats + late))
                late -= seats - len(group)
            tables.deal(assignment, number, here, seats, now, chance)


def seat_latecomer(assignment: Assignment, student: Student, number: int | None, now: datetime) -> None:
    """At their own table if it has room, else in a computer player's seat anywhere, else at a new table."""
    if sharers.join(assignment, student, now):
        return
    playing, members = tables.latest(assignment), participants.tables(assignment)
    if number is not None:
        own = playing.get(number)
        if own is None or not own.is_open:
            tables.deal(assignment, number, [student], len(members.get(number, ())), now)
            return
        if tables.join(assignment, own, student):
            return
    if not join_classmates(assignment, student, playing):
        seated = {each.student_id for table in playing.values() for each in table.sitters}
        expected = [each for each in participants.playing(assignment) if each.student_id not in seated]
        allowed = catalogue.kit(assignment.game).rules.sizes
        seats = grouping.table_sizes(max(1, len(expected)), assignment.table_size, allowed)[0]
        tables.deal(assignment, tables.next_number(assignment), [student], max(seats, assignment.table_size - 1), now)


def join_classmates(assignment: Assignment, student: Student, playing: dict[int, play.Table]) -> bool:
    """In a computer player's seat: for choice one that is kept for nobody, where the fewest children have company."""
    members = Counter(assignment.participants.values_list("table", flat=True))
    with_room = [each for each in playing.values() if tables.robots_at(each) and not each.clock.is_finishing]
    with_room.sort(
        key=lambda each: (not each.children, members[each.match.table] >= each.match.size, len(each.children))
    )
    return any(tables.join(assignment, each, student) for each in with_room)
