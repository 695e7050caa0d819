from django import template

from classrooms import supports
from classrooms.forms.supports import SupportsForm
from classrooms.models import Student

register = template.Library()


@register.inclusion_tag("classrooms/student/supports.html")
def supports_panel(student: Student) -> dict[str, object]:
    return {"student": student, "form": SupportsForm(initial=supports.of(student))}
