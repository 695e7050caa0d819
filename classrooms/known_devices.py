"""Slowing a guesser of a teacher's password, and not the teacher: a browser that has signed in is counted by itself."""

import secrets
from functools import partial

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase, parse_cookie

from classrooms import tries
from classrooms.models import Teacher

A_YEAR = 365 * 86400
# Checked without the database, to let a teacher's own browser ahead of strangers' passwords.
QUEUE_COOKIE = "signed-in-before"


def remember(response: HttpResponseBase, teacher: Teacher) -> None:
    keep = partial(
        response.set_signed_cookie,
        max_age=A_YEAR,
        path="/teacher/",
        httponly=True,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )
    # So a new password, or disabling, forgets every device.
    keep(_cookie(teacher), secrets.token_hex(8), salt=teacher.get_session_auth_hash())
    keep(QUEUE_COOKIE, str(teacher.pk))


def last_teacher(cookie_header: str) -> str:
    """The id of whoever last signed in on the browser that sent these cookies, or nothing."""
    request = HttpRequest()
    request.COOKIES = parse_cookie(cookie_header)
    return request.get_signed_cookie(QUEUE_COOKIE, default="")


class PasswordTry:
    """Counts as wrong until `was_right`."""

    def __init__(self, request: HttpRequest, email: str) -> None:
        self.email, self.device = email, ""
        if teacher := Teacher.objects.filter(email=email).first():
            self.device = request.get_signed_cookie(_cookie(teacher), "", teacher.get_session_auth_hash()) or ""
        self.source = (email, self.device or request.META.get("REMOTE_ADDR"))

    def take_turn(self) -> int:
        """Gives 0, or the seconds to wait."""
        if (seconds := tries.PASSWORDS.take_turn(self.source)) or self.device:
            return seconds
        if seconds := tries.PASSWORDS_FROM_ANYWHERE.take_turn(self.email):
            tries.PASSWORDS.give_back(self.source)
        return seconds

    def was_right(self) -> None:
        tries.PASSWORDS.forgive(self.source)
        if not self.device:
            tries.PASSWORDS_FROM_ANYWHERE.give_back(self.email)


def guesses_at(teacher: Teacher) -> int:
    """Recent wrong passwords from unknown devices, if there were more than a teacher's own slips would explain."""
    count = tries.PASSWORDS_FROM_ANYWHERE.count(teacher.email)
    return count if count >= tries.PASSWORDS.free else 0


def _cookie(teacher: Teacher) -> str:
    return f"known-{teacher.pk}"
