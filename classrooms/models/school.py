from django.db import models


class School(models.Model):
    """What the administrator has decided for the whole installation. It has one row, made at the first change."""

    teachers_may_invite = models.BooleanField(default=True)
    # How long a child's data outlasts their last class. With none, nothing is deleted by age.
    retention_months = models.PositiveSmallIntegerField(null=True, blank=True)
    # For the notice to families.
    name = models.CharField(max_length=120, blank=True)
    privacy_contact = models.CharField(max_length=200, blank=True)

    @classmethod
    def current(cls) -> "School":
        return cls.objects.first() or cls()

    @classmethod
    def change(cls, **decided: object) -> None:
        cls.objects.update_or_create(pk=1, defaults=decided)
