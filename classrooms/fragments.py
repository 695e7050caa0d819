"""Parts of a page that are asked for every few seconds."""

from typing import Any

from django.http import HttpResponse
from django.template import Engine

from classrooms.fixed_language import FixedLanguage


def fragment(template_name: str, context: dict[str, Any]) -> HttpResponse:
    """As `render`, for a template that needs no request, user, messages or CSRF token. Numbers aren't localised."""
    return HttpResponse(Engine.get_default().get_template(template_name).render(FixedLanguage(context)))
