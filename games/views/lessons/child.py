"""The buttons on a child's home page and end screen. The page asks where it is after each."""

from contextlib import suppress

from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classrooms import student_session
from classrooms.access import StudentRequest, student_required
from games import lessons
from games.live import presence
from games.models import Assignment, Match
from games.rules.refusal import Refusal
from games.views import shared_device


@require_POST
@student_required
def practise(request: StudentRequest, assignment_id: int) -> HttpResponse:
    return _play(request, get_object_or_404(Assignment.objects.set_for(request.student), pk=assignment_id))


@require_POST
@student_required
def again(request: StudentRequest, match_id: int) -> HttpResponse:
    own = Match.objects.filter(pk=match_id, occupancies__student=request.student)
    played = Assignment.objects.filter(matches__in=own).first()
    if played is None:
        raise Http404(_("You aren't at this table."))
    if played.shares_devices and (device := shared_device.device_of(request)):
        # The next game is dealt to everyone on the device, once each has seen how the last one ended.
        if device.yet_to_see_the_end:
            return shared_device.note_visit(HttpResponse(status=204), device, shared_device.PUT_DOWN)
        for other in (each.student for each in device.sharers if each is not device.last):
            with suppress(Refusal):
                lessons.play_again(assignment=played, student=other)
    return _play(request, played)


@require_POST
@student_required
def home(request: StudentRequest) -> HttpResponse:
    lessons.go_home(student=request.student)
    return HttpResponse(status=204)


@require_POST
@student_required
def end_trial(request: StudentRequest) -> HttpResponse:
    tried = lessons.end_trial(student=request.student)
    if tried is None:
        return redirect("games:play")
    response = redirect("games:lesson", tried)
    response.delete_cookie(student_session.COOKIE, samesite="Lax")
    return response


def _play(request: StudentRequest, assignment: Assignment) -> HttpResponse:
    presence.saw(request.student.pk)
    try:
        (lessons.play_again if assignment.is_live else lessons.practise)(assignment=assignment, student=request.student)
    except Refusal as refusal:
        lessons.go_home(student=request.student)
        return JsonResponse({"message": refusal.explain(_)})
    return HttpResponse(status=204)
