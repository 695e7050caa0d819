"""The child's one page: their table, or their home page when they have none."""

import json
import zlib
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST

from classrooms import shared_devices
from classrooms.access import StudentRequest, student_required
from games import catalogue, lessons, move_rate, play, screen
from games.lessons import shared_screen
from games.lessons.home import render_home
from games.live import presence, streams
from games.models import Match
from games.views import shared_device

# The place and version that a page says it has.
Has = tuple[str | None, str | None]


@require_GET
@student_required
def page(request: StudentRequest) -> HttpResponse:
    presence.saw(request.student.pk)
    device = shared_device.device_of(request)
    if device and not device.is_open:
        return _covered_page(request, device)
    table, seat = _shown_table(request, _find_seat(request))
    update = screen.update(table, seat) if table else _home(request)
    context = {
        "student": request.student,
        "table": table,
        "kit": table and catalogue.kit(table.match.game),
        "html": mark_safe(update.pop("html")),
        "status": update,
        # A stream carries one child's screen, and can't know when the device must be covered.
        "stream_url": "" if device else streams.PATH,
        "device": device,
    }
    return render(request, "games/table/page.html", context)


@require_GET
@student_required
def latest(request: StudentRequest) -> HttpResponse:
    """The child's screen, or 204 if the page has it already."""
    presence.saw(request.student.pk)
    has = (request.GET.get("place"), request.GET.get("version"))
    if (device := shared_device.device_of(request)) and not device.is_open:
        return _unless_shown(shared_device.cover(device), has)
    shown = _find_seat(request)
    if _is_shown(shown, has):
        return HttpResponse(status=204)
    table, seat = _shown_table(request, shown)
    return _unless_shown(screen.update(table, seat) if table else _home(request), has)


@require_POST
@student_required
@move_rate.limited
def move(request: StudentRequest, match_id: int) -> HttpResponse:
    presence.saw(request.student.pk)
    try:
        outcome = _submit(request.student.pk, match_id, request.body)
    except Match.DoesNotExist:
        raise Http404 from None
    if outcome.seat is None:
        raise Http404(_("You aren't at this table."))
    if (device := shared_device.device_of(request)) and not device.is_open:
        return JsonResponse(shared_device.cover(device) | verdict(outcome))
    return JsonResponse(screen.update(outcome.table, outcome.seat) | verdict(outcome))


@require_POST
@student_required
def come_back(request: StudentRequest) -> HttpResponse:
    if shown := screen.shown_seat(request.student.pk):
        play.come_back(match_id=shown[0], student_id=request.student.pk)
    return HttpResponse(status=204)


def usual_move(student_id: int, match_id: int, body: bytes) -> dict[str, Any] | None:
    """What `move` answers a child on a device of their own. None if only `move` can say; nothing has changed then."""
    if move_rate.is_too_fast(student_id=student_id):
        return None
    presence.saw(student_id)
    outcome = _submit(student_id, match_id, body)
    return None if outcome.seat is None else screen.update(outcome.table, outcome.seat) | verdict(outcome)


def has_latest(student_id: int, has: Has) -> bool:
    """Whether `latest` would answer 204 to a child at a table, on a device of their own."""
    presence.saw(student_id)
    return _is_shown(screen.shown_seat(student_id), has)


def read_move(request: HttpRequest) -> dict[str, Any]:
    return _parse(request.body)


def _parse(body: bytes) -> dict[str, Any]:
    """What can't be read is a move with nothing in it, and is refused as that."""
    try:
        sent = json.loads(body)
    except (ValueError, RecursionError):
        return {}
    return sent if isinstance(sent, dict) else {}


def verdict(outcome: play.Outcome) -> dict[str, Any]:
    return {"refused": outcome.refusal.code if outcome.refusal else None, "message": outcome.message}


def _submit(student_id: int, match_id: int, body: bytes) -> play.Outcome:
    sent = _parse(body)
    return play.submit(
        match_id=match_id,
        student_id=student_id,
        move_id=sent.get("id"),
        phase=sent.get("phase"),
        move=sent.get("move"),
        page=str(sent.get("page", "")),
    )


def _is_shown(shown: tuple[int, int, int] | None, has: Has) -> bool:
    return shown is not None and has == (screen.place(shown[0], shown[1]), str(shown[2]))


def _unless_shown(update: dict[str, Any], has: Has) -> HttpResponse:
    return HttpResponse(status=204) if has == (update["place"], str(update["version"])) else JsonResponse(update)


def _covered_page(request: StudentRequest, device: shared_screen.Device) -> HttpResponse:
    update, table = shared_device.cover(device), device.table
    context = {
        "student": request.student,
        "device": device,
        "may_add": len(device.sharers) < shared_devices.MOST_SHARERS and shared_screen.may_share(request.student),
        "kit": table and catalogue.kit(table.match.game),
        "html": mark_safe(update.pop("html")),
        "status": update,
    }
    return render(request, "games/table/covered_page.html", context)


def _find_seat(request: StudentRequest) -> tuple[int, int, int] | None:
    """A child who had no page open when the lesson started is seated now."""
    shown = screen.shown_seat(request.student.pk)
    if shown is None and lessons.arrive(student=request.student):
        return screen.shown_seat(request.student.pk)
    return shown


def _shown_table(request: StudentRequest, shown: tuple[int, int, int] | None) -> tuple[play.Table | None, int | None]:
    if shown is None:
        return None, None
    table = play.visit(shown[0])
    # Asked of the table itself: the seat may have changed hands since `shown` was read.
    seat = table.seat_of(request.student.pk)
    return (None, None) if seat is None else (table, seat)


def _home(request: StudentRequest) -> dict[str, Any]:
    html = render_home(request.student)
    return {"place": "home", "version": zlib.crc32(html.encode()), "html": html}
