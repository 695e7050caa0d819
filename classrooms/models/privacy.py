from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classrooms.models.classroom import Classroom
from classrooms.models.student import Student
from classrooms.models.teacher import Teacher


class Erasure(models.Model):
    """That somebody was erased, but not who. Older backups go early for it, and SQLite's file is rewritten."""

    at = models.DateTimeField(default=timezone.now)
    is_in_file = models.BooleanField(default=False)


class LogEntry(models.Model):
    """One use of children's data. It holds their numbers and never their names, so it can outlast them."""

    class Action(models.TextChoices):
        VIEWED = "viewed", _("Viewed")
        EXPORTED = "exported", _("Exported")
        CHANGED = "changed", _("Changed")
        ERASED = "erased", _("Erased")

    class Way(models.TextChoices):
        PAGE = "page", _("Page")
        API = "api", _("API")
        COMMAND = "command", _("Command")
        AUTOMATIC = "automatic", _("Automatic")

    at = models.DateTimeField(default=timezone.now, db_index=True)
    teacher = models.ForeignKey(Teacher, models.SET_NULL, null=True, blank=True, related_name="+")
    # As it was then: a teacher's email address, or the system account that ran a command.
    who = models.CharField(max_length=254, blank=True)
    action = models.CharField(max_length=10, choices=Action)
    way = models.CharField(max_length=10, choices=Way)
    # An address without its query, or a command without its arguments: those may hold a name.
    what = models.CharField(max_length=200, blank=True)
    class_number = models.BigIntegerField(null=True, blank=True, db_index=True)
    student_number = models.BigIntegerField(null=True, blank=True, db_index=True)


class Expiry(models.Model):
    """An archived class, or a child who has left one, that is near the end of the retention period."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="expiries")
    student = models.OneToOneField(Student, models.CASCADE, null=True, blank=True, related_name="expiry")
    # When the class was archived, or the child left. If that changes, so does the end, and the warning starts again.
    since = models.DateTimeField()
    warned_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["classroom"], condition=models.Q(student=None), name="a_class_expires_once")
        ]
