"""The gradebook, a level set by hand, and the page of growth."""

from collections.abc import Sequence

from django import forms
from django.contrib import messages
from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.template.defaultfilters import date
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from django.views.decorators.http import require_http_methods

from analytics import hand_set_levels
from analytics.models.judgement import LONGEST_REASON
from analytics.reports.grades import tables
from analytics.reports.grades.gradebook import Gradebook, gradebook, rows_of, usual_grade
from analytics.reports.grades.growth import DAYS_MEASURED, growth
from analytics.reports.grades.levels import grades_of
from analytics.reports.grades.sittings import Sitting, sittings_of
from analytics.reports.period import is_behind
from analytics.reports.profile import LEVEL_NAMES
from analytics.spreadsheets import as_csv, as_xlsx
from analytics.views.access import day_field, enrolment_or_404
from analytics.views.downloads import CSV, XLSX, attachment
from classrooms.access import TeacherRequest, class_or_404, reader_required, teacher_required
from classrooms.models import Classroom
from games.rules.refusal import Refusal
from games.rules.standards import standards_of_grade

MOST_PATTERNS = 6


@reader_required
def book(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    context = {
        "classroom": classroom,
        "book": _gradebook(request, classroom),
        "grades": [(each, classroom.grade_name(each)) for each in grades_of(classroom.curriculum)],
        "levels": reversed(LEVEL_NAMES.items()),
    }
    return render(request, "analytics/grades/gradebook.html", context)


@reader_required
def book_csv(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    return attachment(classroom.name, "gradebook.csv", CSV, as_csv(tables.levels_table(_gradebook(request, classroom))))


@reader_required
def book_xlsx(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    made = _gradebook(request, classroom)
    sheets = {_("Gradebook"): tables.levels_table(made), _("Class totals"): tables.totals_table(made)}
    # Reasons are like notes: for the class's own teachers.
    if not request.is_visiting:
        sheets[_("Set by the teacher")] = tables.hand_set_table(made)
    return attachment(classroom.name, "gradebook.xlsx", XLSX, as_xlsx(sheets))


def _gradebook(request: TeacherRequest, classroom: Classroom) -> Gradebook:
    grades = {"": None} | {str(each): each for each in grades_of(classroom.curriculum)}
    if (asked := request.GET.get("grade", "")) not in grades:
        raise Http404(_("This class's curriculum has no fraction standards for that grade."))
    return gradebook(classroom=classroom, grade=grades[asked])


@require_http_methods(["GET", "POST"])
@teacher_required
def set_level(request: TeacherRequest, classroom_id: int, student_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    enrolment = enrolment_or_404(classroom, student_id)
    code = request.GET.get("standard") or standards_of_grade(classroom.curriculum, usual_grade(classroom))[0].code
    try:
        standard = hand_set_levels.standard_of(classroom, code)
    except Refusal as refusal:
        raise Http404(refusal.explain(_)) from None
    student, errors = enrolment.student, {}
    query, row = {"grade": standard.grade}, f"student-{student.pk}"
    back = reverse("analytics:gradebook", args=[classroom.pk], query=query, fragment=row)
    if request.method == "POST":
        try:
            if "clear" in request.POST:
                hand_set_levels.clear_level(classroom=classroom, student=student, code=code)
                done = _("%(name)s's level in %(code)s comes from their answers again.")
            else:
                said = {name: request.POST.get(name, "") for name in ("level", "reason")}
                hand_set_levels.set_level(
                    classroom=classroom, student=student, author=request.teacher, code=code, **said
                )
                done = _("%(name)s's level in %(code)s is set, and marked as the teacher's.")
        except Refusal as refusal:
            errors[refusal.details["field"]] = refusal.explain(_)
        else:
            messages.success(request, done % {"name": student.full_name, "code": code})
            return redirect(back)
    (cell,) = rows_of(classroom, [enrolment], [standard])[0].cells
    context = {
        "classroom": classroom,
        "student": student,
        "cell": cell,
        "said": request.POST or cell.by_hand,
        "errors": errors,
        "levels": reversed(LEVEL_NAMES.items()),
        "longest": LONGEST_REASON,
        "back": back,
    }
    return render(request, "analytics/grades/set_level.html", context)


class GrowthForm(forms.Form):
    before_id = forms.TypedChoiceField(label=gettext_lazy("From"), coerce=int, empty_value=None, required=False)
    after_id = forms.TypedChoiceField(label=gettext_lazy("To"), coerce=int, empty_value=None, required=False)
    since = day_field(gettext_lazy("From"))
    until = day_field(gettext_lazy("To"))

    def __init__(self, asked: QueryDict, classroom: Classroom, sittings: Sequence[Sitting]) -> None:
        super().__init__(asked)
        choices = [(each.id, _sitting_name(classroom, each)) for each in sittings]
        for name in ("before_id", "after_id"):
            self.fields[name].choices = choices  # type: ignore[attr-defined]
            self.fields[name].error_messages["invalid_choice"] = _("This class has no such check-up.")


def _sitting_name(classroom: Classroom, sitting: Sitting) -> str:
    count = len(sitting.children)
    children = ngettext("%(count)s child", "%(count)s children", count) % {"count": count}
    day = date(timezone.localtime(sitting.began), "BRIEF_DATE_FORMAT")
    return f"{day} · {classroom.grade_name(sitting.grade)} · {children}"


@reader_required
def growth_page(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    behind, sittings = is_behind(classroom), sittings_of([classroom])[classroom.pk]
    form, found = GrowthForm(request.GET.copy(), classroom, sittings), None
    if form.is_valid():
        try:
            found = growth(classroom=classroom, sittings=sittings, **form.cleaned_data)
        except Refusal as refusal:
            form.add_error(str(refusal.details["field"]), refusal.explain(_))
    if shown := (found and found.check_ups) or sittings:
        form.data = {"before_id": shown[0].id, "after_id": shown[-1].id} | request.GET.dict()
    context = {
        "classroom": classroom,
        "form": form,
        "sittings": sittings,
        "growth": found,
        "grade_name": found and classroom.grade_name(found.grade),
        "has_names": request.GET.get("names") != "no",
        "is_behind": behind,
        "days": DAYS_MEASURED,
        "patterns": found.comparison.patterns[:MOST_PATTERNS] if found else (),
        "more_patterns": found.comparison.patterns[MOST_PATTERNS:] if found else (),
    }
    return render(request, "analytics/grades/growth.html", context)
