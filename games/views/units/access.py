"""What the pages of a plan start with."""

from collections.abc import Iterator
from contextlib import contextmanager

from django import forms
from django.contrib import messages
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext

from classrooms.access import TeacherRequest, enter
from classrooms.models import Classroom
from games import units
from games.models import PlannedLesson
from games.rules.refusal import Refusal


def entry_or_404(request: TeacherRequest, lesson_id: int) -> units.Entry:
    rows = PlannedLesson.objects.filter(plan__classroom__in=Classroom.objects.readable_by(request.teacher))
    row = get_object_or_404(rows.select_related("plan__classroom"), pk=lesson_id)
    enter(request, row.plan.classroom)
    return units.entry_of(row)


@contextmanager
def telling_refusals(request: TeacherRequest) -> Iterator[None]:
    """The next page says why nothing was done."""
    try:
        yield
    except Refusal as refusal:
        messages.error(request, refusal.explain(gettext))
    except PlannedLesson.DoesNotExist:
        raise Http404 from None


def posted_number(request: TeacherRequest, name: str) -> int:
    """One that can't be read is one that nothing has, and is refused as that."""
    try:
        return int(forms.IntegerField(min_value=0, max_value=2**31 - 1).clean(request.POST.get(name)))
    except forms.ValidationError:
        return -1
