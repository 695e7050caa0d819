"""The class report as files for a spreadsheet."""

from collections.abc import Callable

from django.http import HttpResponse
from django.utils import timezone, translation
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _

from analytics.reports.export import answers_table, students_table
from analytics.reports.period import Period, is_long
from analytics.spreadsheets import as_csv, as_xlsx
from analytics.views.access import PeriodForm, back_to_the_form
from classrooms import jobs
from classrooms.access import TeacherRequest, View, class_or_404, reader_required
from classrooms.models import Classroom

CSV = "text/csv; charset=utf-8"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def attachment(whose: str, ending: str, content_type: str, content: bytes) -> HttpResponse:
    name = f"{slugify(whose, allow_unicode=True) or 'class'}-{timezone.localdate()}-{ending}"
    return HttpResponse(content, content_type, headers={"Content-Disposition": content_disposition_header(True, name)})


def _download(
    ending: str, content_type: str, write: Callable[[Classroom, Period], bytes], *, has_answers: bool = True
) -> View:
    @reader_required
    def view(request: TeacherRequest, classroom_id: int) -> HttpResponse:
        classroom = class_or_404(request, classroom_id)
        form = PeriodForm(request, classroom)
        if not form.is_valid():
            return back_to_the_form(request, classroom)
        if (has_answers or form.period) and is_long(classroom, form.period):
            jobs.set_aside(_("Making %(file)s for %(name)s") % {"file": ending, "name": classroom.name})
        with translation.override(None):  # so that a formula or a script works whoever downloaded it
            content = write(classroom, form.period)
        return attachment(classroom.name, ending, content_type, content)

    return view


def _both_sheets(classroom: Classroom, period: Period) -> bytes:
    return as_xlsx({_("Students"): students_table(classroom, period), _("Answers"): answers_table(classroom, period)})


students_csv = _download(
    "students.csv", CSV, lambda classroom, period: as_csv(students_table(classroom, period)), has_answers=False
)
answers_csv = _download("answers.csv", CSV, lambda classroom, period: as_csv(answers_table(classroom, period)))
workbook = _download("report.xlsx", XLSX, _both_sheets)
