"""Making a lesson's tables by hand, before it starts."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from classrooms.access import TeacherRequest, teacher_required
from classrooms.models import Student
from games import lessons
from games.catalogue import OptionsForm
from games.lessons import participants, planning
from games.lessons.board import Board
from games.lessons.forms import table_form
from games.models import Assignment
from games.rules.refusal import Refusal
from games.views.lessons.access import session_or_404


@dataclass(frozen=True, slots=True)
class Draft:
    number: int
    students: list[Student]
    form: OptionsForm


@require_http_methods(["GET", "POST"])
@teacher_required
def arrange(request: TeacherRequest, assignment_id: int) -> HttpResponse:
    assignment = session_or_404(request, assignment_id)
    if not assignment.is_live or assignment.status != Assignment.Status.READY:
        messages.info(request, _("Tables are arranged before a lesson starts. After that, press a name to move it."))
        return redirect("games:lesson", assignment.pk)
    board = Board.of(assignment)
    students = [each.student for each in board.expected]
    numbers = _typed(request, students) if request.POST else _suggested(request, assignment, board)
    drafts = [_draft(request, assignment, number, students, numbers) for number in sorted({*numbers.values()})]
    problem = ""
    if request.POST and "preview" not in request.POST and not any(each.form.errors for each in drafts):
        try:
            _save(request, assignment, numbers, drafts)
        except Refusal as refusal:
            problem = refusal.explain(_)
        else:
            return redirect("games:lesson", assignment.pk)
    context = {
        "classroom": assignment.classroom,
        "assignment": assignment,
        "board": board,
        "drafts": drafts,
        "unplaced": [student for student in students if student.pk not in numbers],
        "numbers": range(1, max(numbers.values(), default=0) + 2),
        "ways": [each for each in Assignment.Seating if each != Assignment.Seating.HAND],
        "problem": problem,
    }
    return render(request, "games/lessons/arrange.html", context)


def _typed(request: TeacherRequest, students: list[Student]) -> dict[int, int]:
    known = {str(number): number for number in planning.TABLE_NUMBERS}
    typed = {student.pk: request.POST.get(f"student{student.pk}", "") for student in students}
    return {child: known[text] for child, text in typed.items() if text in known}


def _suggested(request: TeacherRequest, assignment: Assignment, board: Board) -> dict[int, int]:
    """The saved tables, or new ones: for those who are in if most are, and for everyone if it is too early to tell."""
    way, groups = request.GET.get("way"), participants.tables(assignment)
    if way or not groups:
        children = [each.student.pk for each in board.expected]
        if 2 * board.expected_in >= len(children):
            children = [child for child in children if child in board.present]
        groups = dict(enumerate(planning.propose(assignment, children, way or assignment.seating), 1))
    return {child: number for number, group in groups.items() for child in group}


def _draft(
    request: TeacherRequest, assignment: Assignment, number: int, students: list[Student], numbers: Mapping[int, int]
) -> Draft:
    data = request.POST if str(number) in request.POST.getlist("shown") else None
    seated = [student for student in students if numbers.get(student.pk) == number]
    return Draft(number, seated, table_form(assignment, number, request.teacher, data))


@transaction.atomic
def _save(request: TeacherRequest, assignment: Assignment, numbers: Mapping[int, int], drafts: list[Draft]) -> None:
    lessons.arrange(assignment=assignment, tables=numbers)
    for each in drafts:
        if each.form.is_bound:
            options = each.form.options()
            lessons.set_table_options(
                assignment=assignment, table=each.number, options=options, teacher=request.teacher
            )
