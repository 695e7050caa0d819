from django.db import models

from classrooms.models.student import Student


class EarlierName(models.Model):
    """What a child was called before a correction, an import or a merge. Older lists and notes still use it."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="earlier_names")
    given = models.CharField(max_length=60)
    family = models.CharField(max_length=60, blank=True)
    school_id = models.CharField(max_length=64, blank=True)
    replaced_at = models.DateTimeField(auto_now_add=True)
