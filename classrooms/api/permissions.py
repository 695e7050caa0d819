"""Which kind of token an endpoint takes. Whose rows it may reach is for the `taught_by` querysets to say."""

from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework.exceptions import PermissionDenied
from rest_framework.permissions import SAFE_METHODS, BasePermission

from classrooms.models import Student, Teacher

if TYPE_CHECKING:
    from rest_framework.request import Request


class IsTeacher(BasePermission):
    message = gettext_lazy("This takes a teacher's token.")

    def has_permission(self, request: "Request", view: Any) -> bool:
        if not isinstance(request.user, Teacher):
            return False
        token: Any = request.auth
        if request.method not in SAFE_METHODS or view.gives_secrets:
            if not request.user.can_teach:
                raise PermissionDenied(_("A coordinator reads reports, and changes nothing."), "read-only")
            if not token.can_write:
                raise PermissionDenied(_("This token is read-only."), "read-only")
        if view.roles and request.user.role not in view.roles:
            raise PermissionDenied(_("This account's role doesn't allow that."), "wrong-role")
        return True


class IsStudent(BasePermission):
    message = gettext_lazy("This takes a student's token. Sign the student in to get one.")

    def has_permission(self, request: "Request", view: Any) -> bool:
        person: object = request.user
        return isinstance(person, Student)
