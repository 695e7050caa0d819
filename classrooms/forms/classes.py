from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from classrooms import classes, students
from classrooms.forms.languages import language_choice
from classrooms.forms.ticks import TicksField
from classrooms.models import Classroom, Student, Teacher
from classrooms.models.classroom import GRADES, Curriculum
from classrooms.names import Name


def _grade_name(grade: int) -> str:
    """With its ages, since other countries number their years differently."""
    return _("Grade %(grade)d (ages %(low)d to %(high)d)") % {"grade": grade, "low": grade + 5, "high": grade + 6}


class ClassForm(forms.Form):
    name = forms.CharField(label=_("Class name"), max_length=80, widget=forms.TextInput({"autocomplete": "off"}))
    grade = forms.TypedChoiceField(
        label=_("Grade (optional)"),
        choices=lambda: [("", "–"), *((grade, _grade_name(grade)) for grade in GRADES)],
        coerce=int,
        empty_value=None,
        required=False,
    )
    curriculum = forms.ChoiceField(
        label=_("Curriculum"),
        help_text=_("Plans and reports cite its standards. England's Year 4 is grade 3."),
        choices=Curriculum.choices,
        required=False,
    )
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        help_text=_("Due dates and the end of the day follow it."),
        choices=lambda: [(zone, zone.replace("_", " ")) for zone in classes.time_zones()],
        initial="UTC",
    )

    def clean_curriculum(self) -> str:
        return str(self.cleaned_data["curriculum"] or self.initial.get("curriculum", Curriculum.COMMON_CORE))


class ClassSettingsForm(ClassForm):
    language = language_choice(
        _("The children's language"),
        unset=_("Each device's own"),
        help_text=_("For their screens, cards and sheets. You can give one child another, on their page."),
    )


class StudentForm(forms.Form):
    given = forms.CharField(label=_("Given name"), max_length=students.LONGEST_NAME)
    family = forms.CharField(label=_("Family name"), max_length=students.LONGEST_NAME, required=False)
    school_id = forms.CharField(label=_("School's id"), max_length=students.LONGEST_ID, required=False)

    @property
    def name(self) -> Name:
        return Name(self.cleaned_data["given"], self.cleaned_data["family"], self.cleaned_data["school_id"])


class ClassChoice(forms.ModelChoiceField):
    def label_from_instance(self, obj: Classroom) -> str:
        return obj.name


def open_classes(teacher: Teacher) -> QuerySet[Classroom]:
    return Classroom.objects.taught_by(teacher).filter(archived_at=None, is_sample=False).order_by("name")


class MoveForm(forms.Form):
    to = ClassChoice(None, label=_("Class"), empty_label=None)

    def __init__(self, *args: Any, classes: QuerySet[Classroom]) -> None:
        super().__init__(*args)
        self.fields["to"].queryset = classes  # type: ignore[attr-defined]


class MoveOnForm(MoveForm):
    students = TicksField(label=_("Who is moving"), attrs={"class": "name-list"})
    to = ClassChoice(
        None, label=pgettext_lazy("move students to a class", "To"), required=False, empty_label=_("A new class")
    )
    name = forms.CharField(label=_("The new class's name"), max_length=80, required=False)
    archive = forms.BooleanField(label=_("Archive this class afterwards"), required=False)
    field_order = ["students", "to", "name"]

    def __init__(self, *args: Any, classes: QuerySet[Classroom], everyone: list[Student]) -> None:
        super().__init__(*args, classes=classes)
        self.fields["students"].choices = [(each.pk, each.full_name) for each in everyone]  # type: ignore[attr-defined]
        self.initial["students"] = [each.pk for each in everyone]

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if not (name or self.cleaned_data.get("to")):
            raise ValidationError(_("Name the new class, or choose one that you have."))
        return name
