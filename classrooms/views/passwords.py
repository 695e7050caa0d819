"""A teacher's password, changed or reset."""

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.views import PasswordResetConfirmView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.translation import gettext as _

from classrooms import mail
from classrooms.access import TeacherRequest, account_required
from classrooms.forms.teachers import ChangePasswordForm, EmailForm, NewPasswordForm


@account_required
def change(request: TeacherRequest) -> HttpResponse:
    form = ChangePasswordForm(request.POST or None, user=request.teacher)
    if form.is_valid():
        update_session_auth_hash(request, form.save())
        messages.success(request, _("Your password is changed, and your other devices are signed out."))
        return redirect("classrooms:account")
    return render(request, "classrooms/account/change_password.html", {"form": form})


def forgotten(request: HttpRequest) -> HttpResponse:
    form = EmailForm(request.POST or None) if mail.is_set_up() else None
    if form is not None and form.is_valid():
        mail.send_reset(email=form.cleaned_data["email"])
        messages.success(request, _("If that address has an account, a link is on its way to it."))
        return redirect("classrooms:teacher-sign-in")
    return render(request, "classrooms/account/forgotten.html", {"form": form})


class Reset(PasswordResetConfirmView):
    form_class = NewPasswordForm  # type: ignore[assignment]  # it takes `user` and has `save`, which is all that is used
    template_name = "classrooms/account/reset.html"
    post_reset_login = True
    success_url = reverse_lazy("classrooms:classes")
