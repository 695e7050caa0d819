from django import template

from classrooms import school
from classrooms.models import Teacher
from classrooms.school_accounts import provider

register = template.Library()


@register.filter
def sees_the_school(user: object) -> bool:
    return isinstance(user, Teacher) and user.reads_every_report and not school.is_lone_teacher()


@register.simple_tag
def teachers_use_school_accounts() -> bool:
    return provider.is_on()


@register.simple_tag
def students_use_school_accounts() -> bool:
    return provider.is_on_for_students()
