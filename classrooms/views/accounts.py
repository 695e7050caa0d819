"""A teacher's account: making it, and signing in and out."""

from typing import Any

from django.contrib import auth, messages
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.views import LoginView
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classrooms import invitations, known_devices, languages
from classrooms.access import TeacherRequest, account_required
from classrooms.forms.teachers import AccountForm, EmailForm, SignInForm, WelcomeForm
from classrooms.models import Invitation, Role, School, Teacher
from classrooms.views.inviting import invite, send_invitation, with_links, withdraw

__all__ = ["SignIn", "account", "invite", "send_invitation", "sign_out", "welcome", "with_links", "withdraw"]


class SignIn(LoginView):
    form_class = SignInForm
    template_name = "classrooms/account/sign_in.html"

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        has_teachers = Teacher.objects.real().exists()
        return super().get_context_data(has_teachers=has_teachers, school=School.current(), **context)

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        response = super().form_valid(form)
        known_devices.remember(response, form.get_user())
        return response


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    return redirect("classrooms:teacher-sign-in")


def welcome(request: HttpRequest, key: str) -> HttpResponse:
    invitation = invitations.still_open().filter(key=key).first()
    if invitation is None:
        return render(request, "classrooms/account/link_ended.html", status=404)
    if holder := Teacher.objects.filter(email=invitation.email).first():
        return _welcome_back(request, invitation, holder)
    form = WelcomeForm(request.POST or None, initial={"email": invitation.email})
    form.fields["email"].disabled = bool(invitation.email)
    if form.is_valid():
        answers = {name: form.cleaned_data[name] for name in ("name", "email", "password")}
        try:
            teacher = invitations.accept(invitation=invitation, **answers)
        except ValidationError as error:
            form.add_error(None, error)
        else:
            auth.login(request, teacher)
            known_devices.remember(response := redirect("classrooms:classes"), teacher)
            return response
    context = {"form": form, "invitation": invitation, "administrators": _administrators()}
    return render(request, "classrooms/account/welcome.html", context)


def _welcome_back(request: HttpRequest, invitation: Invitation, holder: Teacher) -> HttpResponse:
    """The address has an account already. It takes both the link and that account's sign-in."""
    is_signed_in = request.user == holder
    if is_signed_in and request.method == "POST":
        try:
            invitations.accept_as(invitation=invitation, teacher=holder)
            messages.success(request, _("You have accepted the invitation."))
        except ValidationError as error:
            messages.error(request, error.messages[0])
        return redirect("classrooms:classes")
    return render(request, "classrooms/account/welcome.html", {"invitation": invitation, "is_signed_in": is_signed_in})


@account_required
def account(request: TeacherRequest) -> HttpResponse:
    form = AccountForm(request.POST or None, instance=request.teacher)
    if form.is_valid():
        form.save()
        languages.follow(request, request.teacher.language)
        messages.success(request, _("Saved."))
        return redirect("classrooms:account")
    sent = invitations.still_open().filter(invited_by=request.teacher, classroom=None)
    context = {
        "form": form,
        "invite_form": EmailForm() if invitations.may_invite(request.teacher) else None,
        "invitations": with_links(request, sent),
        "administrators": _administrators(),
    }
    return render(request, "classrooms/account/account.html", context)


def _administrators() -> list[str]:
    return sorted(Teacher.objects.active().filter(role=Role.ADMINISTRATOR).values_list("name", flat=True))
