"""What is worked out from events. `rebuild_reports` makes all of it again."""

from typing import Self

from django.db import models

from classrooms.models import Student
from games.models import Assignment, Match

# Raise this whenever the same events would give other answers or summaries. The sweep then reads every match again.
EDITION = 1


class CursorQuerySet(models.QuerySet["Cursor"]):
    def behind(self) -> Self:
        return self.filter(is_open=True, position__lt=models.F("match__last_event"))

    def outdated(self) -> Self:
        return self.filter(edition__lt=EDITION)


class Cursor(models.Model):
    """How far a match has been read. It moves in the transaction that writes what was found."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="cursor")
    position = models.PositiveIntegerField(default=0)
    # JSON text: the game at `position`, and when each seat was last asked something.
    bookmark = models.TextField(blank=True)
    # False once a finished match has been read to its end, so that the sweep never looks at it again.
    is_open = models.BooleanField(default=True)
    # Of the diagnosis that read it. Rows from before there were editions have 0.
    edition = models.PositiveSmallIntegerField(default=0, db_index=True)

    objects = CursorQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["match"], condition=models.Q(is_open=True), name="cursors_open")]

    @classmethod
    def at_the_start(cls, match_id: int) -> Self:
        return cls(match_id=match_id, edition=EDITION)


class Answer(models.Model):
    """One observation of one child."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="answers", db_index=False)
    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="answers")
    match = models.ForeignKey(Match, models.CASCADE, related_name="answers", db_index=False)
    event = models.PositiveIntegerField()
    part = models.PositiveSmallIntegerField()  # one event can show several things
    round = models.PositiveIntegerField()
    at = models.DateTimeField()
    seconds = models.FloatField()
    observation = models.TextField()  # JSON
    # Copied out of it, for queries.
    kind = models.CharField(max_length=12, default="")
    outcome = models.CharField(max_length=8, default="")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "event", "part"], name="an_answer_once")]
        indexes = [models.Index(fields=["student", "at"], name="answers_of_a_student")]


class Summary(models.Model):
    """A child's answers folded into one record, so that a class report reads one row a child."""

    student = models.OneToOneField(Student, models.CASCADE, primary_key=True, related_name="summary")
    record = models.TextField(blank=True)  # JSON
    # Rises with every write, so that a worker can tell that what it read is still true.
    version = models.PositiveIntegerField(default=0)
    # Answers have been taken away, so it must be folded again from the start.
    is_stale = models.BooleanField(default=False)

    class Meta:
        indexes = [models.Index(fields=["student"], condition=models.Q(is_stale=True), name="summaries_stale")]
