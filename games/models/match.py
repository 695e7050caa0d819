from typing import Self

from django.db import models
from django.utils import timezone

from classrooms.models import Classroom, Student, Teacher
from games.models.assignment import Assignment
from games.rules import formats

EVENT_FORMAT = formats.current()


class MatchQuerySet(models.QuerySet["Match"]):
    def taught_by(self, teacher: Teacher) -> Self:
        return self.filter(assignment__classroom__in=Classroom.objects.taught_by(teacher))


class Match(models.Model):
    """One game at one table. Only `games.play` writes to it."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="matches")
    table = models.PositiveSmallIntegerField()
    game = models.CharField(max_length=30)
    size = models.PositiveSmallIntegerField()
    settings = models.JSONField()
    # JSON text: the game after `last_event`, so that a move never replays the history, and the table's clock.
    snapshot = models.TextField()
    clock = models.TextField()
    last_event = models.PositiveIntegerField(default=0)
    # Rises with every change that a screen could show, including those that are no event, such as a pause.
    version = models.PositiveIntegerField(default=0)
    due_at = models.DateTimeField(null=True, blank=True)
    started_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)

    objects = MatchQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["due_at"], condition=models.Q(due_at__isnull=False), name="matches_due")]


class Occupancy(models.Model):
    """Whose a seat's events are, from `first_event` to `last_event`."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="occupancies")
    seat = models.PositiveSmallIntegerField()
    # With neither a student nor a computer's strength, the seat was a student's who has been erased.
    student = models.ForeignKey(Student, models.SET_NULL, null=True, blank=True, related_name="occupancies")
    computer = models.CharField(max_length=10, blank=True)
    # Which robot it is. Without one, it is the seat's own: see `games.characters`.
    character = models.CharField(max_length=10, blank=True)
    first_event = models.PositiveIntegerField(default=1)
    last_event = models.PositiveIntegerField(null=True, blank=True)
    # The one seat that the student's screen shows. It outlasts the game, for the end screen.
    is_shown = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["match", "seat"], condition=models.Q(last_event=None), name="one_to_a_seat"
            ),
            models.UniqueConstraint(fields=["student"], condition=models.Q(is_shown=True), name="one_seat_on_screen"),
        ]

    def covers(self, event_number: int) -> bool:
        return self.first_event <= event_number and (self.last_event is None or event_number <= self.last_event)


class Event(models.Model):
    """One thing that happened, never changed afterwards. It holds seat numbers, never people."""

    class By(models.TextChoices):
        STUDENT = "student"
        COMPUTER = "computer"
        STAND_IN = "stand-in"
        CLOCK = "clock"  # the deal, the time limit, and a seat's time-out
        TEACHER = "teacher"

    match = models.ForeignKey(Match, models.CASCADE, related_name="events", db_index=False)
    number = models.PositiveIntegerField()
    format = models.PositiveSmallIntegerField(default=EVENT_FORMAT)
    kind = models.CharField(max_length=40)
    data = models.JSONField()
    # Who made the move that caused it, and for which seat.
    by = models.CharField(max_length=10, choices=By)
    seat = models.PositiveSmallIntegerField(null=True, blank=True)
    # On a move's first event only, so that a resend is recognised.
    move_id = models.CharField(max_length=64, null=True, blank=True)  # noqa: DJ001 - nulls never clash
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="events_in_order"),
            models.UniqueConstraint(fields=["match", "move_id"], name="a_move_once"),
        ]
