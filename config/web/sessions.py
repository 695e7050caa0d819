"""Django's sessions in the database. Every refresh of a board reads one, so that query is written once."""

from functools import lru_cache

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends import db
from django.db import connection
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from classrooms import sql
from classrooms.models import Teacher

_READ = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"


# The class's name is part of what a session is signed with.
class SessionStore(db.SessionStore):
    def load(self) -> dict[str, object]:
        text = _stored(self.session_key)
        return super().load() if text is None else self.decode(text)


def teacher_for(session_key: str) -> Teacher | None:
    """Whom `auth.get_user` would find. None if it would find nobody, or would have to change the session."""
    text = _stored(session_key)
    sign_in = _sign_in(text) if text else None
    if sign_in is None:
        return None
    teacher_id, proof = sign_in
    try:
        teacher = Teacher.objects.get(pk=teacher_id)
    except Teacher.DoesNotExist:
        return None
    return teacher if teacher.is_active and constant_time_compare(proof, teacher.get_session_auth_hash()) else None


def _stored(session_key: str | None) -> str | None:
    rows = sql.run(_READ, [session_key, connection.ops.adapt_datetimefield_value(timezone.now())])
    return rows[0][0] if rows else None


# Checking the text's signature and unpacking it take longer than reading it.
@lru_cache(maxsize=128)
def _sign_in(text: str) -> tuple[int, str] | None:
    session = SessionStore().decode(text)
    if session.get(auth.BACKEND_SESSION_KEY) not in settings.AUTHENTICATION_BACKENDS:
        return None
    return int(session[auth.SESSION_KEY]), session.get(auth.HASH_SESSION_KEY, "")
