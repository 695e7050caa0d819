import secrets

from django.db import models

from classrooms.models.classroom import Classroom
from classrooms.models.teacher import Teacher


def new_invitation_key() -> str:
    return secrets.token_urlsafe(24)


class Invitation(models.Model):
    """A link that works once. The first teacher's is from nobody, and to no address."""

    key = models.CharField(max_length=32, unique=True, default=new_invitation_key)
    invited_by = models.ForeignKey(Teacher, models.CASCADE, null=True, blank=True, related_name="invitations")
    email = models.EmailField(blank=True)
    # A class that whoever accepts will co-teach.
    classroom = models.ForeignKey(Classroom, models.CASCADE, null=True, blank=True, related_name="invitations")
    created_at = models.DateTimeField(auto_now_add=True)
