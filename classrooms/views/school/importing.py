"""One file becomes the school's classes: read it, preview, confirm, and perhaps undo."""

from dataclasses import replace

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.core.signing import BadSignature
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classrooms.access import TeacherRequest, administrator_required
from classrooms.forms.rosters import SchoolListForm
from classrooms.models import Classroom
from classrooms.rosters import drafts, school_import, school_plan
from classrooms.rosters.drafts import Draft
from classrooms.rosters.reconciling import OutOfDate, Unanswered
from classrooms.rosters.roster import SeveralClasses
from classrooms.rosters.school_list import for_a_school
from classrooms.school.time_zone import school_zone
from classrooms.spreadsheets import UnknownEncoding, Unreadable
from classrooms.views import import_steps


@administrator_required
def preview(request: TeacherRequest) -> HttpResponse:
    if "draft" in request.POST:
        return _go_on(request, is_confirmed=False)
    is_sent, initial = request.method == "POST", {"time_zone": school_zone().key}
    form = SchoolListForm(request.POST, request.FILES) if is_sent else SchoolListForm(initial=initial)
    try:
        if form.is_valid():
            return _preview(request, Draft(form.read(), time_zone=form.cleaned_data["time_zone"]))
    except Unreadable as error:
        form.add_error(None, str(error))
        if isinstance(error, UnknownEncoding):
            form.ask_for_encoding()
    knows_zone = form.is_bound or Classroom.objects.filter(is_sample=False).exists()
    return render(request, "classrooms/import/school_list.html", {"form": form, "knows_zone": knows_zone})


@require_POST
@administrator_required
def confirm(request: TeacherRequest) -> HttpResponse:
    return _go_on(request, is_confirmed=True)


@require_POST
@administrator_required
def undo(request: TeacherRequest) -> HttpResponse:
    import_steps.undo(request, None)
    return redirect("school:classes")


def _go_on(request: TeacherRequest, *, is_confirmed: bool) -> HttpResponse:
    try:
        draft = drafts.answered(drafts.unpack(request.POST.get("draft", "")), request.POST)
        return (_import if is_confirmed else _preview)(request, draft)
    except (BadSignature, Unreadable) as error:
        messages.error(request, str(error) if isinstance(error, Unreadable) else import_steps.out_of_date())
        return redirect("school:import")


def _import(request: TeacherRequest, draft: Draft) -> HttpResponse:
    roster = for_a_school(draft.roster, draft.classes, draft.kept)
    try:
        done = school_import.carry_out(
            by=request.teacher,
            roster=roster,
            answers=draft.answers,
            is_new_year=draft.is_new_year,
            time_zone=draft.time_zone,
        )
    except Unanswered:
        return _preview(request, draft, import_steps.still_to_answer())
    except OutOfDate as error:
        draft = draft.forgetting_matches()
        now = school_plan.plan(roster=roster, answers=draft.answers, is_new_year=draft.is_new_year)
        # After a second press of the button, nothing is left to do.
        if now.changes_something or any(change.is_open for change in now.changes):
            return _preview(request, draft, error.messages[0])
        done = school_import.Result(now, [], [])
    except ValidationError as error:
        return _preview(request, draft, error.messages[0])
    told = done.summary
    if done.unmailed:
        told += " " + _("Their links are on the Teachers tab, for you to pass on.")
    messages.success(request, told)
    return redirect("school:classes")


def _preview(request: TeacherRequest, draft: Draft, problem: str = "") -> HttpResponse:
    try:
        roster = for_a_school(draft.roster, draft.classes, draft.kept)
    except SeveralClasses as error:
        asking = {"draft": draft.pack(), "classes": draft.roster.classes.items(), "chosen": draft.classes}
        return render(request, "classrooms/import/school_classes.html", asking | {"problem": error})
    try:
        plan = school_plan.plan(roster=roster, answers=draft.answers, is_new_year=draft.is_new_year)
    except ValidationError as error:
        if not draft.rows:
            raise Unreadable(error.messages[0]) from None
        return _preview(request, draft.without_clashes(), error.messages[0])
    # What is confirmed is the year that was shown.
    shown = replace(draft, previewed=plan.fingerprint, is_new_year=plan.is_new_year)
    context = import_steps.preview_context(shown, roster, plan) | {"problem": problem}
    return render(request, "classrooms/import/school_preview.html", context)
