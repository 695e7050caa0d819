"""What each import changed, so that it can be undone."""

from django.db import models

from classrooms.models.classroom import Classroom
from classrooms.models.student import Student
from classrooms.models.teacher import Teacher


class NotUndone(models.Manager["Import"]):
    def get_queryset(self) -> models.QuerySet["Import"]:
        return super().get_queryset().filter(is_undone=False)


class Import(models.Model):
    # Null for a whole school's.
    classroom = models.ForeignKey(Classroom, models.CASCADE, null=True, blank=True, related_name="imports")
    made_at = models.DateTimeField(auto_now_add=True)
    # False once it is too old, or a merge has changed who its children are.
    can_be_undone = models.BooleanField(default=True)
    # Nothing shows it any more. Its rows, and the children whom it made and who are in no class, are on their way out.
    is_undone = models.BooleanField(default=False, db_default=False)

    objects = NotUndone()
    even_if_undone = models.Manager()  # noqa: DJ012 - it is no field


class ImportedStudent(models.Model):
    """A child as they were before an import changed them. A new child has no `before`."""

    made_by = models.ForeignKey(Import, models.CASCADE, related_name="students")
    student = models.ForeignKey(Student, models.CASCADE, related_name="imports")
    # Each is [given, family, school's id].
    before = models.JSONField(null=True, blank=True)
    after = models.JSONField()
    class_before = models.ForeignKey(Classroom, models.SET_NULL, null=True, blank=True, related_name="+")
    class_after = models.ForeignKey(Classroom, models.SET_NULL, null=True, blank=True, related_name="+")
    # They had never been in `class_after`.
    is_first_time = models.BooleanField(default=False)


class ImportedClass(models.Model):
    """A class that a school's import listed or archived."""

    class Action(models.TextChoices):
        MADE = "made"
        KEPT = "kept"
        ARCHIVED = "archived"

    made_by = models.ForeignKey(Import, models.CASCADE, related_name="classes")
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="school_imports")
    action = models.CharField(max_length=10, choices=Action)
    added_teachers = models.ManyToManyField(Teacher, related_name="+", blank=True)
    invited = models.JSONField(default=list)  # email addresses
