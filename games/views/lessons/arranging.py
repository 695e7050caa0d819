"""Making a lesson's tables by hand, before it starts."""

from collections import defaultdict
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

# With more tables, a child's is typed instead of chosen from a list, and a table's level is shown only when asked for.
MOST_LISTED = 20


@dataclass(frozen=True, slots=True)
class Draft:
    number: int
    students: list[Student]
    form: OptionsForm | None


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
    drafts, highest = _drafts(request, assignment, students, numbers), max(numbers.values(), default=0)
    problem = _mistyped(request, students, numbers)
    if (
        request.POST
        and "preview" not in request.POST
        and not problem
        and not any(each.form and each.form.errors for each in drafts)
    ):
        try:
            _save(request, assignment, numbers, drafts)
        except Refusal as refusal:
            problem = refusal.explain(_)
        else:
            return redirect("games:lesson", assignment.pk)
    context = {
        "classroom": assignment.classroom,
        "assignment": assignment,
        "absent": {student.pk for student in students} - board.present if board.expected_in else (),
        "drafts": drafts,
        "unplaced": [student for student in students if student.pk not in numbers],
        "numbers": range(1, highest + 2) if highest <= MOST_LISTED else None,
        "highest_allowed": planning.TABLE_NUMBERS[-1],
        "ways": [each for each in Assignment.Seating if each != Assignment.Seating.HAND],
        "problem": problem,
    }
    return render(request, "games/lessons/arrange.html", context)


def _typed(request: TeacherRequest, students: list[Student]) -> dict[int, int]:
    known = {str(number): number for number in planning.TABLE_NUMBERS}
    typed = {student.pk: request.POST.get(f"student{student.pk}", "") for student in students}
    return {child: known[text] for child, text in typed.items() if text in known}


def _mistyped(request: TeacherRequest, students: list[Student], numbers: Mapping[int, int]) -> str:
    for student in students:
        if student.pk not in numbers and request.POST.get(f"student{student.pk}", "").strip():
            problem = _("A table's number is from 1 to %(most)d. Choose one again for %(name)s.")
            return problem % {"most": planning.TABLE_NUMBERS[-1], "name": student.full_name}
    return ""


def _suggested(request: TeacherRequest, assignment: Assignment, board: Board) -> dict[int, int]:
    """The saved tables, or new ones: for those who are in if most are, and for everyone if it is too early to tell."""
    way, groups = request.GET.get("way"), participants.tables(assignment)
    if way or not groups:
        children = [each.student.pk for each in board.expected]
        if 2 * board.expected_in >= len(children):
            children = [child for child in children if child in board.present]
        groups = dict(enumerate(planning.propose(assignment, children, way or assignment.seating), 1))
    return {child: number for number, group in groups.items() for child in group}


def _drafts(
    request: TeacherRequest, assignment: Assignment, students: list[Student], numbers: Mapping[int, int]
) -> list[Draft]:
    seated = defaultdict(list)
    for student in students:
        if student.pk in numbers:
            seated[numbers[student.pk]].append(student)
    shown = set(request.POST.getlist("shown"))
    wanted = {*shown, *request.POST.getlist("opened"), *assignment.table_options}

    def form(number: int) -> OptionsForm | None:
        if len(seated) > MOST_LISTED and str(number) not in wanted:
            return None
        return table_form(assignment, number, request.teacher, request.POST if str(number) in shown else None)

    return [Draft(number, seated[number], form(number)) for number in sorted(seated)]


@transaction.atomic
def _save(request: TeacherRequest, assignment: Assignment, numbers: Mapping[int, int], drafts: list[Draft]) -> None:
    lessons.arrange(assignment=assignment, tables=numbers)
    for each in drafts:
        if each.form and each.form.is_bound:
            options = each.form.options()
            lessons.set_table_options(
                assignment=assignment, table=each.number, options=options, teacher=request.teacher
            )
