"""`{% load languages %}`: for a part of a teacher's page that a child or a family will read.

    {% language student|childs_language:classroom %}<p lang="{% lang %}">…</p>{% endlanguage %}

Where nobody has chosen, the part stays in the page's language.
"""

from django import template
from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import get_language

from classrooms import languages
from classrooms.models import Classroom

register = template.Library()

register.filter("childs_language", languages.of_child)
register.filter("familys_language", languages.of_family)
register.simple_tag(get_language, name="lang")


@register.filter
def sheet_language(request: HttpRequest, classroom: Classroom | None = None) -> str:
    """Of a sheet with no child's name on it: the one picked from `{% sheet_languages %}`, or else the class's."""
    if (asked := request.GET.get("language", "")) in languages.CODES:
        return asked
    return classroom.language if classroom else ""


@register.inclusion_tag("classrooms/parts/sheet_languages.html", takes_context=True)
def sheet_languages(context: template.Context, classroom: Classroom | None = None) -> dict[str, object]:
    shown = sheet_language(context["request"], classroom) or get_language()
    return {"query": context["request"].GET, "languages": settings.LANGUAGES, "shown": shown}
