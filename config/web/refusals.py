"""A refusal made before any view runs, as a page for a person or as JSON for a program. Neither needs the database."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string


def refuse(request: HttpRequest, *, status: int, code: str, title: str, detail: str) -> HttpResponse:
    if request.path_info.startswith("/api/") or request.headers.get("Accept", "").startswith("application/json"):
        return JsonResponse({"code": code, "detail": detail}, status=status)
    context = {"title": title, "detail": detail, "can_reload": request.method == "GET"}
    return HttpResponse(render_to_string("config/refusal.html", context), status=status)
