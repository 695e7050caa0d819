"""One child's report."""

from django.http import HttpResponse
from django.shortcuts import render

from analytics import growth_chart, short_checks
from analytics.reports.student import student_report
from analytics.views.access import PeriodForm, enrolment_or_404, own_classes
from classrooms.access import TeacherRequest, class_or_404, reader_required
from classrooms.models import Classroom, Enrolment, Student


@reader_required
def report(request: TeacherRequest, classroom_id: int, student_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    return page(request, classroom, enrolment_or_404(classroom, student_id))


def page(request: TeacherRequest, classroom: Classroom, enrolment: Enrolment, **more: str) -> HttpResponse:
    form = PeriodForm(request, classroom)
    said = student_report(classroom=classroom, enrolment=enrolment, period=form.period)
    charts = growth_chart.charts(said.growth)
    waiting = {pattern for pattern, who in short_checks.still_to_take(classroom) if who == enrolment.student_id}
    context = {
        "classroom": classroom,
        "enrolment": enrolment,
        "student": enrolment.student,
        "form": form,
        "query": form.query,
        "report": said,
        "profile": said.profile,
        "levels": [(each, said.grounds.get(each.skill.id), charts.get(each.skill.id)) for each in said.profile.mastery],
        "suspected": [
            (each, [] if each.finding.patterns[0].id in waiting else [enrolment.student_id]) for each in said.suspected
        ],
        "is_in_care": Student.objects.managed_by(request.teacher).filter(pk=enrolment.student_id).exists(),
        "own_classes": own_classes(request),
    }
    return render(request, "analytics/student.html", context | more)
