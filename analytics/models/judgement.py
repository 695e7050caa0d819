"""What teachers have decided. A rebuild leaves all of it alone."""

from django.db import models

from classrooms.models import Classroom, Student, Teacher
from games.models import Assignment

LONGEST_NOTE = 2000
LONGEST_REASON = 300


class LeftOut(models.Model):
    """A session that says nothing about a child, as when an aide helped."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="left_out")
    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="left_out")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["student", "assignment"], name="left_out_once")]


class Dismissal(models.Model):
    """A pattern that is not named for a child, whatever they answer, until a teacher brings it back."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="dismissals")
    pattern = models.CharField(max_length=40)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["student", "pattern"], name="dismissed_once")]


class Note(models.Model):
    student = models.ForeignKey(Student, models.CASCADE, related_name="notes")
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="notes")
    author = models.ForeignKey(Teacher, models.SET_NULL, null=True, related_name="notes")
    text = models.TextField(max_length=LONGEST_NOTE)
    written_at = models.DateTimeField(auto_now_add=True)


class HandSetLevel(models.Model):
    """A child's level in one standard of one class's gradebook, in place of what their answers give."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="hand_set_levels")
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="hand_set_levels")
    standard = models.CharField(max_length=20)  # its code
    level = models.CharField(max_length=20)
    reason = models.TextField(max_length=LONGEST_REASON)
    author = models.ForeignKey(Teacher, models.SET_NULL, null=True, related_name="hand_set_levels")
    set_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["student", "classroom", "standard"], name="a_level_set_once")]


class Reteach(models.Model):
    """A session assigned to the children who share a pattern. Reports compare their answers before and after it."""

    assignment = models.OneToOneField(Assignment, models.CASCADE, primary_key=True, related_name="reteach")
    pattern = models.CharField(max_length=40)
