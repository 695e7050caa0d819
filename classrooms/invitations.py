"""How teachers get an account: the first through the link that `serve` prints, the rest by invitation."""

from collections.abc import Iterable
from datetime import timedelta

from django.contrib.auth.hashers import make_password
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms import classes, locks
from classrooms.models import Classroom, Invitation, Role, School, Teacher
from classrooms.models.teacher import PLACEHOLDER_EMAIL
from classrooms.refusals import NotAllowed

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


def may_invite(teacher: Teacher) -> bool:
    """Whether they may bring in someone who has no account."""
    return teacher.is_administrator or (teacher.can_teach and School.current().teachers_may_invite)


@transaction.atomic
def invite(*, by: Teacher, email: str, classroom: Classroom | None = None, role: str = Role.TEACHER) -> Invitation:
    """Inviting the same person again ends the earlier link."""
    locks.school()
    email = email.strip().lower()
    _refuse_if_taken(email)
    refuse_unless_may_invite(by, email)
    if role != Role.TEACHER and not by.is_administrator:
        raise NotAllowed(_("Only an administrator gives out roles."))
    Invitation.objects.filter(invited_by=by, email=email, classroom=classroom).delete()
    return Invitation.objects.create(invited_by=by, email=email, classroom=classroom, role=role)


def refuse_unless_may_invite(by: Teacher, email: str) -> None:
    if not may_invite(by):
        why = _("%(email)s has no account. Here, only an administrator can invite a new teacher.")
        raise ValidationError(why % {"email": email})


def accept(*, invitation: Invitation, name: str, email: str, password: str | None) -> Teacher:
    """Makes the account. Without a password, it can be signed in to only through the school's provider."""
    hashed = make_password(password)  # first, since on SQLite every move waits for the transaction
    with transaction.atomic():
        invitation = _claim(invitation)
        email = invitation.email or email.strip().lower()
        _refuse_if_taken(email)
        role = Role.TEACHER if invitation.invited_by else Role.ADMINISTRATOR
        teacher = Teacher.objects.create(email=email, name=name, password=hashed, role=role)
        _take_up_opened(invitation, teacher)
    return teacher


@transaction.atomic
def accept_as(*, invitation: Invitation, teacher: Teacher) -> None:
    """For someone who has the link, and is signed in to the account with its address."""
    if teacher.email != invitation.email:
        raise ValidationError(_("This link is for %(email)s.") % {"email": invitation.email})
    _take_up_opened(_claim(invitation), teacher)


@transaction.atomic
def prove_address(*, teacher: Teacher) -> None:
    """The address is known to be theirs, so whatever waits for it is theirs too."""
    locks.school()
    if not teacher.address_proved_at:
        teacher.address_proved_at = timezone.now()
        teacher.save(update_fields=["address_proved_at"])
    _take_up(still_open().filter(email=teacher.email), teacher)


def _refuse_if_taken(email: str) -> None:
    if Teacher.objects.filter(email=email).exists():
        raise ValidationError(_("%(email)s already has an account.") % {"email": email})


def _claim(invitation: Invitation) -> Invitation:
    """Deleting is what claims the link, so of two posts at once only one gets through."""
    locks.school()
    row = still_open().filter(pk=invitation.pk, key=invitation.key)
    as_it_stands = row.first()
    if as_it_stands is None or not row.delete()[0]:
        raise ValidationError(_("This link has already been used."))
    return as_it_stands


def _take_up_opened(opened: Invitation, teacher: Teacher) -> None:
    # A link that its sender could have opened brings what that sender offered, and nobody else's classes.
    is_senders_own = opened.delivery == Invitation.Delivery.BY_HAND
    more = still_open().filter(email=teacher.email, invited_by=opened.invited_by) if is_senders_own else ()
    _take_up([opened, *more], teacher)
    if opened.delivery == Invitation.Delivery.MAILED:
        prove_address(teacher=teacher)


def _take_up(offers: Iterable[Invitation], teacher: Teacher) -> None:
    for offer in list(offers):
        Invitation.objects.filter(pk=offer.pk).delete()
        # Nobody gives more than they themselves still have.
        by, classroom = offer.invited_by, offer.classroom
        if by and by.is_administrator and offer.role != Role.TEACHER and _can_become(teacher, offer.role):
            teacher.role = offer.role
            teacher.save(update_fields=["role"])
        if not (by and classroom and teacher.can_teach):
            continue
        if not Classroom.objects.managed_by(by).filter(pk=classroom.pk).exists():
            continue
        if offer.makes_owner and by.is_administrator:
            classes.change_owner(classroom=classroom, to=teacher)
        else:
            classes.add_co_teacher(classroom=classroom, teacher=teacher)
    share_samples()


def _can_become(teacher: Teacher, role: str) -> bool:
    teaches = Classroom.objects.taught_by(teacher).filter(is_sample=False).exists()
    return role == Role.ADMINISTRATOR or not (teaches or teacher.is_administrator)


def sample_owner() -> Teacher:
    """Who should own a new sample class: the first teacher, or a placeholder who can't sign in."""
    return (
        Teacher.objects.who_can_teach().order_by("pk").first()
        or Teacher.objects.filter(email=PLACEHOLDER_EMAIL).first()
        or Teacher.objects.create_teacher(email=PLACEHOLDER_EMAIL, name="Sample teacher", password=None)
    )


@transaction.atomic
def share_samples() -> None:
    """Hands sample classes to the first teacher, and lets every other teacher in."""
    locks.school()
    teachers = list(Teacher.objects.who_can_teach().order_by("pk"))
    if not teachers:
        return
    for sample in Classroom.objects.filter(is_sample=True):
        if sample.owner not in teachers:
            sample.owner = teachers[0]
            sample.save(update_fields=["owner"])
        sample.co_teachers.set(teacher for teacher in teachers if teacher != sample.owner)
