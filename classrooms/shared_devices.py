"""Two or three children signed in on one device. They hold the same secret mark, and so does the device's cookie.

The `student` cookie is always one child's, whoever has the device now, so no other page need know that it is shared.
"""

import secrets

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone

from classrooms import student_session
from classrooms.models import Classroom, Student

MOST_SHARERS = 3
COOKIE = "shared-device"
# The child who has asked for the next sign-in on this device to be added to theirs.
INVITATION_COOKIE, INVITATION_SECONDS = "adding-classmate", 300


def sharers(mark: str) -> list[Student]:
    if not (mark.isascii() and mark.isalnum()):
        return []
    return list(Student.objects.filter(shared_device=mark, signed_in_until__gt=timezone.now()).order_by("pk"))


def on_device(request: HttpRequest) -> list[Student]:
    """With no query, for a device that was never shared."""
    return sharers(request.COOKIES.get(COOKIE, ""))


def invite(response: HttpResponseBase, student: Student) -> None:
    """The caller has checked that the child's lesson allows it."""
    response.set_signed_cookie(
        INVITATION_COOKIE,
        str(student.pk),
        max_age=INVITATION_SECONDS,
        httponly=True,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )


def accept(request: HttpRequest, response: HttpResponseBase, host: Student, classroom: Classroom) -> str:
    """The mark for a child of `classroom` who is signing in beside `host`, or nothing if they weren't invited to."""
    if request.get_signed_cookie(INVITATION_COOKIE, default="", max_age=INVITATION_SECONDS) != str(host.pk):
        return ""
    mark = host.shared_device or secrets.token_hex(16)
    still_here = Student.objects.in_class(classroom).filter(pk=host.pk, sign_in_key=host.sign_in_key)
    if len(sharers(mark)) >= MOST_SHARERS or not still_here.update(shared_device=mark):
        return ""
    response.set_cookie(
        COOKIE, mark, max_age=86400, httponly=True, samesite="Lax", secure=settings.SESSION_COOKIE_SECURE
    )
    return mark


def hand_to(response: HttpResponseBase, student: Student) -> None:
    """The device is this sharer's until it is passed again."""
    student_session.remember(response, student_session.cookie_of(student))


def leave_to(student: Student) -> None:
    """The device is this child's alone, and anyone else on it is signed out."""
    for other in sharers(student.shared_device):
        if other != student:
            student_session.sign_out(student=other)
    Student.objects.filter(pk=student.pk, shared_device=student.shared_device).update(shared_device="")
    student.shared_device = ""
