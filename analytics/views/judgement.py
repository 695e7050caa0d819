"""The buttons with which a teacher overrules a report."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from analytics import judgement
from analytics.reports.period import earlier_sessions, reported_sessions
from analytics.views import student as student_page
from analytics.views.access import enrolment_or_404
from classrooms.access import TeacherRequest, class_or_404, student_or_404, teacher_required
from games.rules.refusal import Refusal


@require_POST
@teacher_required
def dismiss(request: TeacherRequest, classroom_id: int, student_id: int) -> HttpResponse:
    enrolment_or_404(class_or_404(request, classroom_id), student_id)
    # It holds in every class that the child goes on to, so it is for their present teachers to say.
    student, _present_class = student_or_404(request, student_id)
    is_dismissed = "undo" not in request.POST
    try:
        judgement.dismiss(student=student, patterns=request.POST.getlist("pattern"), is_dismissed=is_dismissed)
    except Refusal as refusal:
        messages.error(request, refusal.explain(_))
    else:
        said = _("Dismissed. No report names it for this child.") if is_dismissed else _("It can be named again.")
        messages.success(request, said)
    return redirect("analytics:student-report", classroom_id, student_id)


@require_POST
@teacher_required
def leave_out(request: TeacherRequest, classroom_id: int, student_id: int, assignment_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    enrolment = enrolment_or_404(classroom, student_id)
    student = enrolment.student
    if not (assignment := reported_sessions(classroom).filter(pk=assignment_id).first()):
        # Another class's session is for the child's present teachers to judge.
        student_or_404(request, student_id)
        assignment = get_object_or_404(earlier_sessions(enrolment), pk=assignment_id)
    is_left_out = "undo" not in request.POST
    judgement.leave_out(student=student, assignment=assignment, is_left_out=is_left_out)
    said = _("That session no longer counts for %(name)s.") if is_left_out else _("That session counts for %(name)s.")
    messages.success(request, said % {"name": student.full_name})
    if request.POST.get("from") == "session" and assignment.classroom_id == classroom.pk:
        return redirect("analytics:session-report", assignment.pk)
    return redirect("analytics:student-report", classroom_id, student_id)


@require_POST
@teacher_required
def add_note(request: TeacherRequest, classroom_id: int, student_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    enrolment, text = enrolment_or_404(classroom, student_id), request.POST.get("text", "")
    try:
        judgement.add_note(classroom=classroom, student=enrolment.student, author=request.teacher, text=text)
    except Refusal as refusal:
        return student_page.page(request, classroom, enrolment, note=text, note_error=refusal.explain(_))
    return _to_the_notes(classroom_id, student_id)


@require_POST
@teacher_required
def delete_note(request: TeacherRequest, classroom_id: int, student_id: int, note_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    classroom.notes.filter(student=enrolment_or_404(classroom, student_id).student, pk=note_id).delete()
    return _to_the_notes(classroom_id, student_id)


def _to_the_notes(classroom_id: int, student_id: int) -> HttpResponse:
    return redirect(reverse("analytics:student-report", args=[classroom_id, student_id], fragment="notes"))
