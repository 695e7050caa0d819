"""How teachers get an account: the first through the link that `serve` prints, the rest by invitation."""

from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.models import Classroom, Invitation, Role, Teacher
from classrooms.models.teacher import PLACEHOLDER_EMAIL

LASTS = timedelta(days=14)


def path_of(invitation: Invitation) -> str:
    return reverse("classrooms:welcome", args=[invitation.key])


def first_teacher_path() -> str | None:
    """The path of the one-time link, while no teacher exists."""
    if Teacher.objects.real().exists():
        return None
    return path_of(Invitation.objects.filter(invited_by=None).first() or Invitation.objects.create())


def still_open() -> QuerySet[Invitation]:
    if not Teacher.objects.real().exists():
        return Invitation.objects.filter(invited_by=None)
    return Invitation.objects.exclude(invited_by=None).filter(created_at__gt=timezone.now() - LASTS)


@transaction.atomic
def invite(*, by: Teacher, email: str, classroom: Classroom | None = None) -> Invitation:
    """Inviting the same person again ends the earlier link."""
    email = email.strip().lower()
    if Teacher.objects.filter(email=email).exists():
        raise ValidationError(_("%(email)s already has an account.") % {"email": email})
    Invitation.objects.filter(invited_by=by, email=email, classroom=classroom).delete()
    return Invitation.objects.create(invited_by=by, email=email, classroom=classroom)


@transaction.atomic
def accept(*, invitation: Invitation, name: str, email: str, password: str) -> Teacher:
    # Deleting is what claims the link, so of two posts at once only one gets through.
    if not still_open().filter(pk=invitation.pk).delete()[0]:
        raise ValidationError(_("This link has already been used."))
    email = invitation.email or email.strip().lower()
    if Teacher.objects.filter(email=email).exists():
        raise ValidationError(_("%(email)s already has an account.") % {"email": email})
    role = invitation.role if invitation.invited_by else Role.ADMINISTRATOR
    teacher = Teacher.objects.create_teacher(email=email, name=name, password=password, role=role)
    # Only this link's class: whoever invites can open their own link, and mustn't collect other teachers' that way.
    if invitation.classroom:
        invitation.classroom.co_teachers.add(teacher)
    share_samples()
    return teacher


def sample_owner() -> Teacher:
    """Who should own a new sample class: the first teacher, or a placeholder who can't sign in."""
    return (
        Teacher.objects.real().order_by("pk").first()
        or Teacher.objects.filter(email=PLACEHOLDER_EMAIL).first()
        or Teacher.objects.create_teacher(email=PLACEHOLDER_EMAIL, name=_("Sample teacher"), password=None)
    )


@transaction.atomic
def share_samples() -> None:
    """Hands sample classes to the first teacher, and lets every other teacher in."""
    teachers = list(Teacher.objects.real().order_by("pk"))
    if not teachers:
        return
    for sample in Classroom.objects.filter(is_sample=True):
        if sample.owner not in teachers:
            sample.owner = teachers[0]
            sample.save(update_fields=["owner"])
        sample.co_teachers.set(teacher for teacher in teachers if teacher != sample.owner)
