"""Children who share a device: whether they may, and keeping them at one table. Seating holds the session's lock."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import datetime

from classrooms.models import Student
from games import catalogue
from games.lessons import participants, tables
from games.models import Assignment

Plan = dict[int, list[int]]


def by_device(students: Iterable[Student]) -> list[list[Student]]:
    """Those of them who share, device by device."""
    found = defaultdict(list)
    for student in students:
        if student.shared_device and student.is_signed_in:
            found[student.shared_device].append(student)
    return [group for group in found.values() if len(group) > 1]


def gathered(assignment: Assignment, plan: Plan, students: Iterable[Student]) -> Plan:
    """The plan with each device's children at one table, and as few others moved as that takes."""
    if not _sits_together(assignment):
        return plan
    most = catalogue.kit(assignment.game).rules.sizes[-1]
    table_of = {child: number for number, group in plan.items() for child in group}
    devices = [group for each in by_device(students) if (group := [one.pk for one in each if one.pk in table_of])]
    if all(len({table_of[child] for child in group}) == 1 for group in devices):
        return plan
    # A child too many for the game plays the computer, so that no classmate waits on a device that is busy elsewhere.
    left_over = [child for group in devices for child in group[most:]]
    sharing = {child for group in devices for child in group}
    parties = sorted((group[:most] for group in devices), key=len, reverse=True)
    parties += [[child] for child in table_of if child not in sharing]
    room = {number: max(len(group), assignment.table_size) for number, group in plan.items()}
    seated = _packed(parties, table_of, room, assignment.table_size)
    return seated | {number: [child] for number, child in enumerate(left_over, max(plan | seated) + 1)}


def _packed(parties: list[list[int]], table_of: Mapping[int, int], room: dict[int, int], size: int) -> Plan:
    seated: Plan = {number: [] for number in room}

    def sit(party: list[int], numbers: Iterable[int]) -> bool:
        number = next((each for each in numbers if not seated[each] or len(seated[each] + party) <= room[each]), None)
        if number is not None:
            seated[number] += party
        return number is not None

    for count in sorted({len(party) for party in parties}, reverse=True):
        moved = [party for party in parties if len(party) == count and not sit(party, map(table_of.__getitem__, party))]
        for party in moved:
            if not sit(party, seated):
                number = max(seated) + 1
                seated[number], room[number] = party, size
    return {number: group for number, group in seated.items() if group}


def seated_with(assignment: Assignment, student: Student) -> dict[Student, int]:
    """The others on the child's device who are in a game of this lesson, each with its id."""
    if not (student.shared_device and _sits_together(assignment)):
        return {}
    others = (each.student for each in participants.playing(assignment) if each.student != student)
    sharing = (each for each in others if each.shared_device == student.shared_device and each.is_signed_in)
    return {each: match_id for each in sharing if (match_id := tables.open_match_of(assignment, each))}


def join(assignment: Assignment, student: Student, now: datetime) -> bool:
    """Seats the child with the others on their device, who all move if their table is full. False if none is seated."""
    others = seated_with(assignment, student)
    if not others:
        return False
    playing = tables.latest(assignment).values()
    if any(tables.join(assignment, each, student) for each in playing if each.match.pk in others.values()):
        return True
    party = [*others, student]
    if len(party) not in catalogue.kit(assignment.game).rules.sizes:
        tables.deal(assignment, tables.next_number(assignment), [student], 1, now)
        return True
    for each in others:
        tables.leave(assignment, each)
    roomy = next((each for each in playing if tables.robots_at(each) >= len(party) and each.children), None)
    if roomy is None or not all(tables.join(assignment, roomy, each) for each in party):
        tables.deal(assignment, tables.next_number(assignment), party, assignment.table_size, now)
    tables.close_empty(assignment)
    return True


def _sits_together(assignment: Assignment) -> bool:
    return assignment.shares_devices and assignment.table_size > 1
