from datetime import datetime
from typing import Self

from django.db import models
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from classrooms.models import Classroom, Enrolment, Student, Teacher
from games.rules.game import Strength
from games.rules.patterns import PATTERNS

_PATTERN_NAMES = {each.name for each in PATTERNS.values()}


class AssignmentQuerySet(models.QuerySet["Assignment"]):
    def taught_by(self, teacher: Teacher) -> Self:
        return self.filter(classroom__in=Classroom.objects.taught_by(teacher), is_trial=False)

    def unfinished(self) -> Self:
        return self.exclude(status__in=[Assignment.Status.ENDED, Assignment.Status.CANCELLED])

    def under_way(self) -> Self:
        """Lessons that are being played now."""
        return self.filter(kind=Assignment.Kind.LIVE, status__in=[Assignment.Status.RUNNING, Assignment.Status.PAUSED])

    def set_for(self, student: Student) -> Self:
        """The unfinished sessions of the child's class that include them, or their trial."""
        named = models.Q(pk__in=Participant.objects.filter(student=student).values("assignment"))
        in_class = models.Q(classroom__in=Enrolment.objects.filter(student=student, left_at=None).values("classroom"))
        whole_class, trial = models.Q(is_for_whole_class=True), models.Q(is_trial=True)
        return self.unfinished().filter((in_class & whole_class) | (named & (in_class | trial)))


class SessionManager(models.Manager["Assignment"]):
    def get_queryset(self) -> models.QuerySet["Assignment"]:
        return super().get_queryset().filter(is_path=False)


WithoutPaths = SessionManager.from_queryset(AssignmentQuerySet)


class Assignment(models.Model):
    """What a teacher calls a session. Only `games.lessons` writes to it."""

    class Kind(models.TextChoices):
        LIVE = "live", _("Live lesson")
        PRACTICE = "practice", _("Practice")

    class Status(models.TextChoices):
        READY = "ready", pgettext_lazy("a session", "Not started")
        RUNNING = "running", _("Playing")
        PAUSED = "paused", _("Paused")
        ENDED = "ended", _("Ended")
        CANCELLED = "cancelled", _("Cancelled")

    class Seating(models.TextChoices):
        RANDOM = "random", _("At random")
        SIMILAR = "similar", _("Similar mastery together")
        MIXED = "mixed", _("Mixed mastery")
        HAND = "hand", _("By hand")

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="assignments")
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.LIVE)
    status = models.CharField(max_length=10, choices=Status, default=Status.READY)
    # What it is for, such as a pattern to work on. Children never see it.
    title = models.CharField(max_length=120, blank=True)
    game = models.CharField(max_length=30)
    # The answers to the game's own form, and what differs at a table, by table number.
    options = models.JSONField(default=dict)
    table_options = models.JSONField(default=dict)
    table_size = models.PositiveSmallIntegerField()
    seating = models.CharField(max_length=10, choices=Seating, default=Seating.RANDOM)
    computer_strength = models.CharField(max_length=10, default=Strength.GENTLE.value)
    # Seconds from the others finishing until a child is offered help.
    patience = models.PositiveSmallIntegerField(default=30)
    # So a child who joins the class before the session ends is in it too.
    is_for_whole_class = models.BooleanField(default=False)
    # Too few devices: some of the participants wait, and get a session of their own afterwards.
    takes_turns = models.BooleanField(default=False)
    # Two or three children may sign in on one device, and pass it between them.
    shares_devices = models.BooleanField(default=False, db_default=False)
    # A teacher trying the session as a student: reports never see it.
    is_trial = models.BooleanField(default=False)
    # What a class's path games hang on. It is nobody's session, so `objects` leaves it out.
    is_path = models.BooleanField(default=False)
    # Names the request that made it, so that a form sent twice makes one session.
    key = models.CharField(max_length=64, blank=True)

    # Practice: when it may be played, and how many games make it done.
    opens_at = models.DateTimeField(null=True, blank=True)
    due_at = models.DateTimeField(null=True, blank=True)
    games = models.PositiveSmallIntegerField(default=1)
    # A lesson: when the tables will be told to finish, and when they were.
    ends_at = models.DateTimeField(null=True, blank=True)
    finishing_at = models.DateTimeField(null=True, blank=True)

    created_at = models.DateTimeField(auto_now_add=True)
    started_at = models.DateTimeField(null=True, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)
    # When the clock next has something to do here.
    wake_at = models.DateTimeField(null=True, blank=True)

    objects = WithoutPaths()
    with_paths = AssignmentQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["classroom", "key"], condition=~models.Q(key=""), name="a_session_once")
        ]
        indexes = [models.Index(fields=["wake_at"], condition=models.Q(wake_at__isnull=False), name="sessions_due")]

    @property
    def shown_title(self) -> str:
        """A pattern's name is stored in the source's English. Anything else is a teacher's own words."""
        return gettext(self.title) if self.title in _PATTERN_NAMES else self.title

    @property
    def is_live(self) -> bool:
        return self.kind == self.Kind.LIVE

    @property
    def is_over(self) -> bool:
        return self.status in (self.Status.ENDED, self.Status.CANCELLED)

    @property
    def is_under_way(self) -> bool:
        return self.is_live and self.status in (self.Status.RUNNING, self.Status.PAUSED)

    def is_open_at(self, moment: datetime) -> bool:
        """Whether a child may play this practice."""
        is_in_time = (self.opens_at or moment) <= moment <= (self.due_at or moment)
        return not self.is_live and not self.is_over and is_in_time


class Participant(models.Model):
    """A student whom a session is for, whether or not they came."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="participants")
    student = models.ForeignKey(Student, models.CASCADE, related_name="participations")
    # The table they sit at, or that keeps a seat for them.
    table = models.PositiveSmallIntegerField(null=True, blank=True)
    # For a device, which is not the same as absent.
    is_waiting = models.BooleanField(default=False)
    # When they asked for another game, while the rest of their table has yet to.
    ready_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["assignment", "student"], name="one_place_in_a_session")]
