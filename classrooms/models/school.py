from django.db import models


class School(models.Model):
    """What the administrator has decided for the whole installation. It has one row, made at the first change."""

    teachers_may_invite = models.BooleanField(default=True)

    @classmethod
    def current(cls) -> "School":
        return cls.objects.first() or cls()

    @classmethod
    def change(cls, **decided: object) -> None:
        cls.objects.update_or_create(pk=1, defaults=decided)
