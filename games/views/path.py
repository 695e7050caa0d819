"""A child's map, results and avatar. They share the table's frame, so a lesson can take the child from them."""

from typing import Any

from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from classrooms import avatars
from classrooms.access import StudentRequest, student_required
from classrooms.models import Student
from games import lessons, path, screen
from games.lessons import seating
from games.live import presence, streams
from games.models import Occupancy
from games.path import words
from games.path.map import map_of
from games.rules.refusal import Refusal

PATH, AVATAR = "path", "avatar"


@require_GET
@student_required
def page(request: StudentRequest) -> HttpResponse:
    """The map, or with `game` how that game went."""
    if not _settle_at(PATH, request.student):
        return redirect("games:play")
    journey = path.journey_of(request.student.pk)
    asked = next((each.pk for each in journey.scored if str(each.pk) == request.GET.get("game")), None)
    result = words.result(journey, asked) if asked else None
    shown = map_of(journey, result.stage.land.id if result else request.GET.get("land"))
    context = {"journey": journey, "map": shown, "result": result}
    return _show(request, PATH, "result" if result else "map", _("My path"), context)


@require_POST
@student_required
def play(request: StudentRequest) -> HttpResponse:
    presence.saw(request.student.pk)
    try:
        path.play_stage(student=request.student, stage_id=request.GET.get("stage"))
    except Refusal as refusal:
        return JsonResponse({"message": refusal.explain(_)})
    return HttpResponse(status=204)


@require_POST
@student_required
def put_aside(request: StudentRequest) -> HttpResponse:
    lessons.go_home(student=request.student)
    return redirect("games:path")


@require_http_methods(["GET", "POST"])
@student_required
def avatar(request: StudentRequest) -> HttpResponse:
    back = "games:path" if request.GET.get("from") == PATH else "games:play"
    if (picked := request.POST.get("avatar")) in avatars.Avatar.values:
        request.student.avatar = picked
        request.student.save(update_fields=["avatar"])
        return redirect(back)
    if not _settle_at(AVATAR, request.student):
        return redirect("games:play")
    choices = [(each.value, each.label, avatars.picture(each)) for each in avatars.Avatar]
    return _show(request, AVATAR, "avatar", _("My picture"), {"choices": choices, "back": back})


@require_GET
@student_required
def latest(request: StudentRequest) -> HttpResponse:
    """204 while the child may stay on the page. Told of another place, it loads afresh, and is sent on."""
    presence.saw(request.student.pk)
    if screen.shown_seat(request.student.pk) or not _may_open(request.GET.get("place"), request.student):
        return JsonResponse({"place": "elsewhere"})
    return HttpResponse(status=204)


def _may_open(place: str | None, student: Student) -> bool:
    return path.why_shut(student) is None if place == PATH else seating.lesson_of(student) is None


def _settle_at(place: str, student: Student) -> bool:
    """Leaves an end screen for this page. False if the child belongs at a table, or at home."""
    presence.saw(student.pk)
    is_playing = Occupancy.objects.filter(student=student, is_shown=True, match__finished_at=None).exists()
    if is_playing or not _may_open(place, student):
        return False
    lessons.go_home(student=student)
    return True


def _show(request: StudentRequest, place: str, name: str, title: str, context: dict[str, Any]) -> HttpResponse:
    context |= {"student": request.student}
    frame = {
        "student": request.student,
        "title": title,
        "html": render_to_string(f"games/path/{name}.html", context, request),
        "status": {"place": place, "version": 0},
        "stream_url": streams.PATH,
    }
    return render(request, "games/path/page.html", frame)
