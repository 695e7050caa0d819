"""The plan's forms. They read what was typed; the services decide whether it can be done."""

from typing import Any, cast

from django import forms
from django.http import QueryDict
from django.utils.dates import WEEKDAYS
from django.utils.translation import gettext_lazy as _

from classrooms.models import Teacher
from games.lessons.forms import ActivityForm, DayField
from games.rules.check_up.blueprint import TICKET_SKILLS
from games.rules.skills import SKILLS
from games.units.content import Activity
from games.units.ready import UNITS
from games.units.schedule import Entry

LONGEST_TITLE, LONGEST_TEXT = 120, 2000


class DaysForm(forms.Form):
    starts_on = DayField(label=_("First day"))
    weekdays = forms.TypedMultipleChoiceField(
        label=_("Days with a fractions lesson"),
        coerce=int,
        choices=[(number + 1, name) for number, name in WEEKDAYS.items()],
        widget=forms.CheckboxSelectMultiple(attrs={"class": "ticks"}),
        error_messages={"required": _("Choose at least one day of the week.")},
    )
    takes_turns = forms.BooleanField(
        label=_("We have too few devices"),
        help_text=_("Whoever is signed in plays. You are offered the paper version for the rest."),
        required=False,
    )


class UnitForm(DaysForm):
    unit = forms.ChoiceField(
        choices=[(slug, slug) for slug in UNITS], error_messages={"required": _("Choose one of the units.")}
    )


class DayOffForm(forms.Form):
    day = DayField(label=_("A day with no lesson"))


class WordsForm(forms.Form):
    title = forms.CharField(label=_("Title"), max_length=LONGEST_TITLE, required=False)
    aim = forms.CharField(label=_("Aim"), max_length=LONGEST_TEXT, required=False, widget=forms.Textarea({"rows": 2}))
    discussion = forms.CharField(
        label=_("Questions for the discussion"),
        help_text=_("One on each line."),
        max_length=LONGEST_TEXT,
        required=False,
        widget=forms.Textarea({"rows": 4}),
    )
    notes = forms.CharField(
        label=_("Your notes"), max_length=LONGEST_TEXT, required=False, widget=forms.Textarea({"rows": 3})
    )

    def __init__(self, data: QueryDict | None, entry: Entry) -> None:
        words = {"title": entry.title, "aim": entry.aim, "discussion": "\n".join(entry.discussion)}
        super().__init__(data, initial=words | {"notes": entry.row.notes})

    def clean_discussion(self) -> list[str]:
        return [line for line in map(str.strip, self.cleaned_data["discussion"].splitlines()) if line]


class GameForm(ActivityForm):
    """The session form's choice of game, without what belongs to one day."""

    ticket_skills = forms.MultipleChoiceField(
        label=_("Exit ticket"),
        help_text=_("Five questions on these skills. Tick none for a lesson without one."),
        choices=[(each, _(SKILLS[each].short_name)) for each in TICKET_SKILLS],
        widget=forms.CheckboxSelectMultiple(attrs={"class": "ticks"}),
        required=False,
    )

    def __init__(self, data: QueryDict | None, entry: Entry, teacher: Teacher) -> None:
        activity = entry.activity
        initial = {"game": activity.game, "options": dict(activity.options), "table_size": activity.table_size}
        classroom = entry.row.plan.classroom
        super().__init__(data, classroom=classroom, teacher=teacher, initial=initial | {"ticket_skills": entry.skills})
        for name in ("ends_at", "computer_strength", "patience"):
            del self.fields[name]
        game = cast(forms.ChoiceField, self.fields["game"])
        game.widget = forms.Select(choices=cast(Any, game.choices))

    def arguments(self) -> dict[str, Any]:
        activity = Activity(self.kit.slug, self.options(), self.cleaned_data["table_size"])
        return {"activity": activity, "ticket_skills": self.cleaned_data["ticket_skills"]}
