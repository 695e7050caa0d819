"""A teacher's account: making it, signing in and out, inviting others."""

from collections.abc import Iterable
from typing import Any

from django.contrib import auth, messages
from django.contrib.auth.views import LoginView
from django.core.exceptions import ValidationError
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classrooms import invitations, mail
from classrooms.access import TeacherRequest, account_required, teacher_required
from classrooms.address import class_address
from classrooms.forms.teachers import EmailForm, NameForm, SignInForm, WelcomeForm
from classrooms.models import Classroom, Invitation, Teacher


class SignIn(LoginView):
    form_class = SignInForm
    template_name = "classrooms/account/sign_in.html"

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(has_teachers=Teacher.objects.real().exists(), **context)


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    return redirect("classrooms:teacher-sign-in")


def welcome(request: HttpRequest, key: str) -> HttpResponse:
    invitation = invitations.still_open().filter(key=key).first()
    if invitation is None:
        return render(request, "classrooms/account/link_ended.html", status=404)
    form = WelcomeForm(request.POST or None, initial={"email": invitation.email})
    form.fields["email"].disabled = bool(invitation.email)
    if form.is_valid():
        answers = {name: form.cleaned_data[name] for name in ("name", "email", "password")}
        try:
            auth.login(request, invitations.accept(invitation=invitation, **answers))
            return redirect("classrooms:classes")
        except ValidationError as error:
            form.add_error(None, error)
    return render(request, "classrooms/account/welcome.html", {"form": form, "invitation": invitation})


@account_required
def account(request: TeacherRequest) -> HttpResponse:
    form = NameForm(request.POST or None, instance=request.teacher)
    if form.is_valid():
        form.save()
        messages.success(request, _("Your name is saved."))
        return redirect("classrooms:account")
    sent = invitations.still_open().filter(invited_by=request.teacher, classroom=None)
    context = {"form": form, "invite_form": EmailForm(), "invitations": with_links(request, sent)}
    return render(request, "classrooms/account/account.html", context)


@require_POST
@teacher_required
def invite(request: TeacherRequest) -> HttpResponse:
    form = EmailForm(request.POST)
    if form.is_valid():
        send_invitation(request, form.cleaned_data["email"])
    else:
        messages.error(request, _("That isn't an email address."))
    return redirect("classrooms:account")


@require_POST
@teacher_required
def withdraw(request: TeacherRequest) -> HttpResponse:
    taught = Classroom.objects.taught_by(request.teacher)
    theirs = Invitation.objects.filter(Q(invited_by=request.teacher) | Q(classroom__in=taught))
    invitation = theirs.filter(key=request.POST.get("key", "").replace("\0", "")).first()
    if invitation:
        invitation.delete()
        messages.success(request, _("That link no longer works."))
    if invitation and invitation.classroom_id:
        return redirect("classrooms:settings", invitation.classroom_id)
    return redirect("classrooms:account")


def send_invitation(request: TeacherRequest, email: str, classroom: Classroom | None = None) -> None:
    try:
        invitation = invitations.invite(by=request.teacher, email=email, classroom=classroom)
    except ValidationError as error:
        messages.error(request, error.messages[0])
        return
    if mail.send_invitation(invitation=invitation, by=request.teacher):
        messages.success(request, _("An invitation is on its way to %(email)s.") % {"email": email})
    else:
        messages.info(request, _("No mail was sent. Copy the link below and pass it to %(email)s.") % {"email": email})


def with_links(request: HttpRequest, sent: Iterable[Invitation]) -> list[tuple[Invitation, str]]:
    return [(invitation, class_address(request) + invitations.path_of(invitation)) for invitation in sent]
