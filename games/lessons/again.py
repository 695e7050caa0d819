"""A table that finishes early plays again, without the teacher and without hurrying anyone off their end screen."""

from datetime import datetime

from django.utils.translation import gettext_noop

from classrooms.models import Student
from games import catalogue, play
from games.lessons import participants, seating, sharers, tables
from games.lessons.locking import WAIT_FOR_TABLE, locked
from games.models import Assignment, Participant
from games.rules.refusal import Refusal


def play_again(*, assignment: Assignment, student: Student, now: datetime | None = None) -> None:
    """The deal comes when the whole table has asked, or after a short wait. Whoever asks later joins that game."""
    with locked(assignment, now) as now:
        if seating.lesson_of(student) != assignment or assignment.finishing_at:
            raise Refusal("over", gettext_noop("That's all for this lesson."))
        if match_id := tables.open_match_of(assignment, student):
            play.show_seat(match_id=match_id, student_id=student.pk)
            return
        if tables.seat_of(assignment, student) and not catalogue.kit(assignment.game).is_played_again:
            raise Refusal("done", gettext_noop("You have finished this one. Well done!"))
        place, _is_new = assignment.participants.get_or_create(student=student)
        rejoin(assignment, student, place.table, now)


def rejoin(assignment: Assignment, student: Student, number: int | None, now: datetime) -> None:
    """Seats the child at once, unless their table is between games."""
    last = tables.latest(assignment).get(number or 0)
    if last is None or last.is_open or sharers.seated_with(assignment, student):
        seating.seat_latecomer(assignment, student, number, now)
        return
    assignment.participants.filter(student=student, ready_at=None).update(ready_at=now)
    play.hide_seat(student_ids=[student.pk])
    _deal_if_ready(assignment, last, now)


def deal_to_those_ready(assignment: Assignment, now: datetime) -> None:
    playing = tables.latest(assignment)
    for place in assignment.participants.exclude(ready_at=None).select_related("student"):
        last = playing.get(place.table or 0)
        if not assignment.participants.filter(pk=place.pk).exclude(ready_at=None).exists():
            continue
        if last and not last.is_open:
            _deal_if_ready(assignment, last, now)
        else:
            seating.seat_latecomer(assignment, place.student, place.table, now)


def deal_now(assignment: Assignment, last: play.Table, now: datetime) -> bool:
    """At the teacher's word, without waiting for the children to ask. False if none of the table's is in."""
    members = _members(assignment, last)
    here = participants.who_is_in(each.student for each in members)
    # Off their end screens, so that a tablet that is asleep joins the game when it wakes.
    play.hide_seat(student_ids=[each.student_id for each in members], match_id=last.match.pk)
    if here:
        _deal(assignment, last, [each.student for each in members if each.student_id in here], len(members), now)
    return bool(here)


def _members(assignment: Assignment, last: play.Table) -> list[Participant]:
    return [each for each in participants.playing(assignment) if each.table == last.match.table]


def _deal_if_ready(assignment: Assignment, last: play.Table, now: datetime) -> None:
    members = _members(assignment, last)
    asked_at = [each.ready_at for each in members if each.ready_at]
    ready = [each.student for each in members if each.ready_at]
    played = {last.sitters[seat].student_id for seat in last.children}
    awaited = played & participants.who_is_in(each.student for each in members if not each.ready_at)
    if not ready or (awaited and now < min(asked_at) + WAIT_FOR_TABLE):
        return
    is_alone = len(ready) == 1 and not awaited and assignment.seating != Assignment.Seating.HAND
    if is_alone and seating.join_classmates(assignment, ready[0], tables.latest(assignment)):
        return
    _deal(assignment, last, ready, len(members), now)


def _deal(assignment: Assignment, last: play.Table, ready: list[Student], members: int, now: datetime) -> None:
    played = {last.sitters[seat].student_id for seat in last.children}
    # A seat that was kept for a late child may have gone to another. Those who played last keep theirs.
    ready.sort(key=lambda student: student.pk not in played)
    most = catalogue.kit(assignment.game).rules.sizes[-1]
    seats = max(last.match.size, members)
    if seats == len(ready) <= assignment.table_size and _someone_needs_company(assignment):
        seats += 1
    tables.deal(assignment, last.match.table, ready[:most], seats, now)
    for student in ready[most:]:
        seating.seat_latecomer(assignment, student, None, now)


def _someone_needs_company(assignment: Assignment) -> bool:
    """A latecomer has only computer players, and no table has a seat for them when their game ends."""
    if assignment.seating == Assignment.Seating.HAND:
        return False
    with_room = [len(each.children) for each in tables.latest(assignment).values() if tables.robots_at(each)]
    return max(with_room, default=0) == 1
