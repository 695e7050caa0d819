"""Who holds a token. A student's is what their sign-in cookie would hold, so it begins and ends as that does."""

import re

from django.utils.translation import gettext as _
from knox.auth import TokenAuthentication
from knox.settings import knox_settings
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from classrooms import student_session
from classrooms.api import tokens
from classrooms.models import ApiToken, Student, Teacher

_HEADER = re.compile(r"(?i:bearer) +([\w.]{1,200}) *", re.ASCII)


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Teacher, ApiToken] | tuple[Student, None] | None:
        if not (header := request.headers.get("Authorization")):
            return None
        if not (found := _HEADER.fullmatch(header)):
            raise AuthenticationFailed(_("Send the token as “Authorization: Bearer <token>”."))
        if found[1].startswith(knox_settings.TOKEN_PREFIX):
            teacher, secret = TokenAuthentication().authenticate_credentials(found[1].encode())
            if not hasattr(secret, "details"):
                raise AuthenticationFailed  # it was revoked a moment ago
            tokens.note_use(token=secret.details)
            return teacher, secret.details
        if student := student_session.student_for(found[1]):
            return student, None
        raise AuthenticationFailed(_("This token is wrong, or its student has been signed out."))

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"
