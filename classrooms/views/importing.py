"""A list becomes students: read it, ask about its columns if need be, preview, confirm."""

from collections import Counter

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.core.signing import BadSignature
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from classrooms.access import TeacherRequest, class_or_404, teacher_required
from classrooms.forms.rosters import ColumnsForm, ListForm, pack_names, unpack_names, unpack_rows
from classrooms.models import Classroom
from classrooms.names import Name
from classrooms.rosters import importing
from classrooms.rosters.reading import ColumnsUnclear
from classrooms.rosters.rows import Roster
from classrooms.spreadsheets import Unreadable


@teacher_required
def preview(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    form: ListForm | ColumnsForm = ListForm(request.POST, request.FILES) if request.method == "POST" else ListForm()
    try:
        if "swap" in request.POST:
            names = unpack_names(request.POST.get("names", ""))
            swapped = [Name(name.family, name.given, name.school_id) if name.family else name for name in names]
            return _preview(request, classroom, Roster(swapped))
        if "rows" in request.POST:
            form = ColumnsForm(request.POST, rows=unpack_rows(request.POST["rows"]))
        if form.is_valid():
            return _preview(request, classroom, form.read())
    except BadSignature:
        return _start_again(request, classroom, _("That preview is out of date. Add the list again."))
    except ColumnsUnclear as unclear:
        form = ColumnsForm(rows=unclear.rows)
    except Unreadable as error:
        form.add_error(None, str(error))
    page = "columns" if isinstance(form, ColumnsForm) else "list"
    return render(request, f"classrooms/import/{page}.html", {"classroom": classroom, "form": form})


@require_POST
@teacher_required
def confirm(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    try:
        names = unpack_names(request.POST.get("names", ""))
        changes = importing.import_roster(classroom=classroom, names=names, teacher=request.teacher)
    except BadSignature:
        return _start_again(request, classroom, _("That preview is out of date. Add the list again."))
    except ValidationError as error:
        return _start_again(request, classroom, error.messages[0])
    count = sum(change.changes_something for change in changes)
    done = ngettext("%(count)d student is ready to sign in.", "%(count)d students are ready to sign in.", count)
    messages.success(request, done % {"count": count} if count else _("Everyone on that list is in the class."))
    return redirect(reverse("classrooms:class", args=[classroom.pk]) + "?pictures=1")


def _preview(request: TeacherRequest, classroom: Classroom, roster: Roster) -> HttpResponse:
    changes = importing.preview(classroom=classroom, names=roster.names, teacher=request.teacher)
    context = {
        "classroom": classroom,
        "changes": changes,
        "counts": Counter(change.outcome.label for change in changes).items(),
        "changes_something": any(change.changes_something for change in changes),
        "has_ids": any(change.name.school_id for change in changes),
        "left_out": roster.left_out,
        "names": pack_names(roster.names),
    }
    return render(request, "classrooms/import/preview.html", context)


def _start_again(request: TeacherRequest, classroom: Classroom, problem: str) -> HttpResponse:
    messages.error(request, problem)
    return redirect("classrooms:import", classroom.pk)
