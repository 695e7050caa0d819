from django.db import models
from django.utils.translation import gettext_lazy as _

from classrooms.models import Classroom, Student
from games.models.assignment import Assignment


class Plan(models.Model):
    """The unit that a class is working through. Only `games.units` writes to it."""

    classroom = models.OneToOneField(Classroom, models.CASCADE, related_name="plan")
    unit = models.CharField(max_length=30)
    starts_on = models.DateField()
    weekdays = models.JSONField()  # 1 is Monday
    days_off = models.JSONField(default=list)  # ISO dates
    # Too few devices: whoever is signed in plays, and the rest have the paper version.
    takes_turns = models.BooleanField(default=False)


class PlannedLesson(models.Model):
    """A unit's lesson in one class's plan. Its day isn't stored until it is taught, so a missed day moves the rest."""

    class Step(models.TextChoices):
        OPENING = "opening", _("Opening")
        GAME = "game", _("Game")
        TICKET = "ticket", _("Exit ticket")
        DONE = "done", _("Taught")

    plan = models.ForeignKey(Plan, models.CASCADE, related_name="lessons")
    lesson = models.CharField(max_length=40)
    position = models.PositiveSmallIntegerField()
    is_skipped = models.BooleanField(default=False)

    # The teacher's changes. What is empty or null is as the unit has it.
    title = models.CharField(max_length=120, blank=True)
    aim = models.TextField(blank=True)
    discussion = models.TextField(blank=True)  # a question a line
    notes = models.TextField(blank=True)
    game = models.CharField(max_length=30, blank=True)
    options = models.JSONField(default=dict)
    table_size = models.PositiveSmallIntegerField(null=True, blank=True)
    ticket_skills = models.JSONField(null=True, blank=True)

    step = models.CharField(max_length=10, choices=Step, blank=True)
    # Of the opening. Each talk has two: its question, then its answer.
    slide = models.PositiveSmallIntegerField(default=0)
    taught_on = models.DateField(null=True, blank=True)
    game_session = models.ForeignKey(Assignment, models.SET_NULL, null=True, blank=True, related_name="+")
    ticket_session = models.ForeignKey(Assignment, models.SET_NULL, null=True, blank=True, related_name="+")


class GroupChoice(models.Model):
    """A teacher has put a child in another of tomorrow's groups than the one proposed."""

    after = models.ForeignKey(Assignment, models.CASCADE, related_name="+")
    student = models.ForeignKey(Student, models.CASCADE, related_name="group_choices")
    group = models.CharField(max_length=10)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["after", "student"], name="one_group_for_a_child")]
