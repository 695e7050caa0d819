from django import template

from classrooms import school
from classrooms.models import Teacher

register = template.Library()


@register.filter
def sees_the_school(user: object) -> bool:
    return isinstance(user, Teacher) and user.reads_every_report and not school.is_lone_teacher()
