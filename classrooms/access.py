"""Who is asking: the decorators and look-ups that every view starts with."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from django.contrib.auth.views import redirect_to_login
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_GET
from django_htmx.http import HttpResponseClientRedirect

from classrooms import languages, student_session
from classrooms.models import Classroom, Student, Teacher
from classrooms.prepared import prepared
from classrooms.refusals import NotAllowed

View = Callable[..., HttpResponseBase]


class TeacherRequest(HttpRequest):
    teacher: Teacher
    is_for_a_report: bool
    # The page's class isn't one that they teach, so its frame offers nothing that would be refused.
    is_visiting: bool


class StudentRequest(HttpRequest):
    student: Student


def teacher_required(view: View) -> View:
    """The usual guard. A coordinator is refused, so a new page is closed to them until it asks for another guard."""
    return _guard(view, lambda teacher: teacher.can_teach, _("A coordinator reads reports, and changes nothing."))


def reader_required(view: View) -> View:
    """For a report, which administrators and coordinators may read of any class. It takes no POST."""
    return require_GET(_guard(view, is_for_a_report=True))


def school_reader_required(view: View) -> View:
    """For a page about the whole school that changes nothing."""
    refusal = _("This page is for the school's administrators and coordinators.")
    return require_GET(_guard(view, lambda teacher: teacher.reads_every_report, refusal, is_for_a_report=True))


def administrator_required(view: View) -> View:
    return _guard(view, lambda teacher: teacher.is_administrator, _("This page is for the school's administrators."))


def account_required(view: View) -> View:
    """For a page about the account itself, which anyone who has one may change."""
    return _guard(view)


def _guard(
    view: View,
    may: Callable[[Teacher], bool] = lambda teacher: True,
    refusal: object = "",
    *,
    is_for_a_report: bool = False,
) -> View:
    @wraps(view)
    def guarded(request: TeacherRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not request.user.is_authenticated:
            return _to_sign_in(request)
        request.teacher, request.is_for_a_report = request.user, is_for_a_report
        languages.follow(request, request.teacher.language)
        if not may(request.teacher):
            raise NotAllowed(refusal)
        # A view may switch to its class's time zone, and threads are reused.
        with timezone.override(None):
            return view(request, *args, **kwargs)

    return guarded


def _to_sign_in(request: HttpRequest) -> HttpResponseBase:
    """Afterwards the teacher is back at their page: never at a fragment, or at an address that only takes a form."""
    is_fragment = "HX-Request" in request.headers
    if request.method == "GET" and not is_fragment:
        return redirect_to_login(request.get_full_path())
    came_from = request.headers.get("HX-Current-URL") or request.headers.get("Referer", "")
    page = re.sub(r"^https?://[^/]*", "", came_from)
    after = page if request.method == "GET" else reverse("classrooms:carry-on", query={"from": page})
    sign_in = redirect_to_login(after)
    return HttpResponseClientRedirect(sign_in.url) if is_fragment else sign_in


def student_required(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        student = student_session.student_for(request.COOKIES.get(student_session.COOKIE, ""))
        # A page says whose it is, so that one left open by the last child can't act as the next.
        if student is None or request.META.get("HTTP_X_STUDENT", str(student.pk)) != str(student.pk):
            is_script = request.headers.get("Accept") == "application/json"
            return HttpResponse(status=401) if is_script else redirect("classrooms:join")
        cast(StudentRequest, request).student = student
        if chosen := student.language or student.class_language:
            languages.follow(request, chosen)
        with timezone.override(None):
            return view(request, *args, **kwargs)

    return guarded


def class_or_404(request: TeacherRequest, classroom_id: int) -> Classroom:
    """One of the teacher's classes. Dates on the page then follow its time zone."""
    teacher = request.teacher
    for classroom in _readable(classroom_id, teacher.pk, role=teacher.role) if teacher.is_active else ():
        return enter(request, classroom)
    raise Http404


@prepared
def _readable(classroom_id: int, teacher_id: int, *, role: str) -> QuerySet[Classroom]:
    return Classroom.objects.readable_by(Teacher(pk=teacher_id, role=role)).filter(pk=classroom_id)


def enter(request: TeacherRequest, classroom: Classroom) -> Classroom:
    """For a class that was found through `readable_by`: unless this page is a report, they must teach it."""
    _open(request, classroom)
    if request.is_visiting and not request.is_for_a_report:
        raise NotAllowed(_("You can read this class's reports. Its other pages are for its own teachers."))
    return classroom


def student_or_404(request: TeacherRequest, student_id: int) -> tuple[Student, Classroom]:
    """A child in the teacher's care, with their present or last class."""
    student = get_object_or_404(Student.objects.managed_by(request.teacher), pk=student_id)
    classroom = student.enrolments.select_related("classroom").latest_first()[:1].get().classroom
    _open(request, classroom)
    return student, classroom


def _open(request: TeacherRequest, classroom: Classroom) -> None:
    teacher = request.teacher
    is_own = teacher.can_teach and (not teacher.reads_every_report or classroom.owner_id == teacher.pk)
    request.is_visiting = not (is_own or Classroom.objects.taught_by(teacher).filter(pk=classroom.pk).exists())
    timezone.activate(classroom.zone)
