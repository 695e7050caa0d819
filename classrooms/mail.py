"""Mail to teachers. Its links are built from the settings, never from a request's Host header."""

import logging

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.core.mail import send_mail
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _

from classrooms import invitations, tries
from classrooms.address import configured_address
from classrooms.models import Invitation, Teacher

logger = logging.getLogger(__name__)


def is_set_up() -> bool:
    return bool(settings.EMAIL_HOST and configured_address())


def reset_path(teacher: Teacher) -> str:
    """Works once, and for three days."""
    who = urlsafe_base64_encode(str(teacher.pk).encode())
    return reverse("classrooms:reset-password", args=[who, default_token_generator.make_token(teacher)])


def send_reset(*, email: str) -> None:
    teacher = Teacher.objects.real().filter(email=email.lower()).first()
    if teacher and not tries.RESET_MAIL.take_turn(teacher.pk):
        body = _("Choose a new password here:\n\n%(link)s\n\nIf you didn't ask for this, ignore it: nothing changes.")
        link = configured_address() + reset_path(teacher)
        _send(teacher.email, _("Reset your Fraction Table password"), body % {"link": link})


def send_invitation(*, invitation: Invitation, by: Teacher) -> bool:
    body = _("%(name)s has invited you to Fraction Table. Make your account within %(days)d days:\n\n%(link)s")
    link = configured_address() + invitations.path_of(invitation)
    text = body % {"name": by.name, "days": invitations.LASTS.days, "link": link}
    return _send(invitation.email, _("An invitation to Fraction Table"), text)


def _send(to: str, subject: str, body: str) -> bool:
    if not is_set_up():
        return False
    try:
        send_mail(subject, body, None, [to])
    except (OSError, ValueError) as error:
        logger.error("Mail could not be sent through %s: %s", settings.EMAIL_HOST, error)
        return False
    return True
