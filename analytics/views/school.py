"""The school's report, and its downloads."""

from collections.abc import Callable

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from analytics.reports.export import Table
from analytics.reports.grades import tables
from analytics.reports.grades.school import DAYS_OF_USE, SchoolReport, school_report
from analytics.spreadsheets import as_csv, as_xlsx
from analytics.views.downloads import CSV, XLSX, attachment
from classrooms.access import TeacherRequest, View, school_reader_required


@school_reader_required
def report(request: TeacherRequest) -> HttpResponse:
    context = {"report": school_report(reader=request.teacher), "days": DAYS_OF_USE}
    return render(request, "analytics/grades/school.html", context)


@school_reader_required
def workbook(request: TeacherRequest) -> HttpResponse:
    made = school_report(reader=request.teacher)
    sheets = {
        _("Use and growth"): tables.classes_table(made),
        _("Standards"): tables.standards_table(made),
        _("Patterns"): tables.patterns_table(made),
    }
    return attachment(_("School"), "report.xlsx", XLSX, as_xlsx(sheets))


def _csv(ending: str, table: Callable[[SchoolReport], Table]) -> View:
    @school_reader_required
    def view(request: TeacherRequest) -> HttpResponse:
        return attachment(_("School"), ending, CSV, as_csv(table(school_report(reader=request.teacher))))

    return view


classes_csv = _csv("classes.csv", tables.classes_table)
standards_csv = _csv("standards.csv", tables.standards_table)
patterns_csv = _csv("patterns.csv", tables.patterns_table)
