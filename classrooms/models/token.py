from typing import Self

from django.db import models
from django.utils.translation import gettext_lazy as _
from knox.models import AuthToken

from classrooms.models.teacher import Teacher


class ApiTokenQuerySet(models.QuerySet["ApiToken"]):
    def owned_by(self, teacher: Teacher) -> Self:
        return self.filter(secret__user=teacher)


class ApiToken(models.Model):
    """A teacher's key to the API. Knox makes the secret, and keeps only its hash and first letters."""

    secret = models.OneToOneField(AuthToken, models.CASCADE, related_name="details")
    name = models.CharField(_("name"), max_length=80)
    can_write = models.BooleanField(default=False)
    used_at = models.DateTimeField(null=True, blank=True)

    objects = ApiTokenQuerySet.as_manager()
