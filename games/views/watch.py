"""A teacher watching a table: the public view, and the game's own controls."""

from typing import Any

from django.http import HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_GET, require_POST

from classrooms.access import TeacherRequest, teacher_required
from games import catalogue, play, screen
from games.models import Match
from games.views.table import read_move, verdict


@require_GET
@teacher_required
def page(request: TeacherRequest, match_id: int) -> HttpResponse:
    table = play.load(_own(request, match_id))
    update = _update(request, table)
    context = {
        "match": table.match,
        "kit": catalogue.kit(table.match.game),
        "html": mark_safe(update.pop("html")),
        "status": update,
        "hide_names": _hides_names(request),
    }
    return render(request, "games/table/watch.html", context)


@require_GET
@teacher_required
def latest(request: TeacherRequest, match_id: int) -> HttpResponse:
    table = play.load(_own(request, match_id))
    if request.GET.get("version") == str(table.match.version):
        return HttpResponse(status=204)
    return JsonResponse(_update(request, table))


@require_POST
@teacher_required
def move(request: TeacherRequest, match_id: int) -> HttpResponse:
    sent = read_move(request)
    outcome = play.submit_as_teacher(match_id=_own(request, match_id), move_id=sent.get("id"), move=sent.get("move"))
    return JsonResponse(_update(request, outcome.table) | verdict(outcome))


def _own(request: TeacherRequest, match_id: int) -> int:
    return get_object_or_404(Match.objects.taught_by(request.teacher).only("pk"), pk=match_id).pk


def _hides_names(request: TeacherRequest) -> bool:
    return request.GET.get("hide_names") == "1"


def _update(request: TeacherRequest, table: play.Table) -> dict[str, Any]:
    shown = screen.Screen.of(table, None, hide_names=_hides_names(request))
    html = shown.render()
    if table.rules.teacher_moves and table.is_open:
        template = catalogue.kit(table.match.game).template("teacher")
        children = [each.seat for each in table.sitters if each.student_id]
        context = {"controls_template": template, "state": table.state, "names": shown.names, "children": children}
        html += render_to_string("games/table/controls.html", context)
    return screen.status(table, None) | {"html": html}
