from typing import Self

from django.db import models
from django.utils.translation import gettext_lazy as _

from classrooms.models import Teacher


class SavedDeckQuerySet(models.QuerySet["SavedDeck"]):
    def owned_by(self, teacher: Teacher) -> Self:
        return self.filter(owner=teacher)


class SavedDeck(models.Model):
    """A teacher's own deck. Sessions and matches keep copies, so editing it changes no game."""

    owner = models.ForeignKey(Teacher, models.CASCADE, related_name="decks")
    name = models.CharField(_("deck name"), max_length=80)
    recipe = models.JSONField()
    updated_at = models.DateTimeField(auto_now=True)

    objects = SavedDeckQuerySet.as_manager()
