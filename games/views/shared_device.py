"""A device that children share: its cover, and the buttons that pass it, add a classmate and let one go."""

import zlib
from typing import Any

from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.views.decorators.http import require_GET, require_POST

from classrooms import languages, shared_devices, signing_in, student_session
from classrooms.access import StudentRequest, student_required
from games import catalogue, play, screen
from games.lessons import shared_screen
from games.lessons.shared_screen import Device

VISITS_COOKIE, MOST_VISITS = "screens-opened", 8
PUT_DOWN = "-"


def device_of(request: StudentRequest) -> Device | None:
    """None, with no query, for a child who has a device to themselves. A cover speaks to the child who is due."""
    if request.student.shared_device:
        shared_screen.end_if_not_allowed(request.student)
    if not request.student.shared_device:
        return None
    device = Device.of(request.student, request.COOKIES.get(VISITS_COOKIE, "").split("|")[-MOST_VISITS:])
    if not device.is_open and (due := device.due):
        languages.follow(request, due.student.language or request.student.class_language)
    return device


def cover(device: Device) -> dict[str, Any]:
    """Made from the table's public view alone. Its place is no seat's, so the last child's page is loaded afresh."""
    table = device.table
    kit = catalogue.kit(table.match.game) if table else None
    shows_table = kit and not device.is_paused and (kit.has_open_board or not device.due)
    public = screen.Screen.of(table, None).render() if table and shows_table else ""
    html = render_to_string("games/table/cover.html", {"device": device, "public": public})
    status = screen.status(table, None) if table else {}
    place = f"cover.{table.match.pk if table else 0}.{'.'.join(str(each.student.pk) for each in device.sharers)}"
    return status | {"place": place, "version": zlib.crc32(f"{html}{status.get('version')}".encode()), "html": html}


def note_visit(response: HttpResponse, device: Device, visit: str) -> HttpResponse:
    visits = "|".join([*(each for each in device.visits if each not in (visit, PUT_DOWN, "")), visit])
    response.set_cookie(VISITS_COOKIE, visits, httponly=True, samesite="Lax", secure=settings.SESSION_COOKIE_SECURE)
    return response


@require_GET
@student_required
def add_classmate(request: StudentRequest) -> HttpResponse:
    student = request.student
    classroom = signing_in.open_class_of(student)
    has_room = len(shared_devices.sharers(student.shared_device)) < shared_devices.MOST_SHARERS
    if not (classroom and has_room and shared_screen.may_share(student)):
        return redirect("games:play")
    response = redirect("classrooms:names", classroom.code)
    shared_devices.invite(response, student)
    return response


@require_POST
@student_required
def take(request: StudentRequest) -> HttpResponse:
    """A tap on a cover that has gone out of date opens nothing."""
    response, device = redirect("games:play"), device_of(request)
    taker = device.sharer(request.POST.get("student", "")) if device else None
    if device is None or taker is None:
        return response
    if taker.table and taker.has_stand_in:
        play.come_back(match_id=taker.table.match.pk, student_id=taker.student.pk)
        return response
    if taker not in device.offered:
        return response
    shared_devices.hand_to(response, taker.student)
    if taker.table and taker.is_playing:
        play.take_device(match_id=taker.table.match.pk, student_id=taker.student.pk)
    if len(device.sharers) == 1:
        shared_devices.leave_to(taker.student)
    return note_visit(response, device, PUT_DOWN if taker.is_playing else taker.visit)


@require_POST
@student_required
def put_down(request: StudentRequest) -> HttpResponse:
    response, device = redirect("games:play"), device_of(request)
    return note_visit(response, device, PUT_DOWN) if device else response


@require_POST
@student_required
def leave(request: StudentRequest) -> HttpResponse:
    """Signs out one child, whether or not they have the device."""
    for student in shared_devices.sharers(request.student.shared_device):
        if str(student.pk) == request.POST.get("student"):
            student_session.sign_out(student=student)
    return redirect("games:play")
