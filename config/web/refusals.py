"""A refusal, as a page for a person or as JSON for a program. Neither needs the database."""

from django.conf import settings
from django.core.exceptions import TooManyFieldsSent
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views import defaults

from classrooms.refusals import NotAllowed


def refuse(
    request: HttpRequest, *, status: int, code: str, title: str, detail: str, leads_home: bool = False
) -> HttpResponse:
    if request.path_info.startswith("/api/") or request.headers.get("Accept", "").startswith("application/json"):
        return JsonResponse({"code": code, "detail": detail}, status=status)
    context = {"title": title, "detail": detail, "can_reload": request.method == "GET", "leads_home": leads_home}
    return HttpResponse(render_to_string("config/refusal.html", context), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if not isinstance(exception, TooManyFieldsSent):
        return defaults.bad_request(request, exception)
    detail = _("A form can send at most %(most)d ticks and answers, so nothing was saved. Do it in smaller parts.")
    detail %= {"most": settings.DATA_UPLOAD_MAX_NUMBER_FIELDS}
    return refuse(request, status=400, code="too-large", title=_("That is too large"), detail=detail)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    reason = str(exception) if isinstance(exception, NotAllowed) else ""
    return HttpResponse(render_to_string("403.html", {"reason": reason}), status=403)
