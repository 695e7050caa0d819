"""A teacher's password, changed or reset."""

from typing import Any

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.contrib.auth.views import INTERNAL_RESET_SESSION_TOKEN, PasswordResetConfirmView
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.translation import gettext as _

from classrooms import known_devices, mail
from classrooms.access import TeacherRequest, account_required
from classrooms.forms.teachers import ChangePasswordForm, EmailForm, NewPasswordForm
from classrooms.models import Teacher
from classrooms.school import staff


@account_required
def change(request: TeacherRequest) -> HttpResponse:
    form = ChangePasswordForm(request.POST or None, user=request.teacher)
    if form.is_valid():
        update_session_auth_hash(request, form.save())
        messages.success(request, _("Your password is changed, and your other devices are signed out."))
        known_devices.remember(response := redirect("classrooms:account"), request.teacher)
        return response
    return render(request, "classrooms/account/change_password.html", {"form": form})


def forgotten(request: HttpRequest) -> HttpResponse:
    form = EmailForm(request.POST or None) if mail.is_set_up() else None
    has_failed = False
    if form is not None and form.is_valid():
        if mail.send_reset(email=form.cleaned_data["email"]):
            messages.success(request, _("If that address has an account, a link has been sent to it."))
            return redirect("classrooms:teacher-sign-in")
        has_failed = True
    return render(request, "classrooms/account/forgotten.html", {"form": form, "has_failed": has_failed})


class _EitherToken(PasswordResetTokenGenerator):
    """The command's link, or a mailed one."""

    def check_token(self, user: Any, token: str | None) -> bool:
        is_sound = super().check_token(user, token) or mail.mailed_tokens.check_token(user, token)
        return is_sound and user.is_active


class Reset(PasswordResetConfirmView):
    form_class = NewPasswordForm  # type: ignore[assignment]  # it takes `user` and has `save`, which is all that is used
    template_name = "classrooms/account/reset.html"
    token_generator = _EitherToken()
    post_reset_login = True
    success_url = reverse_lazy("classrooms:classes")

    def form_valid(self, form: Any) -> HttpResponse:
        teacher: Teacher = form.teacher
        was_mailed = mail.mailed_tokens.check_token(teacher, self.request.session[INTERNAL_RESET_SESSION_TOKEN])
        form.hash_password()  # first, since on SQLite every move waits for the transaction
        with transaction.atomic():
            if was_mailed and staff.reclaim(teacher=teacher):
                messages.warning(self.request, tokens_are_ended())
            response = super().form_valid(form)
        known_devices.remember(response, teacher)
        return response


def tokens_are_ended() -> str:
    return _("Your address is now confirmed. API tokens and invitations made before that have ended.")
