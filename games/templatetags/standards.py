"""`{% load standards %}`: the grades and standards that skills and games serve, in a class's own curriculum."""

from django import template

from classrooms.models import Classroom
from games import grades
from games.rules.standards import standards_for

register = template.Library()

register.simple_tag(grades.game_in_words, name="game_grades")


@register.simple_tag
def standards_of(skill: str, classroom: Classroom) -> str:
    return ", ".join(each.code for each in standards_for(skill, classroom.curriculum))


@register.filter
def grade_name(classroom: Classroom, grade: int) -> str:
    return classroom.grade_name(grade)
