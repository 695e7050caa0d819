from django.db import models

from classrooms.models.classroom import Classroom
from classrooms.models.student import Student


class Tries(models.Model):
    """Recent wrong tries at one secret. It is in the database so that every web process counts together."""

    key = models.CharField(max_length=80, primary_key=True)
    count = models.PositiveIntegerField(default=0)
    wait_until = models.DateTimeField()
    forget_at = models.DateTimeField(db_index=True)


class WrongPictures(models.Model):
    """One wrong try at a child's pictures, which no right try from the same device has followed."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="wrong_pictures")
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="wrong_pictures")
    # Both are digests. The network is kept only for a device on which no child has signed in.
    device = models.CharField(max_length=32)
    network = models.CharField(max_length=32, blank=True)
    at = models.DateTimeField(db_index=True)
