from django.db import models

from classrooms.models import Student
from games.models.match import Match


class PathGame(models.Model):
    """One game on a child's path, and how it went. Only `games.path` writes to it."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="path_game")
    student = models.ForeignKey(Student, models.CASCADE, related_name="path_games")
    stage = models.CharField(max_length=30)
    # The stage that the child was on: when the game began, and then where it left them.
    next_stage = models.CharField(max_length=30)

    # The rest is written once, when the game is over.
    scored_at = models.DateTimeField(null=True, blank=True)
    asked = models.PositiveSmallIntegerField(default=0)
    right = models.PositiveSmallIntegerField(default=0)
    right_in_a_row = models.PositiveSmallIntegerField(default=0)
    stars = models.PositiveSmallIntegerField(default=0)
    is_win = models.BooleanField(default=False)
    seconds = models.PositiveIntegerField(default=0)
