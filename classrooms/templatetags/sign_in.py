"""What cards and the projector draw."""

from typing import Any

import segno
from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from classrooms.models import Student
from classrooms.pictures import PICTURES

register = template.Library()


@register.inclusion_tag("classrooms/parts/password.html")
def picture_password(student: Student) -> dict[str, Any]:
    return {"pictures": [(slug, PICTURES[slug]) for slug in student.pictures.split()]}


@register.simple_tag
def qr_code(address: str, label: str) -> SafeString:
    # Trying all eight masks takes eight times as long, and any of them scans.
    image = segno.make_qr(address, error="m", mask=2).svg_data_uri(light="#fff", omitsize=True)
    return format_html('<img class="qr" src="{}" alt="{}">', image, label)


@register.filter
def as_typed(address: str) -> str:
    return address.removeprefix("http://").removeprefix("https://")
