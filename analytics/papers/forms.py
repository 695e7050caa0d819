from collections.abc import Sequence
from typing import Any, cast

from django import forms
from django.utils.translation import gettext_lazy as _

from analytics.papers.worksheets import Proposal
from classrooms.models import Classroom, Student
from games.grades import grade_label
from games.lessons.papers import GRADES


def day_field() -> forms.DateField:
    return forms.DateField(label=_("The day it was done"), widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))


class CheckUpForm(forms.Form):
    grade = forms.TypedChoiceField(label=_("Grade"), coerce=int, choices=[(each, each) for each in GRADES], initial=4)
    key = forms.CharField(max_length=32, required=False, widget=forms.HiddenInput)

    def word_for(self, classroom: Classroom) -> None:
        field = cast(forms.ChoiceField, self.fields["grade"])
        field.label, field.choices = grade_label(classroom), [(each, classroom.grade_name(each)) for each in GRADES]


class DayForm(forms.Form):
    done_on = day_field()


class MatchesForm(forms.Form):
    title = forms.CharField(label=_("What to call it"), max_length=120, required=False)
    done_on = day_field()

    def __init__(self, data: Any, *, proposals: Sequence[Proposal], students: Sequence[Student], **more: Any) -> None:
        super().__init__(data, **more)
        self.proposals, self.students = proposals, {each.pk: each for each in students}
        choices = [("", _("Nobody: don't save")), *((each.pk, each.full_name) for each in students)]
        for place, each in enumerate(proposals):
            self.fields[f"child-{place}"] = forms.TypedChoiceField(
                label=each.name, coerce=int, choices=choices, required=False, initial=each.student and each.student.pk
            )

    @property
    def rows(self) -> list[tuple[Proposal, forms.BoundField]]:
        return [(each, self[f"child-{place}"]) for place, each in enumerate(self.proposals)]

    @property
    def matches(self) -> dict[str, Student]:
        chosen = ((each.name, self.cleaned_data[field.name]) for each, field in self.rows)
        return {name: self.students[pk] for name, pk in chosen if pk}
