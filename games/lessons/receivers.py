"""What sessions do when a child signs in or leaves, a game ends, or time passes."""

import logging
from datetime import datetime
from typing import Any, cast

from django.db.models.signals import pre_delete
from django.dispatch import receiver

from classrooms import locks, merging, students
from classrooms.hooks import register_free_text, register_student_data
from classrooms.models import Classroom, Student
from classrooms.privacy import batches
from classrooms.signals import class_closed, student_left_class, student_signed_in, student_signed_out
from games import play, signals
from games.lessons import arriving, controls, planning, practice, records, tables, timers
from games.lessons.locking import locked
from games.live import presence
from games.models import Assignment, Introduction, Match, Occupancy, Participant, SavedDeck
from games.rules.refusal import Refusal

logger = logging.getLogger(__name__)

register_student_data("sessions", export=records.export)
# Erasure needs only these: leaving the class frees the child's seats, and events hold no names.
for field in ("title", "options", "table_options"):
    register_free_text(Assignment, field)
for lookup in ("owner__own_classrooms", "owner__shared_classrooms"):
    register_free_text(SavedDeck, "name", classroom=lookup)
batches.of_a_class.append(lambda classroom: Match.objects.filter(assignment__classroom=classroom))
batches.of_a_class.append(lambda classroom: Assignment.with_paths.filter(classroom=classroom))


def _one_place(kept: Participant, other: Participant) -> None:
    if kept.table is None and kept.assignment.is_over:
        Participant.objects.filter(pk=kept.pk).update(table=other.table)
    other.delete()


def _one_screen(_kept: Occupancy, other: Occupancy) -> None:
    play.hide_seat(student_ids=[cast(int, other.student_id)])


merging.register_rule(Participant, _one_place)
merging.register_rule(Occupancy, _one_screen)
merging.register_rule(Introduction, merging.keep_one)


@receiver(student_signed_in)
def _signed_in(student: Student, **_rest: Any) -> None:
    presence.saw(student.pk)
    try:
        if not arriving.arrive(student=student):
            _leave_old_screen(student)
    except Refusal:
        logger.exception("Student %s could not be seated", student.pk)


def _leave_old_screen(student: Student) -> None:
    """Yesterday's end screen gives way to the home page; a practice game is carried on from any device."""
    if Occupancy.objects.filter(student=student, is_shown=True, match__finished_at__isnull=False).exists():
        practice.go_home(student=student)


@receiver(student_signed_out)
def _signed_out(student: Student, is_changing_device: bool = False, **_rest: Any) -> None:
    if is_changing_device:
        # A stand-in would answer the child's question in the instant before they are back.
        return
    seats = Occupancy.objects.filter(student=student, last_event=None, match__finished_at=None)
    for match_id in seats.filter(match__assignment__kind=Assignment.Kind.LIVE).values_list("match", flat=True):
        play.put_in_stand_in(match_id=match_id, student_id=student.pk)
    # Otherwise the next game would be dealt to them, and wait for them.
    student.participations.exclude(ready_at=None).update(ready_at=None)
    practice.go_home(student=student)


@receiver(student_left_class)
def _left_class(student: Student, classroom: Classroom, **_rest: Any) -> None:
    for assignment in classroom.assignments.unfinished().filter(participants__student=student):
        with locked(assignment):
            tables.leave(assignment, student)
            tables.close_empty(assignment)
            place = assignment.participants.filter(student=student)
            if student.occupancies.filter(match__assignment=assignment).exists():
                place.update(table=None)
            else:
                place.delete()
    play.hide_seat(student_ids=[student.pk])


@receiver(class_closed)
def _class_closed(classroom: Classroom, **_rest: Any) -> None:
    students.lock(classroom)
    for assignment in classroom.assignments.unfinished():
        if assignment.is_trial:
            assignment.delete()
        elif assignment.status == Assignment.Status.READY:
            planning.cancel(assignment=assignment)
        else:
            controls.end(assignment=assignment)


@receiver(signals.match_finished)
def _match_finished(match_id: int, **_rest: Any) -> None:
    for assignment in Assignment.objects.under_way().filter(matches=match_id).exclude(finishing_at=None):
        controls.end_if_finished(assignment)


@receiver(signals.ticked)
def _ticked(now: datetime, **_rest: Any) -> None:
    timers.advance(now=now)


@receiver(pre_delete, sender=Assignment)
def _deleting(instance: Assignment, **_rest: Any) -> None:
    if instance.is_trial:
        # A move that is on its way must not add to what is being deleted.
        locks.for_deleting(instance.matches.all())
        pretend = Student.objects.filter(participations__assignment=instance, enrolments=None)
        locks.for_deleting(pretend)
        pretend.delete()
