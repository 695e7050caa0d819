from django.db import models

from classrooms.models import Student


class Introduction(models.Model):
    """A child has opened a game's guided first round, so it is not offered to them again."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="introductions")
    game = models.CharField(max_length=30)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["student", "game"], name="introduced_once")]
