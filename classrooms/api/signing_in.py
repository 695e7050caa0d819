"""How a client or a bot comes to act as one student."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from classrooms import signing_in, student_session
from classrooms.api.endpoints import StudentEndpoints, operation, route
from classrooms.api.fields import Input, Moment
from classrooms.api.problems import Problem
from classrooms.models import Student, Teacher


class CardInput(Input):
    card = serializers.CharField(max_length=400, help_text="The address in the card's QR code, or its last part.")


class SignIn(serializers.Serializer):
    student_id = serializers.IntegerField()
    token = serializers.CharField()
    expires_at = Moment(help_text="The class's midnight. Signing in elsewhere ends it sooner.")


class SigningIn(StudentEndpoints):
    @route("post", detail=False, authentication_classes=[], permission_classes=[])
    @operation(takes=CardInput, gives=SignIn)
    def sign_in(self, sent: dict[str, Any]) -> Any:
        """Sign in with a card.

        Needs no token, so a child's device never holds a teacher's.
        """
        holder = signing_in.card_holder(sent["card"].rstrip("/").rpartition("/")[2])
        if holder is None:
            raise Problem("no-such-card", _("That card doesn't work any more. Ask your teacher."), field="card")
        student, _classroom = holder
        # Only now is it known whose allowance this spends.
        self.request.user = student  # type: ignore[assignment]
        self.check_throttles(self.request)
        signing_in.unlock(student=student)
        return sign_in(student)

    @route("post", detail=False)
    @operation(gives=None)
    def sign_out(self) -> None:
        """Sign out.

        In a lesson, a stand-in plays the seat until the student is back.
        """
        student_session.sign_out(student=self.student)


def sign_in(student: Student, by: Teacher | None = None) -> dict[str, Any]:
    classroom = signing_in.open_class_of(student)
    if classroom is None:
        raise Problem("no-class", _("This student isn't in an open class."))
    token = signing_in.admit(student=student, classroom=classroom, by=by)
    if token is None:
        raise Problem("changed", _("The student's card or class has just been changed."))
    return {"student_id": student.pk, "token": token, "expires_at": student.signed_in_until}
