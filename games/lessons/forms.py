"""The teacher's forms. They read what was typed; the services decide whether it can be done."""

import secrets
from collections.abc import Mapping
from datetime import date, datetime
from typing import Any, cast

from django import forms
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classrooms import days
from classrooms.forms.ticks import TicksField
from classrooms.models import Classroom, Student, Teacher
from classrooms.students import register
from games import catalogue, grades
from games.lessons import participants, planning
from games.models import Assignment
from games.rules.game import Strength
from games.rules.refusal import Refusal

# Wide enough for any school year, and far from the ends of the calendar, where time zones overflow.
YEARS = range(2000, 2200)


class DayField(forms.DateField):
    widget = forms.DateInput(attrs={"type": "date"}, format="%Y-%m-%d")

    def validate(self, value: date | None) -> None:
        super().validate(value)
        if value and value.year not in YEARS:
            raise forms.ValidationError(_("Check the year."))


class ActivityForm(forms.Form):
    """A game with its own options, which is all that the next activity of a lesson needs."""

    # The services' names for what this form calls otherwise.
    FIELD_NAMES = {"opens_at": "opens_on", "due_at": "due_on"}

    game = forms.ChoiceField(label=_("Game"), widget=forms.RadioSelect)
    # Whose options were on the page: the game may have been changed faster than they could follow.
    options_for = forms.CharField(widget=forms.HiddenInput, required=False)
    table_size = forms.TypedChoiceField(label=_("Players at a table"), coerce=int)
    ends_at = forms.TimeField(
        label=_("Finish at"), required=False, widget=forms.TimeInput(attrs={"type": "time"}, format="%H:%M")
    )
    computer_strength = forms.ChoiceField(
        label=_("Computer players are"),
        initial=Strength.GENTLE.value,
        choices=[
            (Strength.GENTLE.value, _("Gentle")),
            (Strength.STEADY.value, _("Steady")),
            (Strength.SHARP.value, _("Sharp")),
        ],
    )
    patience = forms.IntegerField(
        label=_("Seconds before a slow child is offered help"),
        help_text=_("Counted from when the others finish. As long again, and the round moves on with no penalty."),
        initial=30,
        min_value=planning.PATIENCE[0],
        max_value=planning.PATIENCE[-1],
    )

    def __init__(
        self, data: QueryDict | None, *, classroom: Classroom, teacher: Teacher, initial: Mapping[str, Any]
    ) -> None:
        kits = catalogue.kits()
        self.classroom = classroom
        self.kit = kit = kits.get(str((data or initial).get("game"))) or next(iter(kits.values()))
        is_stored_game = initial.get("game") == kit.slug
        size = (is_stored_game and initial.get("table_size")) or kit.table_size
        given = initial.get("options", {}) if is_stored_game else kit.form.opening({})
        options = kit.full_options(
            grades.usual_options(kit.slug, classroom.grade) | kit.form.for_class(classroom) | given
        )
        has_options = data is not None and data.get("options_for") == kit.slug
        if data is not None and not has_options:
            data = data.copy()
            data["options_for"], data["table_size"] = kit.slug, str(size)
        super().__init__(data, initial={**initial, "game": kit.slug, "options_for": kit.slug, "table_size": size})
        self.game_form = kit.form(data if has_options else None, prefix="option", initial=options, teacher=teacher)
        self.game_form.word_for(classroom)
        self._name_standards()
        self.choices("game", [(each.slug, each.title) for each in kits.values()])
        self.choices("table_size", [(each, str(each)) for each in kit.rules.sizes])

    def _name_standards(self) -> None:
        """Each level says what grade and standards it serves."""
        option, levels = grades.LEVELS.get(self.kit.slug, ("", {}))
        if isinstance(field := self.game_form.fields.get(option), forms.ChoiceField):
            field.choices = [
                (value, f"{label} ({grades.in_words([levels[value]], self.classroom)})" if value in levels else label)
                for value, label in cast(list[Any], field.choices)
            ]

    def choices(self, name: str, choices: list[Any]) -> None:
        cast(forms.ChoiceField, self.fields[name]).choices = choices

    def is_valid(self) -> bool:
        return super().is_valid() and not self.game_form.errors

    def games_offered(self) -> list[tuple[Any, catalogue.Kit]]:
        return list(zip(self["game"].subwidgets, catalogue.kits().values(), strict=True))

    def is_played_alone(self) -> bool:
        """Then there are no tables to make, no computer players, and nobody to keep waiting."""
        return max(self.kit.rules.sizes) == 1

    def main_options(self) -> list[forms.BoundField]:
        return [self.game_form[name] for name in self.game_form.main_fields]

    def more_options(self) -> list[forms.BoundField]:
        return [each for each in self.game_form if each.name not in self.game_form.main_fields]

    def has_folded_errors(self) -> bool:
        return any(each.errors for each in (*self.more_options(), self["patience"], self["computer_strength"]))

    def options(self) -> dict[str, Any]:
        return self.game_form.options() if self.game_form.is_bound else dict(self.game_form.initial)

    def estimate(self) -> dict[str, Any]:
        """The minutes that a game should take with the options so far, or why it can't be played."""
        if self.game_form.errors or self["table_size"].errors:
            return {}
        try:
            size = int(self["table_size"].value())
            return {"minutes": planning.expected_minutes(game=self.kit.slug, options=self.options(), table_size=size)}
        except Refusal as refusal:
            return {"problem": refusal.explain(gettext)}

    def arguments(self) -> dict[str, Any]:
        """For the services."""
        chosen = {name: self.cleaned_data[name] for name in ("game", "table_size", "computer_strength", "patience")}
        zone, ends_at = self.classroom.zone, self.cleaned_data.get("ends_at")
        today = timezone.localdate(timezone=zone)
        return chosen | {"options": self.options(), "ends_at": ends_at and datetime.combine(today, ends_at, zone)}

    def refuse(self, refusal: Refusal) -> None:
        name = str(refusal.details.get("field"))
        name = self.FIELD_NAMES.get(name, name)
        self.add_error(name if name in self.fields else None, refusal.explain(gettext))


class SessionForm(ActivityForm):
    LIVE_FIELDS, PRACTICE_FIELDS = ("seating", "ends_at"), ("opens_on", "due_on", "games")

    key = forms.RegexField(r"\A[0-9a-f]{32}\Z", widget=forms.HiddenInput, initial=lambda: secrets.token_hex(16))
    kind = forms.ChoiceField(
        label=_("When"),
        widget=forms.RadioSelect,
        initial=Assignment.Kind.LIVE.value,
        choices=[
            (Assignment.Kind.LIVE.value, _("Live lesson: together, in class")),
            (Assignment.Kind.PRACTICE.value, _("Practice: any time, each child alone")),
        ],
    )
    who = forms.ChoiceField(
        label=_("Who plays"),
        widget=forms.RadioSelect,
        initial="class",
        choices=[
            ("class", _("The whole class")),
            ("some", _("A group, or one child")),
            ("turns", _("Too few devices: part of the class, then swap")),
            ("share", _("Too few devices: two or three share each (everyone, or those you tick)")),
        ],
    )
    students = TicksField(label=_("Children"), required=False)
    seating = forms.ChoiceField(
        label=_("Make the tables"), initial=Assignment.Seating.RANDOM.value, choices=Assignment.Seating.choices
    )
    opens_on = DayField(label=_("Opens on"), required=False, help_text=_("Empty for straight away."))
    due_on = DayField(label=_("Due by the end of"), required=False, help_text=_("Empty to leave it open."))
    games = forms.IntegerField(
        label=_("Games to play"), initial=1, min_value=planning.GAMES[0], max_value=planning.GAMES[-1]
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.register: list[Student] = register(self.classroom)
        self.choices("students", [(student.pk, student.full_name) for student in self.register])

    def clean(self) -> None:
        # What belongs to the other kind of session is out of sight, so a fault in it can't be held against the form.
        is_live = self.cleaned_data.get("kind") == Assignment.Kind.LIVE
        for name in self.PRACTICE_FIELDS if is_live else self.LIVE_FIELDS:
            self.errors.pop(name, None)
            self.cleaned_data[name] = self.fields[name].initial
        if self.cleaned_data.get("who") in ("turns", "share") and not is_live:
            self.cleaned_data["who"] = "some" if self.cleaned_data.get("students") else "class"

    def arguments(self) -> dict[str, Any]:
        typed, zone = self.cleaned_data, self.classroom.zone
        ticked = [student for student in self.register if student.pk in typed["students"]]
        return super().arguments() | {
            "kind": typed["kind"],
            "students": {"class": None, "some": ticked}.get(typed["who"], ticked or None),
            "takes_turns": typed["who"] == "turns",
            "shares_devices": typed["who"] == "share",
            "seating": typed["seating"],
            "opens_at": typed["opens_on"] and days.first_moment(typed["opens_on"], zone),
            "due_at": end_of(typed["due_on"], self.classroom),
            "games": typed["games"],
        }


class DueForm(forms.Form):
    due_on = DayField(label=_("Due by the end of"), required=False)


def end_of(day: date | None, classroom: Classroom) -> datetime | None:
    return days.last_moment(day, classroom.zone) if day else None


def initial_from(assignment: Assignment) -> dict[str, Any]:
    """A stored session as the forms show it."""
    zone, chosen = assignment.classroom.zone, participants.chosen(assignment)
    who = "share" if assignment.shares_devices else "class" if chosen is None else "some"
    is_time_left = assignment.ends_at is not None and assignment.ends_at > timezone.now()
    return {name: getattr(assignment, name) for name in planning.SETTINGS} | {
        "who": "turns" if assignment.takes_turns else who,
        "students": [student.pk for student in chosen or ()],
        "ends_at": timezone.localtime(assignment.ends_at, zone).time() if is_time_left else None,
        "opens_on": assignment.opens_at and timezone.localdate(assignment.opens_at, zone),
        "due_on": assignment.due_at and timezone.localdate(assignment.due_at, zone),
    }


def table_form(assignment: Assignment, number: int, teacher: Teacher, data: QueryDict | None) -> catalogue.OptionsForm:
    """The game's own form, cut down to what may differ at one table."""
    kit = catalogue.kit(assignment.game)
    options = kit.full_options(assignment.options | assignment.table_options.get(str(number), {}))
    form = kit.form(data, prefix=f"table{number}", initial=options, teacher=teacher)
    form.fields = {name: form.fields[name] for name in form.table_fields}
    for field in form.fields.values():
        field.help_text = ""
    return form
