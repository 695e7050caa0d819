"""A list becomes students: read it, ask what isn't clear, preview, confirm, and perhaps undo."""

from dataclasses import replace

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.core.signing import BadSignature
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from classrooms import students
from classrooms.access import TeacherRequest, class_or_404, teacher_required
from classrooms.forms.rosters import ColumnsForm, ListForm, unpack_rows
from classrooms.models import Classroom
from classrooms.rosters import drafts, importing
from classrooms.rosters.drafts import Draft
from classrooms.rosters.reading import MAX_ROWS, ColumnsUnclear
from classrooms.rosters.reconciling import OutOfDate, Unanswered
from classrooms.rosters.roster import RolesUnclear, SeveralClasses, for_one_class
from classrooms.spreadsheets import UnknownEncoding, Unreadable
from classrooms.views import import_steps


@teacher_required
def preview(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    if "draft" in request.POST:
        return _go_on(request, classroom, is_confirmed=False)
    form: ListForm | ColumnsForm = ListForm(request.POST, request.FILES) if request.method == "POST" else ListForm()
    try:
        if "rows" in request.POST:
            form = ColumnsForm(request.POST, rows=unpack_rows(request.POST["rows"]))
        if form.is_valid():
            return _preview(request, classroom, Draft(form.read()))
    except BadSignature:
        return _start_again(request, classroom, import_steps.out_of_date())
    except ColumnsUnclear as unclear:
        form = ColumnsForm(rows=unclear.rows, encoding=unclear.encoding)
    except Unreadable as error:
        form.add_error(None, str(error))
        if isinstance(error, UnknownEncoding) and isinstance(form, ListForm):
            form.ask_for_encoding()
    page = "columns" if isinstance(form, ColumnsForm) else "list"
    return render(request, f"classrooms/import/{page}.html", {"classroom": classroom, "form": form})


@require_POST
@teacher_required
def confirm(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    return _go_on(request, class_or_404(request, classroom_id), is_confirmed=True)


@require_POST
@teacher_required
def undo(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    import_steps.undo(request, classroom)
    return redirect("classrooms:class", classroom.pk)


def _go_on(request: TeacherRequest, classroom: Classroom, *, is_confirmed: bool) -> HttpResponse:
    try:
        draft = drafts.answered(drafts.unpack(request.POST.get("draft", "")), request.POST)
        return (_import if is_confirmed else _preview)(request, classroom, draft)
    except BadSignature:
        return _start_again(request, classroom, import_steps.out_of_date())
    except Unreadable as error:
        return _start_again(request, classroom, str(error))
    except ValidationError as error:
        return _start_again(request, classroom, error.messages[0])


def _import(request: TeacherRequest, classroom: Classroom, draft: Draft) -> HttpResponse:
    students.refuse_if_closed(classroom)
    roster = for_one_class(draft.roster, draft.classes, draft.kept)
    try:
        done = importing.carry_out(classroom=classroom, roster=roster, teacher=request.teacher, answers=draft.answers)
    except Unanswered:
        return _preview(request, classroom, draft, import_steps.still_to_answer())
    except OutOfDate as error:
        draft = draft.forgetting_matches()
        done = importing.plan(classroom=classroom, roster=roster, teacher=request.teacher, answers=draft.answers)
        # After a second press of the button, nothing is left to do.
        if done.changes_something or any(change.is_open for change in done.changes):
            return _preview(request, classroom, draft, error.messages[0])
    except ValidationError as error:
        return _preview(request, classroom, draft, error.messages[0])
    messages.success(request, _told(done))
    return redirect(reverse("classrooms:class", args=[classroom.pk]) + "?pictures=1")


def _preview(request: TeacherRequest, classroom: Classroom, draft: Draft, problem: str = "") -> HttpResponse:
    asking = {"classroom": classroom, "draft": draft.pack()}
    try:
        roster = for_one_class(draft.roster, draft.classes, draft.kept)
    except SeveralClasses:
        return render(request, "classrooms/import/classes.html", asking | {"classes": draft.roster.classes.items()})
    except RolesUnclear:
        people = draft.roster.spare[: import_steps.MOST_SHOWN]
        return render(request, "classrooms/import/roles.html", asking | {"people": people})
    if len(roster.names) > MAX_ROWS:
        raise Unreadable(_("A class can take at most %(most)s students at once.") % {"most": f"{MAX_ROWS:,}"})
    try:
        plan = importing.plan(classroom=classroom, roster=roster, teacher=request.teacher, answers=draft.answers)
    except ValidationError as error:
        if not draft.rows:
            raise Unreadable(error.messages[0]) from None
        return _preview(request, classroom, draft.without_clashes(), error.messages[0])
    context = import_steps.preview_context(replace(draft, previewed=plan.fingerprint), roster, plan)
    return render(request, "classrooms/import/preview.html", context | {"classroom": classroom, "problem": problem})


def _told(done: importing.Plan) -> str:
    ready, removed = sum(change.changes_something for change in done.changes), len(done.removed)
    if not (ready or removed):
        return _("There was nothing to change.")
    told = [
        ngettext("%(count)d student is ready to sign in.", "%(count)d students are ready to sign in.", ready),
        ngettext("%(count)d student was removed.", "%(count)d students were removed.", removed),
    ]
    return " ".join(text % {"count": count} for text, count in zip(told, (ready, removed), strict=True) if count)


def _start_again(request: TeacherRequest, classroom: Classroom, problem: str) -> HttpResponse:
    messages.error(request, problem)
    return redirect("classrooms:import", classroom.pk)
