from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from classrooms.models import Classroom, LogEntry, Student, Teacher
from classrooms.retention import LONGEST_MONTHS, SHORTEST_MONTHS


class RetentionForm(forms.Form):
    retention_months = forms.IntegerField(
        label=_("Months to keep"),
        help_text=_("Counted from when a class is archived, or a child leaves. Empty keeps everything."),
        min_value=SHORTEST_MONTHS,
        max_value=LONGEST_MONTHS,
        required=False,
    )


class NoticeForm(forms.Form):
    name = forms.CharField(label=_("The school's name"), max_length=120, required=False)
    privacy_contact = forms.CharField(
        label=_("Whom families should ask"),
        help_text=_("Such as the office's email address. Anyone can read it."),
        max_length=200,
        required=False,
    )


class LogFilter(forms.Form):
    action = forms.ChoiceField(label=_("What"), choices=[("", _("Anything")), *LogEntry.Action.choices], required=False)
    teacher_id = forms.TypedChoiceField(label=_("Who"), coerce=int, empty_value=None, required=False)
    class_id = forms.TypedChoiceField(label=_("Class"), coerce=int, empty_value=None, required=False)
    # Any number, so that an erased child's entries can be found too.
    student_id = forms.IntegerField(
        label=_("Child"), min_value=1, max_value=10**18, required=False, widget=forms.HiddenInput
    )

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        teachers = Teacher.objects.real().order_by("name").values_list("pk", "name")
        classes = Classroom.objects.order_by("name", "-pk").values_list("pk", "name")
        self.fields["teacher_id"].choices = [("", _("Anyone")), *teachers]  # type: ignore[attr-defined]
        self.fields["class_id"].choices = [("", _("Any class")), *classes]  # type: ignore[attr-defined]
        if self.is_valid() and (class_id := self.cleaned_data["class_id"]):
            children = Student.objects.filter(enrolments__classroom=class_id).distinct().order_by("given", "family")
            choices = [("", _("Any child")), *((each.pk, each.full_name) for each in children)]
            self.fields["student_id"].widget = forms.Select(choices=choices)
