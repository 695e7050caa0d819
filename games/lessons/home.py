"""A child's page while they are at no table."""

from django.template.loader import render_to_string

from classrooms.models import Student


def render_home(student: Student) -> str:
    return render_to_string("games/lessons/home.html", {"student": student})
