"""What every report page starts with: whose it is, and for which period."""

from datetime import date
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from analytics.reports.period import ALL_TIME, Period, enrolments_in, in_register_order, reported_sessions
from analytics.templatetags.reports import session_name
from classrooms.access import TeacherRequest
from classrooms.models import Classroom, Enrolment

YEARS = range(2000, 3000)


def _check_year(day: date) -> None:
    if day.year not in YEARS:
        raise forms.ValidationError(_("Check the year."))


def day_field(label: Any) -> forms.DateField:
    widget = forms.DateInput({"type": "date"}, "%Y-%m-%d")
    return forms.DateField(label=label, required=False, widget=widget, validators=[_check_year])


class PeriodForm(forms.Form):
    session = forms.TypedChoiceField(
        label=_("Session"),
        coerce=int,
        empty_value=None,
        required=False,
        error_messages={"invalid_choice": _("This class has no such session.")},
    )
    first_day = day_field(_("From"))
    last_day = day_field(_("To"))

    def __init__(self, request: TeacherRequest, classroom: Classroom) -> None:
        super().__init__(request.GET)
        self.sessions = {each.pk: each for each in reported_sessions(classroom)}
        started = [(pk, session_name(each)) for pk, each in self.sessions.items() if each.started_at]
        self.fields["session"].choices = [("", _("All sessions")), *started]  # type: ignore[attr-defined]

    def clean(self) -> None:
        first, last = self.cleaned_data.get("first_day"), self.cleaned_data.get("last_day")
        if first and last and last < first:
            self.add_error("last_day", _("The last day is before the first."))

    @property
    def period(self) -> Period:
        """All time, if what was asked for can't be read."""
        if not self.is_valid():
            return ALL_TIME
        asked = self.cleaned_data
        return Period(self.sessions.get(asked["session"]), asked["first_day"], asked["last_day"])

    @property
    def query(self) -> str:
        """For links that keep the period."""
        asked = {name: value for name, value in self.cleaned_data.items() if value} if self.is_valid() else {}
        return f"?{urlencode(asked)}" if asked else ""


def enrolment_or_404(classroom: Classroom, student_id: int) -> Enrolment:
    """A child who has left still has a report, up to the day they left."""
    found = in_register_order(enrolments_in(classroom).filter(student__pk=student_id))
    if not found:
        raise Http404(_("This class has no such student."))
    return found[0]


def own_classes(request: TeacherRequest) -> set[int]:
    """A child's earlier answers may be from another teacher's games, which can't be opened."""
    return set(Classroom.objects.readable_by(request.teacher).values_list("pk", flat=True))


def back_to_the_form(request: TeacherRequest, classroom: Classroom) -> HttpResponse:
    """A file or a printout is never made for another period than was asked for. The report says what is wrong."""
    return redirect(reverse("analytics:class-report", args=[classroom.pk], query=request.GET))
