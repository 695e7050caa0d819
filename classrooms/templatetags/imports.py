from datetime import timedelta
from typing import Any

from django import template
from django.urls import reverse
from django.utils import timezone

from classrooms.models import Classroom
from classrooms.rosters import undoing

register = template.Library()


@register.inclusion_tag("classrooms/import/undo.html")
def undo_import(classroom: Classroom | None = None, *, hours: int | None = None) -> dict[str, Any]:
    """The offer to undo the last import of a class, or of the school. With `hours`, only while it is that fresh."""
    last = None if classroom and classroom.archived_at else undoing.latest(classroom)
    if last and hours and last.made_at < timezone.now() - timedelta(hours=hours):
        last = None
    action = reverse("classrooms:undo-import", args=[classroom.pk]) if classroom else reverse("school:undo-import")
    return {"last": last, "action": action}
