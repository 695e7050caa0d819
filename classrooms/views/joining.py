"""A child's way in. No address on the way names a child, so Back shows the next child nothing of the last."""

import secrets

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_GET, require_POST

from classrooms import languages, picture_tries, shared_devices, signing_in, student_session, tries
from classrooms.models import Classroom, Student
from classrooms.names import in_order
from classrooms.picture_tries import Source
from classrooms.pictures import PASSWORD_LENGTH, PICTURES

CLASS_COOKIE, NAME_COOKIE, DEVICE_COOKIE = "class", "name-tapped", "device"
# A school account that was signed in to on this device, and whose child isn't known yet.
UNLINKED_COOKIE = "school-account"
A_TERM, A_FEW_MINUTES = 120 * 86400, 600


def front(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return redirect("classrooms:classes")
    return redirect("games:play") if _signed_in(request) else _to_next_sharer(request) or _ask_for_code(request)


def join(request: HttpRequest) -> HttpResponse:
    typed = request.POST.get("code", request.GET.get("code"))
    if typed is None:
        if not _signed_in(request) and (onwards := _to_next_sharer(request)):
            return onwards
        # Whoever was just signed out, the next child on this device is most likely a classmate.
        remembered = None if "another" in request.GET else _remembered_class(request)
        return redirect("classrooms:names", remembered.code) if remembered else _ask_for_code(request)
    found = _find_class(request, typed)
    return redirect("classrooms:names", found.code) if isinstance(found, Classroom) else found


def names(request: HttpRequest, code: str) -> HttpResponse:
    classroom = _find_class(request, code)
    if not isinstance(classroom, Classroom):
        return classroom
    if student := _student(classroom, request.POST.get("student", "")):
        return _to_pictures(classroom, student, _device(request))
    languages.follow(request, classroom.language)
    everyone = sorted(Student.objects.in_class(classroom), key=lambda student: in_order(student.display_name))
    is_adding = shared_devices.INVITATION_COOKIE in request.COOKIES and _signed_in(request)
    context = {"classroom": classroom, "students": everyone, "is_adding": is_adding}
    response = render(request, "classrooms/join/names.html", context)
    response.delete_cookie(NAME_COOKIE)
    return response


def pictures(request: HttpRequest, code: str) -> HttpResponse:
    classroom = _find_class(request, code)
    if not isinstance(classroom, Classroom):
        return classroom
    student = _student(classroom, request.POST.get("student") or request.COOKIES.get(NAME_COOKIE, ""))
    if student is None:
        return redirect("classrooms:names", classroom.code)
    source = _source(request, device := _device(request))
    if request.method == "POST":
        if signing_in.pictures_are_right(student=student, pictures=request.POST.get("pictures", ""), source=source):
            return let_in(request, student, classroom)
        return _to_pictures(classroom, student, device, "?again")
    languages.follow(request, languages.of_child(student, classroom))
    context = {
        "classroom": classroom,
        "student": student,
        "pictures": PICTURES.items(),
        "places": range(1, PASSWORD_LENGTH + 1),
        "wait": picture_tries.wait(student=student, classroom=classroom, source=source),
        "was_wrong": "again" in request.GET,
    }
    return render(request, "classrooms/join/pictures.html", context)


@require_GET
def card(request: HttpRequest, key: str) -> HttpResponse:
    # A browser that only guesses at the next address mustn't take the child off their device.
    if "prefetch" in request.headers.get("Sec-Purpose", request.headers.get("Purpose", "")):
        return HttpResponse(status=503)
    holder = signing_in.card_holder(key)
    if holder is None:
        return _card_has_ended(request)
    student, classroom = holder
    picture_tries.note_right(student=student, source=_source(request, _device(request)))
    return let_in(request, student, classroom)


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    student = _signed_in(request)
    if student:
        student_session.sign_out(student=student)
    response = redirect("classrooms:join")
    response.delete_cookie(student_session.COOKIE)
    return response


def _signed_in(request: HttpRequest) -> Student | None:
    return student_session.student_for(request.COOKIES.get(student_session.COOKIE, ""))


def _to_next_sharer(request: HttpRequest) -> HttpResponse | None:
    """The child who had a shared device has gone, and the others play on."""
    others = shared_devices.on_device(request)
    if not others:
        return None
    response = redirect("games:play")
    shared_devices.hand_to(response, others[0])
    return response


def _remembered_class(request: HttpRequest) -> Classroom | None:
    code = request.get_signed_cookie(CLASS_COOKIE, default="")
    return signing_in.class_with_code(code) if code else None


def _find_class(request: HttpRequest, typed: str) -> Classroom | HttpResponse:
    """The class, or the page that asks for its code again."""
    classroom, address = signing_in.class_with_code(typed), request.META.get("REMOTE_ADDR")
    if classroom and classroom.code == request.get_signed_cookie(CLASS_COOKIE, default=""):
        return classroom
    # While a program is running through codes, a right guess must look like a wrong one.
    if tries.CLASS_CODES.wait(address):
        return _ask_for_code(request, _("Wait a moment, then try again."), typed, status=429)
    if classroom:
        return classroom
    tries.CLASS_CODES.take_turn(address)
    return _ask_for_code(request, _("That isn't a class code. Check each letter."), typed, status=404)


def _ask_for_code(request: HttpRequest, problem: object = "", typed: str = "", status: int = 200) -> HttpResponse:
    if remembered := _remembered_class(request):
        languages.follow(request, remembered.language)
    context = {"problem": problem, "typed": typed[:12], "remembered": remembered}
    return render(request, "classrooms/join/code.html", context, status=status)


def _card_has_ended(request: HttpRequest) -> HttpResponse:
    return _ask_for_code(request, _("That card doesn't work any more. Ask your teacher."), status=404)


def _student(classroom: Classroom, number: str) -> Student | None:
    is_a_number = number.isascii() and number.isdigit() and len(number) < 19
    return Student.objects.in_class(classroom).filter(pk=number).first() if is_a_number else None


def _device(request: HttpRequest) -> str:
    """The id of the last child who signed in on it, or else a random word."""
    return request.get_signed_cookie(DEVICE_COOKIE, default="") or f"new-{secrets.token_hex(8)}"


def _source(request: HttpRequest, device: str) -> Source:
    return Source.known(device) if device.isdigit() else Source.new(device, request.META.get("REMOTE_ADDR"))


def _keep(response: HttpResponse, name: str, value: str) -> None:
    is_secure = settings.SESSION_COOKIE_SECURE
    response.set_signed_cookie(name, value, max_age=A_TERM, httponly=True, samesite="Lax", secure=is_secure)


def _to_pictures(classroom: Classroom, student: Student, device: str, query: str = "") -> HttpResponse:
    response = redirect(reverse("classrooms:pictures", args=[classroom.code]) + query)
    response.set_cookie(NAME_COOKIE, str(student.pk), max_age=A_FEW_MINUTES, httponly=True, samesite="Lax")
    _keep(response, DEVICE_COOKIE, device)
    return response


def let_in(request: HttpRequest, student: Student, classroom: Classroom, *, may_link: bool = True) -> HttpResponse:
    is_linking = may_link and UNLINKED_COOKIE in request.COOKIES
    response, last = redirect("school:link" if is_linking else "games:play"), _signed_in(request)
    if not may_link:
        response.delete_cookie(UNLINKED_COOKIE)
    sharers = shared_devices.on_device(request)
    if student in sharers:
        shared_devices.hand_to(response, sharers[sharers.index(student)])
    elif last != student:
        mark = shared_devices.accept(request, response, last, classroom) if last else ""
        for leaver in () if mark else {*sharers, *filter(None, [last])}:
            student_session.sign_out(student=leaver)
        cookie = signing_in.admit(student=student, classroom=classroom, shared_device=mark)
        if cookie is None:
            return _card_has_ended(request)
        student_session.remember(response, cookie)
    if shared_devices.INVITATION_COOKIE in request.COOKIES:
        response.delete_cookie(shared_devices.INVITATION_COOKIE)
    response.delete_cookie(NAME_COOKIE)
    _keep(response, CLASS_COOKIE, classroom.code)
    _keep(response, DEVICE_COOKIE, str(student.pk))
    return response
