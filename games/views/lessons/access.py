"""The look-ups that the teacher's pages start with."""

from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from classrooms.access import TeacherRequest, enter
from classrooms.models import Classroom, Student, Teacher
from classrooms.prepared import prepared
from games.models import Assignment

# On the device rather than the account: it is the projector that must not show names.
HIDE_NAMES = "hide_names"


def session_or_404(request: TeacherRequest, assignment_id: int) -> Assignment:
    """One of the teacher's sessions. Dates on the page then follow its class's time zone."""
    teacher = request.teacher
    for assignment in _readable(assignment_id, teacher.pk, role=teacher.role) if teacher.is_active else ():
        enter(request, assignment.classroom)
        return assignment
    raise Http404


@prepared
def _readable(assignment_id: int, teacher_id: int, *, role: str) -> QuerySet[Assignment]:
    classes = Classroom.objects.readable_by(Teacher(pk=teacher_id, role=role))
    return Assignment.objects.filter(pk=assignment_id, classroom__in=classes, is_trial=False).select_related(
        "classroom"
    )


def child_or_404(assignment: Assignment, student_id: int) -> Student:
    return get_object_or_404(Student.objects.in_class(assignment.classroom_id), pk=student_id)


def hides_names(request: TeacherRequest) -> bool:
    return request.COOKIES.get(HIDE_NAMES) == "1"
