"""Making and revoking a teacher's API tokens."""

from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from knox.models import AuthToken

from classrooms.models import ApiToken, Teacher
from classrooms.names import tidy

# A busy tool mustn't turn each of its reads into a write.
USE_NOTED_EVERY = timedelta(minutes=10)


@transaction.atomic
def create_token(*, teacher: Teacher, name: str, can_write: bool, lasts: timedelta | None = None) -> str:
    """Gives the token itself, which can't be had again. Names differ, so a form sent twice makes one."""
    if not Teacher.objects.select_for_update(no_key=True).get(pk=teacher.pk).is_active:
        raise ValidationError(_("This account is disabled."))
    if not (name := tidy(name)):
        raise ValidationError(_("Give the token a name."))
    if ApiToken.objects.owned_by(teacher).filter(name=name).exists():
        raise ValidationError(_("You already have a token called “%(name)s”.") % {"name": name})
    secret, text = AuthToken.objects.create(teacher, expiry=lasts)
    token = ApiToken(secret=secret, name=name, can_write=can_write)
    token.clean_fields()
    token.save()
    return str(text)


def revoke(*, token: ApiToken) -> None:
    token.secret.delete()


def note_use(*, token: ApiToken) -> None:
    now = timezone.now()
    if token.used_at is None or now - token.used_at > USE_NOTED_EVERY:
        ApiToken.objects.filter(pk=token.pk).update(used_at=now)
