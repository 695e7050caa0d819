"""`{% load path %}`: the path's part of a child's home page and end screen, and its stars."""

from typing import Any

from django import template

from classrooms.models import Student
from games import catalogue, path
from games.models import PathGame
from games.path import moving

register = template.Library()


@register.simple_tag
def open_journey(student: Student) -> path.Journey | None:
    """None while the child can't play their path."""
    return None if path.why_shut(student) else path.journey_of(student.pk)


@register.filter
def is_path_game(match_id: int) -> bool:
    return PathGame.objects.filter(pk=match_id).exists()


@register.inclusion_tag("games/path/stars.html")
def stars(count: int) -> dict[str, Any]:
    return {"count": count, "won": [each < count for each in range(moving.MOST_STARS)]}


@register.filter
def game_title(slug: str) -> str:
    return str(catalogue.kit(slug).title)
