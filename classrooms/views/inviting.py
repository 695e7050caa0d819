"""Sending, renewing and withdrawing invitations, from whichever page lists them."""

from collections.abc import Iterable, Sequence

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db.models import Q, QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classrooms import invitations, mail, sharing
from classrooms.access import TeacherRequest, teacher_required
from classrooms.address import class_address
from classrooms.forms.teachers import EmailForm
from classrooms.models import Classroom, Invitation
from classrooms.school import awaited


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
    """With `renew`, the sender gets a new link in its place: by mail, or to pass on."""
    managed = Classroom.objects.managed_by(request.teacher)
    within_reach = Q() if request.teacher.is_administrator else Q(invited_by=request.teacher) | Q(classroom__in=managed)
    invitation = _named(request, awaited.sent().filter(within_reach))
    is_from_the_school = request.POST.get("from") == "school"
    if invitation and "renew" not in request.POST:
        (awaited.with_the_same_link(invitation) if is_from_the_school else invitation).delete()
        messages.success(request, _("The invitation to %(email)s is withdrawn.") % {"email": invitation.email})
    elif invitation and invitation.invited_by == request.teacher:
        renewed = awaited.renew(offers=awaited.with_the_same_link(invitation))
        deliver(request, renewed, by_mail=request.POST["renew"] == "mail")
    if is_from_the_school:
        return redirect("school:teachers")
    if invitation and invitation.classroom_id:
        return redirect("classrooms:settings", invitation.classroom_id)
    return redirect("classrooms:account")


def _named(request: TeacherRequest, among: QuerySet[Invitation]) -> Invitation | None:
    number = request.POST.get("invitation", "")
    if number.isascii() and number.isdigit() and len(number) < 19:
        return among.filter(pk=number).first()
    return among.filter(key=request.POST.get("key", "").replace("\0", "")).first()


def send_invitation(request: TeacherRequest, email: str, classroom: Classroom | None = None) -> None:
    try:
        if classroom is None:
            deliver(request, [invitations.invite(by=request.teacher, email=email)])
        elif invitation := sharing.offer(by=request.teacher, email=email, classroom=classroom):
            deliver(request, [invitation])
        else:
            messages.success(request, _("%(email)s now teaches this class.") % {"email": email})
    except ValidationError as error:
        messages.error(request, error.messages[0])


def deliver(request: TeacherRequest, offers: Sequence[Invitation], *, by_mail: bool = True) -> None:
    """Mails the offers, which are all to one address, and says what happened."""
    named = {"email": offers[0].email}
    if by_mail and mail.send_invitations(by=request.teacher, invitations=offers):
        messages.success(request, _("An invitation is on its way to %(email)s.") % named)
    else:
        messages.info(request, _("No mail was sent. Copy the link below and pass it to %(email)s.") % named)


def link_for(request: TeacherRequest, invitation: Invitation) -> str:
    path = awaited.path_for(invitation, request.teacher)
    return path and class_address(request) + path


def with_links(request: TeacherRequest, sent: Iterable[Invitation]) -> list[tuple[Invitation, str]]:
    return [(invitation, link_for(request, invitation)) for invitation in sent]
