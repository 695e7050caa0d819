"""Who is asking: the decorators and look-ups that every view starts with."""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone

from classrooms import student_session
from classrooms.models import Classroom, Student, Teacher

View = Callable[..., HttpResponseBase]


class TeacherRequest(HttpRequest):
    teacher: Teacher


class StudentRequest(HttpRequest):
    student: Student


def teacher_required(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        cast(TeacherRequest, request).teacher = cast(Teacher, request.user)
        # A view may switch to its class's time zone, and threads are reused.
        with timezone.override(None):
            return view(request, *args, **kwargs)

    return login_required(guarded)


def student_required(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        student = student_session.student_for(request.COOKIES.get(student_session.COOKIE, ""))
        if student is None:
            is_script = request.headers.get("Accept") == "application/json"
            return HttpResponse(status=401) if is_script else redirect("classrooms:join")
        cast(StudentRequest, request).student = student
        with timezone.override(None):
            return view(request, *args, **kwargs)

    return guarded


def class_or_404(request: TeacherRequest, classroom_id: int) -> Classroom:
    """One of the teacher's classes. Dates on the page then follow its time zone."""
    classroom = get_object_or_404(Classroom.objects.taught_by(request.teacher), pk=classroom_id)
    timezone.activate(classroom.zone)
    return classroom


def student_or_404(request: TeacherRequest, student_id: int) -> tuple[Student, Classroom]:
    """A child in the teacher's care, with their present or last class."""
    student = get_object_or_404(Student.objects.in_care_of(request.teacher), pk=student_id)
    return student, class_or_404(request, student.enrolments.latest_first()[0].classroom_id)
