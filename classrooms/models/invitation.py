import secrets

from django.db import models

from classrooms.models.classroom import Classroom
from classrooms.models.teacher import Role, Teacher


def new_invitation_key() -> str:
    return secrets.token_urlsafe(24)


class Invitation(models.Model):
    """A link that works once. The first teacher's is from nobody, and to no address."""

    class Delivery(models.TextChoices):
        # The link went to the address and nowhere else, so opening it proves the address.
        MAILED = "mailed"
        # Its sender was shown the link, to pass on.
        BY_HAND = "by-hand"
        # In 0.1.0 every teacher of the class was shown it.
        SHOWN_TO_ALL = "shown-to-all"

    key = models.CharField(max_length=32, unique=True, default=new_invitation_key)
    invited_by = models.ForeignKey(Teacher, models.CASCADE, null=True, blank=True, related_name="invitations")
    email = models.EmailField(blank=True)
    # A class that whoever accepts will co-teach, or own.
    classroom = models.ForeignKey(Classroom, models.CASCADE, null=True, blank=True, related_name="invitations")
    makes_owner = models.BooleanField(default=False)
    role = models.CharField(max_length=16, choices=Role, default=Role.TEACHER)
    delivery = models.CharField(max_length=16, choices=Delivery, default=Delivery.BY_HAND)
    created_at = models.DateTimeField(auto_now_add=True)
