"""Going to the school's provider, and coming back signed in."""

from django.conf import settings
from django.contrib import auth, messages
from django.core import signing
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET

from classrooms import signing_in
from classrooms.access import StudentRequest, student_required
from classrooms.school_accounts import linking, provider
from classrooms.views import joining

# In the session: where a teacher goes afterwards, or None for a child.
AFTERWARDS = "after the school's sign-in"


# These are links rather than forms, since the security policy lets no form lead to another host.
@require_GET
def as_teacher(request: HttpRequest) -> HttpResponse:
    if not provider.is_on():
        raise Http404
    wanted = request.GET.get("next", "")
    is_here = url_has_allowed_host_and_scheme(wanted, allowed_hosts=None) and wanted.startswith("/")
    return _go(request, wanted if is_here else reverse("classrooms:classes"))


@require_GET
def as_student(request: HttpRequest) -> HttpResponse:
    if not provider.is_on_for_students():
        raise Http404
    return _go(request, None)


@require_GET
def back(request: HttpRequest) -> HttpResponse:
    if not provider.is_on():
        raise Http404
    if AFTERWARDS not in request.session:  # as after the browser's Back
        return redirect("classrooms:front")
    afterwards = request.session.pop(AFTERWARDS)
    try:
        identity = provider.identify(request)
        return _teacher(request, identity, afterwards) if afterwards else _student(request, identity)
    except provider.NoAnswer:
        return _refuse(request, afterwards, _("The school's sign-in didn't finish. Try again."))
    except ValidationError as error:
        return _refuse(request, afterwards, error.messages[0])


@student_required
def link(request: StudentRequest) -> HttpResponse:
    """Asks first: whoever chose the school account may have left the device to a classmate."""
    try:
        cookie = request.COOKIES.get(joining.UNLINKED_COOKIE, "")
        issuer, subject, email = signing.loads(cookie, salt=joining.UNLINKED_COOKIE, max_age=joining.A_FEW_MINUTES)
    except signing.BadSignature:
        response: HttpResponse = redirect("games:play")
    else:
        if request.method != "POST":
            return render(request, "classrooms/join/school_account.html", {"student": request.student, "email": email})
        if "yes" in request.POST and not linking.link_student(issuer=issuer, subject=subject, student=request.student):
            context = {"problem": _("Your name is linked to another school account. Tell your teacher."), "can_play": 1}
            response = render(request, "classrooms/join/school_account.html", context)
        else:
            response = redirect("games:play")
    response.delete_cookie(joining.UNLINKED_COOKIE)
    return response


def _go(request: HttpRequest, afterwards: str | None) -> HttpResponse:
    request.session[AFTERWARDS] = afterwards
    path = reverse("school:signed-in")
    try:
        return provider.send_there(request, request.build_absolute_uri(settings.PUBLIC_URL + path))
    except provider.NoAnswer:
        return _refuse(request, afterwards, _("The school's sign-in can't be reached just now."))


def _teacher(request: HttpRequest, identity: provider.Identity, afterwards: str) -> HttpResponse:
    arrival = linking.teacher_for(identity, signed_in=request.user)
    auth.login(request, arrival.teacher)
    if arrival.is_reclaimed:
        news = _("From now on you sign in with your school account. Any earlier password and API tokens have ended.")
        messages.warning(request, news)
    return redirect(afterwards)


def _student(request: HttpRequest, identity: provider.Identity) -> HttpResponse:
    if student := linking.student_for(identity):
        if (classroom := signing_in.open_class_of(student)) is None:
            raise ValidationError(_("You aren't in a class just now. Ask your teacher."))
        return joining.let_in(request, student, classroom, may_link=False)
    # Only the device holds the address, and only until the child has shown their card.
    unlinked = signing.dumps([identity.issuer, identity.subject, identity.email], salt=joining.UNLINKED_COOKIE)
    response = redirect("school:first-time")
    response.set_cookie(
        joining.UNLINKED_COOKIE,
        unlinked,
        max_age=joining.A_FEW_MINUTES,
        httponly=True,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )
    return response


@require_GET
def first_time(request: HttpRequest) -> HttpResponse:
    if not provider.is_on_for_students():
        raise Http404
    return render(request, "classrooms/join/school_account.html")


def _refuse(request: HttpRequest, afterwards: str | None, why: str) -> HttpResponse:
    if afterwards is None:
        return render(request, "classrooms/join/school_account.html", {"problem": why}, status=403)
    messages.error(request, why)
    return redirect(reverse("classrooms:teacher-sign-in", query={"next": afterwards}))
