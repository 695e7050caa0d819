"""What a monitor asks: /healthz says that the process runs, and /readyz that all it depends on does."""

import secrets
import threading
import time
from typing import Any

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import Error, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.utils import timezone

from analytics.aggregation import seconds_behind
from config.database import outages
from config.web.headers import Handler
from games.live import relay

ALIVE, READY = "/healthz", "/readyz"
PARTS = ("database", "redis", "reports")
FRESH_SECONDS = 1

_looking = threading.Lock()
_last: tuple[float, dict[str, Any]] | None = None


def answer_monitors(get_response: Handler) -> Handler:
    """Ahead of the host check and the redirect to HTTPS, since a load balancer asks by IP address over plain HTTP."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        view = {ALIVE: alive, READY: ready}.get(request.path_info)
        return view(request) if view else get_response(request)

    return middleware


def alive(request: HttpRequest) -> HttpResponse:
    return HttpResponse("ok\n", "text/plain", headers={"Cache-Control": "no-store", "Content-Length": 3})


def ready(request: HttpRequest) -> HttpResponse:
    """503 if any part is out of order, or with `?only=database`, if that part is."""
    wanted = request.GET.getlist("only") or PARTS
    if not set(wanted) <= set(PARTS):
        return JsonResponse({"detail": f"only must be one of: {', '.join(PARTS)}"}, status=400)
    found = _recent_look()
    is_ready = all(found[part] in ("ok", "unused") for part in wanted)
    status = 200 if is_ready else 503
    return JsonResponse({"ready": is_ready, **found}, status=status, headers={"Cache-Control": "no-store"})


def _recent_look() -> dict[str, Any]:
    """Anyone may ask, so asking often must not cost more, nor hold more than one thread."""
    global _last
    if _looking.acquire(blocking=_last is None):
        try:
            if _last is None or time.monotonic() - _last[0] >= FRESH_SECONDS:
                found = _look()
                _last = (time.monotonic(), found)
        finally:
            _looking.release()
    assert _last is not None
    return _last[1]


def _look() -> dict[str, Any]:
    found: dict[str, Any] = {"database": "down", "redis": _redis(), "reports": "unknown"}
    found["reports_behind_seconds"] = None
    try:
        behind = seconds_behind()
        found |= {
            "database": "unwritable",
            "reports": "ok" if behind <= settings.REPORTS_LATE_SECONDS else "behind",
            "reports_behind_seconds": round(behind),
        }
        # A full disk shows only when something is written.
        with transaction.atomic():
            Session.objects.create(session_key=secrets.token_hex(16), expire_date=timezone.now()).delete()
        found["database"] = "ok"
    except Error:
        outages.drop_connections()
    return found


def _redis() -> str:
    if not settings.REDIS_URL:
        return "unused"
    return "ok" if relay.is_reached() else "down"
