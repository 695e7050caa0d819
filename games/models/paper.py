from functools import cached_property

from django.db import models

from classrooms.models import Classroom
from games.models.assignment import Assignment
from games.rules import codec
from games.rules.questions import Question


class Paper(models.Model):
    """Questions that a class answers with a pencil. Only `games.lessons.papers` writes to it."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="papers")
    title = models.CharField(max_length=120, blank=True)
    # What it counts as, with that game's options: a check-up of some grade, say.
    game = models.CharField(max_length=30)
    options = models.JSONField(default=dict)
    stored_questions = models.JSONField()
    done_on = models.DateField(null=True, blank=True)
    # It is a session only while it has answers, so that printing one marks nobody absent.
    assignment = models.OneToOneField(Assignment, models.SET_NULL, null=True, blank=True, related_name="paper")
    # Names the request that made it, so that a form sent twice makes one paper.
    key = models.CharField(max_length=64, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["classroom", "key"], condition=~models.Q(key=""), name="a_paper_once")
        ]

    @cached_property
    def questions(self) -> tuple[Question, ...]:
        return tuple(codec.decode(Question, each) for each in self.stored_questions)
