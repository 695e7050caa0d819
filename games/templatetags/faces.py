"""`{% load faces %}`: a child's avatar or a robot's face. A name is always beside it, so it has no words of its own."""

from collections.abc import Sequence
from functools import cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from classrooms import avatars
from classrooms.models import Student

register = template.Library()


@register.simple_tag
def face(faces: Sequence[str], seat: int) -> str:
    """Nothing where a page shows no faces."""
    return _picture(faces[seat]) if faces else ""


@register.simple_tag
def avatar(student: Student) -> SafeString:
    return _picture(avatars.picture(student.avatar))


@cache
def _picture(path: str) -> SafeString:
    return format_html('<img class="portrait" src="{}" alt="">', static(path))
