"""Pages for paper: a reteach with its four problems, and a page for each child's family."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from analytics.diagnosis.patterns import PATTERNS
from analytics.diagnosis.practice import PRACTICE
from analytics.reports import family
from analytics.reports.period import is_behind, is_long, register
from analytics.reports.profile import profiles
from analytics.views.access import PeriodForm, back_to_the_form, enrolment_or_404
from classrooms import jobs
from classrooms.access import TeacherRequest, class_or_404, reader_required


@reader_required
def reteach(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    patterns = [each for each in PATTERNS.values() if each.id in request.GET.getlist("pattern")]
    if not patterns:
        messages.error(request, _("That isn't one of the patterns."))
        return redirect("analytics:class-report", classroom.pk)
    form = PeriodForm(request, classroom)
    if not form.is_valid():
        return back_to_the_form(request, classroom)
    everyone = profiles(classroom, register(classroom), form.period)
    sheets = [
        (pattern, PRACTICE[pattern.id], [each.student for each in everyone if each.shows(pattern)])
        for pattern in patterns
    ]
    return render(request, "analytics/reteach.html", {"classroom": classroom, "sheets": sheets, "query": form.query})


@reader_required
def parent_pages(request: TeacherRequest, classroom_id: int, student_id: int | None = None) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    enrolments = register(classroom) if student_id is None else [enrolment_or_404(classroom, student_id)]
    form = PeriodForm(request, classroom)
    if not form.is_valid():
        return back_to_the_form(request, classroom)
    if is_long(classroom, form.period, enrolments):
        jobs.set_aside(_("Making the pages for parents"))
    context = {
        "classroom": classroom,
        "query": form.query,
        "is_behind": is_behind(classroom),
        "own_classes": (),  # paper has no links
        "pages": family.parent_pages(classroom=classroom, enrolments=enrolments, period=form.period),
    }
    return render(request, "analytics/parents.html", context)
