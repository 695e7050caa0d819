"""The buttons of a session's page. Each is a plain form, which the page's script sends without leaving the board."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classrooms import student_session
from classrooms.access import TeacherRequest, View, teacher_required
from games import lessons
from games.lessons.forms import DueForm, end_of, table_form
from games.models import Assignment
from games.rules.refusal import Refusal
from games.views.lessons.access import child_or_404, session_or_404


def control(act: Callable[..., HttpResponse | str | None]) -> View:
    """`act` gets the session, and gives a page to go on to, something to tell the teacher, or nothing."""

    @require_POST
    @teacher_required
    @wraps(act)
    def view(request: TeacherRequest, assignment_id: int, **rest: int) -> Any:
        assignment = session_or_404(request, assignment_id)
        try:
            answer, is_refused = act(request, assignment, **rest), False
        except Refusal as refusal:
            answer, is_refused = refusal.explain(_), True
        if isinstance(answer, HttpResponse):
            return answer
        if request.headers.get("Accept") == "application/json":
            return JsonResponse({"message": answer or "", "refused": is_refused})
        if answer:
            messages.add_message(request, messages.ERROR if is_refused else messages.SUCCESS, answer)
        return redirect("games:lesson", assignment_id)

    return view


@control
def start(request: TeacherRequest, assignment: Assignment) -> None:
    lessons.start(assignment=assignment)


@control
def pause(request: TeacherRequest, assignment: Assignment) -> None:
    lessons.pause(assignment=assignment)


@control
def resume(request: TeacherRequest, assignment: Assignment) -> None:
    lessons.resume(assignment=assignment)


@control
def add_time(request: TeacherRequest, assignment: Assignment) -> str:
    lessons.add_time(assignment=assignment, minutes=5)
    return _("Five more minutes.")


@control
def finish(request: TeacherRequest, assignment: Assignment) -> None:
    lessons.finish(assignment=assignment)


@control
def end(request: TeacherRequest, assignment: Assignment) -> None:
    lessons.end(assignment=assignment)


@control
def cancel(request: TeacherRequest, assignment: Assignment) -> HttpResponse:
    lessons.cancel(assignment=assignment)
    messages.success(request, _("The session is cancelled."))
    return redirect("games:sessions", assignment.classroom_id)


@control
def repeat(request: TeacherRequest, assignment: Assignment) -> HttpResponse:
    return redirect("games:lesson", lessons.repeat(assignment=assignment).pk)


@control
def swap_groups(request: TeacherRequest, assignment: Assignment) -> HttpResponse:
    return redirect("games:lesson", lessons.swap_groups(assignment=assignment).pk)


@control
def try_it(request: TeacherRequest, assignment: Assignment) -> HttpResponse:
    response = redirect("games:play")
    student_session.remember(response, lessons.begin_trial(assignment=assignment, teacher=request.teacher))
    return response


@control
def set_due(request: TeacherRequest, assignment: Assignment) -> str:
    form = _valid(DueForm(request.POST))
    lessons.set_due(assignment=assignment, due_at=end_of(form.cleaned_data["due_on"], assignment.classroom))
    return _("The due date is changed.")


@control
def set_table(request: TeacherRequest, assignment: Assignment, table: int) -> str:
    form, redeal = table_form(assignment, table, request.teacher, request.POST), "redeal" in request.POST
    _valid(form)
    is_dealt = lessons.set_table_options(
        assignment=assignment, table=table, options=form.options(), redeal=redeal, teacher=request.teacher
    )
    if is_dealt:
        return _("Table %(number)s has a new game.") % {"number": table}
    if not redeal:
        return _("Saved for the table's next game.")
    if assignment.finishing_at:
        return _("Saved, but no game was dealt: the tables are finishing. Add time first.")
    return _("Saved, but no game was dealt: nobody at table %(number)s is in.") % {"number": table}


class MoveForm(forms.Form):
    table = forms.IntegerField(required=False)
    swap_with = forms.IntegerField(required=False, min_value=1, max_value=2**62)


@control
def move(request: TeacherRequest, assignment: Assignment, student_id: int) -> None:
    student, chosen = child_or_404(assignment, student_id), _valid(MoveForm(request.POST)).cleaned_data
    if chosen["swap_with"]:
        other = child_or_404(assignment, chosen["swap_with"])
        lessons.swap_seats(assignment=assignment, student=student, other=other, table=chosen["table"])
    else:
        lessons.move(assignment=assignment, student=student, table=chosen["table"])


@control
def stand_in(request: TeacherRequest, assignment: Assignment, student_id: int) -> None:
    lessons.put_in_stand_in(assignment=assignment, student=child_or_404(assignment, student_id))


@control
def give_seat_back(request: TeacherRequest, assignment: Assignment, student_id: int) -> None:
    lessons.take_out_stand_in(assignment=assignment, student=child_or_404(assignment, student_id))


def _valid(form: forms.Form) -> forms.Form:
    for errors in form.errors.values():
        raise Refusal("bad-form", "%(why)s", why=errors[0])
    return form
