"""A session in a line, for lists and headings."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from django import forms
from django.utils.choices import flatten_choices
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from classrooms.models import Classroom
from games import catalogue
from games.catalogue import Options
from games.lessons.progress import Progress, Status, progress
from games.models import Assignment


@dataclass(frozen=True, slots=True)
class Summary:
    assignment: Assignment
    kit: catalogue.Kit
    children: list[Progress]

    @property
    def options(self) -> list[str]:
        options = self.kit.full_options(self.assignment.options)
        return in_words(self.kit, options, self.kit.form.telling_fields(options), self.assignment.classroom)

    @property
    def counts(self) -> list[tuple[Status, int]]:
        found = Counter(each.status for each in self.children)
        return [(status, found[status]) for status in reversed(Status) if found[status]]


def summaries(assignments: Iterable[Assignment]) -> list[Summary]:
    sessions = list(assignments)
    children = progress(sessions)
    return [Summary(each, catalogue.kit(each.game), children[each.pk]) for each in sessions]


def in_words(
    kit: catalogue.Kit, options: Options, names: Iterable[str], classroom: Classroom | None = None
) -> list[str]:
    """The named options as the form words them."""
    stored = json.dumps(kit.full_options(options), default=str)
    return list(_in_words(kit.slug, stored, tuple(names), classroom and classroom.curriculum, get_language()))


# A board says them at every refresh, and making a form is slow.
@lru_cache(maxsize=256)
def _in_words(game: str, stored: str, names: tuple[str, ...], curriculum: str | None, _language: str) -> list[str]:
    options = json.loads(stored)
    form = catalogue.kit(game).form(initial=options)
    if curriculum:
        form.word_for(Classroom(curriculum=curriculum))
    fields, words = form.fields, []
    for name in names:
        field, value = fields[name], options[name]
        choices: dict[Any, Any] = dict(flatten_choices(getattr(field, "choices", ())))
        if isinstance(field, forms.MultipleChoiceField):
            value = ", ".join(str(choices.get(each, each)) for each in value)
        if isinstance(field, forms.ChoiceField) and not isinstance(field, forms.MultipleChoiceField):
            words.append(str(choices.get(value, value)))
        elif value is True:
            words.append(str(field.label))
        elif value:
            words.append(_("%(name)s: %(value)s") % {"name": field.label, "value": value})
    return words
