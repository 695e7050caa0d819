"""Whom a session is for. The callers hold its lock."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from django.db import transaction
from django.utils.translation import gettext_noop

from classrooms.models import Student
from games import play, signals
from games.live import presence
from games.models import Assignment, Occupancy, Participant
from games.rules.refusal import Refusal


def choose(assignment: Assignment, students: Iterable[Student] | None, *, among: set[int] | None = None) -> None:
    """None stands for the whole class. Turns are taken by the whole class too, or else only `among` these ids."""
    everyone = set(Student.objects.in_class(assignment.classroom_id).values_list("pk", flat=True))
    group = among & everyone if among and assignment.takes_turns else None
    playing = (group or everyone) if students is None else {student.pk for student in students}
    if not everyone:
        raise Refusal("nobody", gettext_noop("This class has no students yet. Add them first."), field="students")
    if not playing:
        raise Refusal("nobody", gettext_noop("Choose at least one child."), field="students")
    if not playing <= everyone:
        raise Refusal("not-in-class", gettext_noop("One of those children isn't in this class."), field="students")
    assignment.is_for_whole_class = not group and (students is None or assignment.takes_turns)
    included = (group or everyone) | playing if assignment.takes_turns else playing
    _leave_old_end_screens(playing)
    refresh_homes(assignment)
    assignment.participants.exclude(student__in=included).delete()
    _add(assignment, included, is_waiting=False)
    assignment.participants.filter(student__in=playing).update(is_waiting=False)
    assignment.participants.exclude(student__in=playing).update(is_waiting=True, table=None)


def chosen(assignment: Assignment) -> list[Student] | None:
    """What `choose` would take to give the same again, less those who have left the class."""
    if assignment.is_for_whole_class and not assignment.participants.filter(is_waiting=True).exists():
        return None
    return [each.student for each in playing(assignment)]


def later_group(assignment: Assignment) -> set[int] | None:
    """The children of a lesson that follows a swap. The rest of the class has had its turn, and waits for no other."""
    if assignment.is_for_whole_class or not (assignment.takes_turns or assignment.key.startswith("swap-")):
        return None
    return set(assignment.participants.values_list("student", flat=True))


def add_newcomers(assignment: Assignment) -> None:
    """Those who joined the class after the session was made."""
    if assignment.is_for_whole_class:
        everyone = Student.objects.in_class(assignment.classroom_id).values_list("pk", flat=True)
        has_queue = assignment.takes_turns and assignment.participants.filter(is_waiting=True).exists()
        _add(assignment, everyone.exclude(participations__assignment=assignment), is_waiting=has_queue)


def carry_over(before: Assignment, after: Assignment) -> None:
    """Those who were waiting for a device go on waiting."""
    waiting = before.participants.filter(is_waiting=True).values_list("student", flat=True)
    _add(after, waiting, is_waiting=True)
    after.takes_turns, after.is_for_whole_class = bool(waiting), before.is_for_whole_class


def playing(assignment: Assignment) -> list[Participant]:
    """Those who are in the class still, and aren't waiting for a device."""
    in_class = Student.objects.in_class(assignment.classroom_id).values("pk")
    found = assignment.participants.filter(is_waiting=False, student__in=in_class)
    return list(found.select_related("student").order_by("pk"))


def who_is_in(students: Iterable[Student]) -> set[int]:
    """A sign-in lasts all day, so a child is in only while their page is open too."""
    return presence.online(student.pk for student in students if student.is_signed_in)


def tables(assignment: Assignment) -> dict[int, list[int]]:
    """Student ids by table number."""
    found = defaultdict(list)
    for each in playing(assignment):
        if each.table is not None:
            found[each.table].append(each.student_id)
    return dict(sorted(found.items()))


def set_tables(assignment: Assignment, numbers: Mapping[int, int | None]) -> None:
    everyone = list(assignment.participants.all())
    for each in everyone:
        each.table = numbers.get(each.student_id)
    Participant.objects.bulk_update(everyone, ["table"], batch_size=200)


def refresh_homes(assignment: Assignment) -> None:
    """Children of the class who are on their home page get it afresh."""
    at_home = Student.objects.in_class(assignment.classroom_id).exclude(occupancies__is_shown=True)
    student_ids = list(at_home.values_list("pk", flat=True))
    transaction.on_commit(lambda: signals.students_moved.send_robust(Assignment, student_ids=student_ids))


def _leave_old_end_screens(student_ids: Iterable[int]) -> None:
    """What is new for a child is on their home page."""
    ended = Occupancy.objects.filter(is_shown=True, match__assignment__status=Assignment.Status.ENDED)
    play.hide_seat(student_ids=ended.filter(student__in=student_ids).values_list("student", flat=True))


def _add(assignment: Assignment, student_ids: Iterable[int], *, is_waiting: bool) -> None:
    rows = [Participant(assignment=assignment, student_id=each, is_waiting=is_waiting) for each in sorted(student_ids)]
    Participant.objects.bulk_create(rows, ignore_conflicts=True)
