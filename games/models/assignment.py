from typing import Self

from django.db import models
from django.utils.translation import gettext_lazy as _

from classrooms.models import Classroom, Student, Teacher
from games.rules.game import Strength


class AssignmentQuerySet(models.QuerySet["Assignment"]):
    def taught_by(self, teacher: Teacher) -> Self:
        return self.filter(classroom__in=Classroom.objects.taught_by(teacher))


class Assignment(models.Model):
    """What a teacher calls a session."""

    class Kind(models.TextChoices):
        LIVE = "live", _("Live lesson")
        PRACTICE = "practice", _("Practice")

    class Status(models.TextChoices):
        READY = "ready", _("Not started")
        RUNNING = "running", _("Playing")
        PAUSED = "paused", _("Paused")
        ENDED = "ended", _("Ended")
        CANCELLED = "cancelled", _("Cancelled")

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="assignments")
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.LIVE)
    status = models.CharField(max_length=10, choices=Status, default=Status.READY)
    game = models.CharField(max_length=30)
    # The answers to the game's own form, and what differs at a table, by table number.
    options = models.JSONField(default=dict)
    table_options = models.JSONField(default=dict)
    table_size = models.PositiveSmallIntegerField()
    computer_strength = models.CharField(max_length=10, default=Strength.GENTLE.value)
    # Seconds from the others finishing until a child is offered help.
    patience = models.PositiveSmallIntegerField(default=30)
    # A teacher trying the session as a student: reports never see it.
    is_trial = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)
    started_at = models.DateTimeField(null=True, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)

    objects = AssignmentQuerySet.as_manager()


class Participant(models.Model):
    """A student whom a session is for, whether or not they came."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="participants")
    student = models.ForeignKey(Student, models.CASCADE, related_name="participations")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["assignment", "student"], name="one_place_in_a_session")]
