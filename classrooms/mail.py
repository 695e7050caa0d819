"""Mail to teachers. Its links are built from the settings, never from a request's Host header."""

import logging
from collections.abc import Iterable, Sequence
from smtplib import SMTPDataError, SMTPRecipientsRefused

from django.conf import settings
from django.contrib.auth.tokens import PasswordResetTokenGenerator, default_token_generator
from django.core.mail import EmailMessage, get_connection
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _

from classrooms import tries
from classrooms.address import configured_address
from classrooms.invitations import LASTS, path_of
from classrooms.models import Invitation, Teacher
from classrooms.models.invitation import new_invitation_key

logger = logging.getLogger(__name__)


class MailedTokens(PasswordResetTokenGenerator):
    """Told apart from the command's, since only a link that came by mail proves the address."""

    key_salt = "classrooms.mail.MailedTokens"


mailed_tokens = MailedTokens()


def is_set_up() -> bool:
    return bool(settings.EMAIL_HOST and configured_address())


def reset_path(teacher: Teacher, tokens: PasswordResetTokenGenerator = default_token_generator) -> str:
    """Works once, and for three days."""
    who = urlsafe_base64_encode(str(teacher.pk).encode())
    return reverse("classrooms:reset-password", args=[who, tokens.make_token(teacher)])


def send_reset(*, email: str) -> bool:
    """False if mail can't be sent. The server is tried for any address, so an outage shows nobody's account."""
    teacher = Teacher.objects.active().filter(email=email.lower()).first()
    if teacher is None or tries.RESET_MAIL.take_turn(teacher.pk):
        return _send([]) is not None
    if _send([_reset_mail(teacher)]):
        return True
    tries.RESET_MAIL.give_back(teacher.pk)
    return False


def send_invitation(*, invitation: Invitation, by: Teacher) -> bool:
    return bool(send_invitations(by=by, invitations=[invitation]))


def send_invitations(*, by: Teacher, invitations: Iterable[Invitation]) -> set[str]:
    """One mail to each address, whose link brings all its classes. Gives those mailed; the rest are to pass on."""
    if not is_set_up():
        return set()
    offers = list(invitations)
    for offer in offers:
        # A key that the sender has never been shown, or opening it would prove nothing.
        _update(offer, key=new_invitation_key(), delivery=Invitation.Delivery.MAILED, created_at=timezone.now())
    mailed = _send([_invitation_mail(offer, by) for offer in {each.email: each for each in offers}.values()]) or set()
    for offer in offers:
        if offer.email not in mailed:
            _update(offer, delivery=Invitation.Delivery.BY_HAND)
    return mailed


def _update(invitation: Invitation, **values: object) -> None:
    """Not `save`, which fails if the invitation was withdrawn meanwhile."""
    Invitation.objects.filter(pk=invitation.pk).update(**values)
    vars(invitation).update(values)


def _reset_mail(teacher: Teacher) -> EmailMessage:
    link = configured_address() + reset_path(teacher, mailed_tokens)
    with translation.override(teacher.language or translation.get_language()):
        body = _("Choose a new password here:\n\n%(link)s\n\nIf you didn't ask for this, ignore it: nothing changes.")
        return EmailMessage(_("Reset your Fraction Table password"), body % {"link": link}, to=[teacher.email])


def _invitation_mail(invitation: Invitation, by: Teacher) -> EmailMessage:
    """Someone with no account yet most likely reads what their colleague does."""
    chosen = Teacher.objects.filter(email=invitation.email).values_list("language", flat=True).first()
    with translation.override(chosen or by.language or translation.get_language()):
        body = _("%(name)s has invited you to Fraction Table. Open this link within %(days)d days:\n\n%(link)s")
        text = body % {"name": by.name, "days": LASTS.days, "link": configured_address() + path_of(invitation)}
        return EmailMessage(_("An invitation to Fraction Table"), text, to=[invitation.email])


def _send(messages: Sequence[EmailMessage]) -> set[str] | None:
    """The addresses that the server took mail for. None if it failed before taking any."""
    if not is_set_up():
        return None
    taken: set[str] = set()
    try:
        with get_connection() as connection:
            for message in messages:
                try:
                    connection.send_messages([message])
                    taken.update(message.to)
                except (SMTPRecipientsRefused, SMTPDataError, ValueError) as error:
                    logger.error("%s refused a mail: %s", settings.EMAIL_HOST, error)
    except (OSError, ValueError) as error:
        logger.error("Mail could not be sent through %s: %s", settings.EMAIL_HOST, error)
        return taken or None
    return taken
