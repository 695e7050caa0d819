"""The teacher's controls over a whole lesson."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from random import Random

from django.db.models import Max
from django.utils.translation import gettext_noop

from classrooms.models import Student, Teacher
from games import catalogue, play
from games.catalogue import Options
from games.lessons import again, participants, planning, seating, tables
from games.lessons import options as game_options
from games.lessons.locking import locked
from games.models import Assignment, Occupancy
from games.rules.refusal import Refusal

Status = Assignment.Status
MORE_MINUTES = range(1, 121)


def start(
    *,
    assignment: Assignment,
    present: Iterable[Student] | None = None,
    now: datetime | None = None,
    chance: Random | None = None,
) -> None:
    """Puts the children who are in, or else those given as `present`, at tables. The rest are seated as they come."""
    with locked(assignment, now) as now:
        if assignment.is_under_way:
            return
        if not assignment.is_live:
            raise Refusal("not-live", gettext_noop("Children start practice themselves, from their home page."))
        refuse_if_over(assignment)
        participants.add_newcomers(assignment)
        students = [each.student for each in participants.playing(assignment)]
        here = participants.who_is_in(students) if present is None else {student.pk for student in present}
        if assignment.takes_turns and not assignment.participants.filter(is_waiting=True).exists():
            students = [student for student in students if student.pk in here]
            if not students:
                raise Refusal("nobody-in", gettext_noop("Whoever is signed in goes first, and nobody is yet."))
            assignment.participants.exclude(student__in=students).update(is_waiting=True, table=None)
        # The lesson that began last has the child, even if the clock has been set back since the other began.
        last = assignment.classroom.assignments.under_way().aggregate(last=Max("started_at"))["last"]
        _take_from_other_lessons(assignment, students, now)
        play.hide_seat(student_ids=[student.pk for student in students])
        assignment.status, assignment.started_at = (
            Status.RUNNING,
            max(now, last + timedelta.resolution if last else now),
        )
        if assignment.ends_at and assignment.ends_at <= now:
            # Planned for a lesson that didn't happen. It must not finish this one as it begins.
            assignment.ends_at = None
        seating.seat_everyone(assignment, here, now, chance)
        participants.refresh_homes(assignment)


def pause(*, assignment: Assignment) -> None:
    with locked(assignment):
        refuse_unless_under_way(assignment)
        assignment.status = Status.PAUSED
        for match_id in tables.open_matches(assignment):
            play.pause(match_id=match_id)
        participants.refresh_homes(assignment)


def resume(*, assignment: Assignment) -> None:
    with locked(assignment):
        refuse_unless_under_way(assignment)
        assignment.status = Status.RUNNING
        for match_id in tables.open_matches(assignment):
            play.resume(match_id=match_id)
        participants.refresh_homes(assignment)


def add_time(*, assignment: Assignment, minutes: int = 5) -> None:
    """Puts off the end time, and the end of each timed game. Tables that were told to finish may then play again."""
    planning.check_within("minutes", minutes, MORE_MINUTES)
    with locked(assignment) as now:
        refuse_unless_under_way(assignment)
        if assignment.ends_at or assignment.finishing_at:
            since = max(now, assignment.ends_at or now)
            assignment.ends_at, assignment.finishing_at = since + timedelta(minutes=minutes), None
        for match_id in tables.open_matches(assignment):
            play.add_time(match_id=match_id, seconds=60 * minutes)
        participants.refresh_homes(assignment)


def finish(*, assignment: Assignment, now: datetime | None = None) -> None:
    """Every table finishes after this round, and the lesson ends when the last has."""
    with locked(assignment, now) as now:
        if assignment.status == Status.ENDED:
            return
        refuse_unless_under_way(assignment)
        assignment.finishing_at = assignment.finishing_at or now
        assignment.participants.update(ready_at=None)
        for match_id in tables.open_matches(assignment):
            play.finish_soon(match_id=match_id)
        participants.refresh_homes(assignment)
    end_if_finished(assignment)


def end(*, assignment: Assignment, now: datetime | None = None) -> None:
    """Stops a lesson or practice where it stands. What was played still counts in reports."""
    with locked(assignment, now) as now:
        if assignment.is_live and assignment.status == Status.READY:
            raise Refusal("not-started", gettext_noop("This lesson hasn't started. Cancel it instead."))
        _end(assignment, now)


def end_if_finished(assignment: Assignment) -> None:
    with locked(assignment) as now:
        if assignment.finishing_at and not tables.open_matches(assignment):
            # Strictly after its last game, however coarse the clock: see `progress`.
            last = assignment.matches.aggregate(last=Max("finished_at"))["last"] or now
            _end(assignment, max(now, last + timedelta.resolution))


def set_table_options(
    *, assignment: Assignment, table: int, options: Options, redeal: bool = False, teacher: Teacher | None = None
) -> bool:
    """Another level for one table: from its next game, or with `redeal` in a new game at once. True if one is dealt."""
    planning.check_within("table", table, planning.TABLE_NUMBERS)
    with locked(assignment) as now:
        refuse_if_over(assignment)
        kit = catalogue.kit(assignment.game)
        before = assignment.table_options.pop(str(table), {})
        if own := game_options.checked_for_table(kit, assignment.options, options, assignment.table_size, teacher):
            assignment.table_options[str(table)] = own
        if not (redeal and assignment.is_under_way and not assignment.finishing_at):
            return False
        playing = tables.latest(assignment).get(table)
        if playing is None or not playing.is_open:
            return playing is not None and again.deal_now(assignment, playing, now)
        is_resend = own == before and abs(now - playing.match.started_at) < timedelta(seconds=5)
        if not is_resend:
            _redeal(assignment, playing, now)
        return True


def refuse_if_over(assignment: Assignment) -> None:
    if assignment.is_over:
        raise Refusal("over", gettext_noop("This session is over."))


def refuse_unless_under_way(assignment: Assignment) -> None:
    refuse_if_over(assignment)
    if not assignment.is_under_way:
        raise Refusal("not-under-way", gettext_noop("That is for a live lesson that has started."))


def _end(assignment: Assignment, now: datetime) -> None:
    if assignment.is_over:
        return
    participants.add_newcomers(assignment)
    assignment.status, assignment.ended_at = Status.ENDED, now
    assignment.participants.update(ready_at=None)
    if not assignment.is_live:
        # Practice may be reopened, and a game that was cut off must not then count as one that the child finished.
        seats = Occupancy.objects.filter(match__assignment=assignment, match__finished_at=None, student__isnull=False)
        for match_id, student_id in seats.order_by("match").values_list("match", "student"):
            play.put_in_stand_in(match_id=match_id, student_id=student_id)
    for match_id in tables.open_matches(assignment):
        play.close(match_id=match_id)
    participants.refresh_homes(assignment)


def _redeal(assignment: Assignment, playing: play.Table, now: datetime) -> None:
    seated = [each.student_id for each in playing.sitters if each.student_id]
    students = sorted(Student.objects.filter(pk__in=seated), key=lambda student: seated.index(student.pk))
    away = [playing.sitters[seat].student_id for seat in playing.clock.stand_ins]
    for student in students:
        tables.leave(assignment, student)
    play.close(match_id=playing.match.pk)
    match = tables.deal(assignment, playing.match.table, students, playing.match.size, now)
    for student_id in filter(None, away):
        play.put_in_stand_in(match_id=match.pk, student_id=student_id)


def _take_from_other_lessons(assignment: Assignment, students: list[Student], now: datetime) -> None:
    """A child is in one lesson at a time, and a lesson that loses all its children ends."""
    taken = {student.pk for student in students}
    for other in assignment.classroom.assignments.under_way().exclude(pk=assignment.pk):
        with locked(other, now):
            theirs = [each.student for each in participants.playing(other)]
            if all(student.pk in taken for student in theirs):
                _end(other, now)
                continue
            for student in theirs:
                if student.pk in taken:
                    tables.leave(other, student)
            tables.close_empty(other)
    practising = Occupancy.objects.filter(student__in=students, is_shown=True, match__finished_at=None)
    for match_id in practising.filter(match__assignment__kind=Assignment.Kind.PRACTICE).values_list("match", flat=True):
        play.pause(match_id=match_id)
