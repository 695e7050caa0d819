"""The look-ups that the teacher's pages start with."""

from django.shortcuts import get_object_or_404
from django.utils import timezone

from classrooms.access import TeacherRequest
from classrooms.models import Student
from games.models import Assignment

# On the device rather than the account: it is the projector that must not show names.
HIDE_NAMES = "hide_names"


def session_or_404(request: TeacherRequest, assignment_id: int) -> Assignment:
    """One of the teacher's sessions. Dates on the page then follow its class's time zone."""
    sessions = Assignment.objects.taught_by(request.teacher).select_related("classroom")
    assignment = get_object_or_404(sessions, pk=assignment_id)
    timezone.activate(assignment.classroom.zone)
    return assignment


def child_or_404(assignment: Assignment, student_id: int) -> Student:
    return get_object_or_404(Student.objects.in_class(assignment.classroom_id), pk=student_id)


def hides_names(request: TeacherRequest) -> bool:
    return request.COOKIES.get(HIDE_NAMES) == "1"
