"""The look-ups that the teacher's pages start with."""

from django.shortcuts import get_object_or_404

from classrooms.access import TeacherRequest, enter
from classrooms.models import Classroom, Student
from games.models import Assignment

# On the device rather than the account: it is the projector that must not show names.
HIDE_NAMES = "hide_names"


def session_or_404(request: TeacherRequest, assignment_id: int) -> Assignment:
    """One of the teacher's sessions. Dates on the page then follow its class's time zone."""
    sessions = Assignment.objects.filter(classroom__in=Classroom.objects.readable_by(request.teacher), is_trial=False)
    assignment = get_object_or_404(sessions.select_related("classroom"), pk=assignment_id)
    enter(request, assignment.classroom)
    return assignment


def child_or_404(assignment: Assignment, student_id: int) -> Student:
    return get_object_or_404(Student.objects.in_class(assignment.classroom_id), pk=student_id)


def hides_names(request: TeacherRequest) -> bool:
    return request.COOKIES.get(HIDE_NAMES) == "1"
