"""Giving a class to an email address. Anyone can come by an account with any address, so it must be a proved one."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from classrooms import classes, invitations, locks
from classrooms.models import Classroom, Invitation, Teacher


def recipient(email: str) -> Teacher | None:
    """The account that a class for this address would go to at once. None if the class would have to wait."""
    return Teacher.objects.who_can_teach().filter(email=email.strip().lower()).exclude(address_proved_at=None).first()


@transaction.atomic
def offer(*, by: Teacher, email: str, classroom: Classroom, as_owner: bool = False) -> Invitation | None:
    """Gives the class at once, or else gives the invitation that it waits for. It is safe to repeat, and sends no mail.

    A new owner takes the old one's place.
    """
    email = email.strip().lower()
    locks.roster(classroom)
    account = Teacher.objects.filter(email=email).first()
    if account is None:
        invitations.refuse_unless_may_invite(by, email)
    else:
        _refuse_unless_can_teach(account)
        has_it = account.pk == classroom.owner_id or (not as_owner and classroom.co_teachers.contains(account))
        if has_it or account.address_proved_at or account == by:
            if as_owner:
                classes.change_owner(classroom=classroom, to=account)
            else:
                classes.add_co_teacher(classroom=classroom, teacher=account)
            return None
    asked = {"invited_by": by, "email": email, "classroom": classroom, "makes_owner": as_owner}
    if same := invitations.still_open().filter(**asked).first():
        return same
    classroom.invitations.filter(invited_by=by, email=email).delete()
    if as_owner:
        classroom.invitations.filter(makes_owner=True).delete()
    return Invitation.objects.create(**asked)


def _refuse_unless_can_teach(account: Teacher) -> None:
    if not account.is_active:
        raise ValidationError(_("%(email)s is disabled, so it can't be given a class.") % {"email": account.email})
    if not account.can_teach:
        raise ValidationError(_("%(email)s is a coordinator, who teaches no class.") % {"email": account.email})
