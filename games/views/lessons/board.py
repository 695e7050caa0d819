"""A session's own page: the lobby, the live board, or how everyone did."""

from collections import defaultdict
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_GET, require_POST

from classrooms.access import TeacherRequest, teacher_required
from classrooms.address import class_address, is_only_this_machine
from classrooms.fragments import fragment
from games import lessons
from games.lessons import sequels, tables
from games.lessons.board import Board
from games.lessons.forms import DueForm, table_form
from games.lessons.summary import in_words
from games.models import Assignment, Paper
from games.views.lessons.access import HIDE_NAMES, child_or_404, hides_names, session_or_404


@require_GET
@teacher_required
def lesson(request: TeacherRequest, assignment_id: int) -> HttpResponse:
    assignment = session_or_404(request, assignment_id)
    if assignment.is_over and (paper := Paper.objects.filter(assignment=assignment).first()):
        return redirect("analytics:paper", paper.classroom_id, paper.pk)
    return render(request, "games/lessons/lesson.html", _context(request, assignment, Board.of(assignment)))


@require_GET
@teacher_required
def board(request: TeacherRequest, assignment_id: int) -> HttpResponse:
    assignment = session_or_404(request, assignment_id)
    context = _context(request, assignment, Board.of(assignment, is_refresh=True))
    if assignment.is_under_way:
        return fragment("games/lessons/board.html", context)
    return render(request, "games/lessons/board.html", context)


@require_POST
@teacher_required
def switch_names(request: TeacherRequest, assignment_id: int) -> HttpResponse:
    response = redirect("games:lesson", session_or_404(request, assignment_id).pk)
    if request.POST.get("hide") == "1":
        response.set_cookie(HIDE_NAMES, "1", max_age=12 * 3600, httponly=True, samesite="Lax")
    else:
        response.delete_cookie(HIDE_NAMES, samesite="Lax")
    return response


@require_GET
@teacher_required
def child_menu(request: TeacherRequest, assignment_id: int, student_id: int) -> HttpResponse:
    assignment = session_or_404(request, assignment_id)
    student, shown = child_or_404(assignment, student_id), Board.of(assignment)
    own = next((card for card in shown.tables if any(seat.student == student for seat in card.seats)), None)
    context = {
        "assignment": assignment,
        "student": student,
        "is_in": student.pk in shown.present,
        "own": own,
        "seat": own and next(seat for seat in own.seats if seat.student == student),
        "others": [card for card in shown.tables if card is not own],
        "new_number": tables.next_number(assignment),
    }
    return render(request, "games/lessons/child_menu.html", context)


@require_GET
@teacher_required
def table_menu(request: TeacherRequest, assignment_id: int, table: int) -> HttpResponse:
    assignment = session_or_404(request, assignment_id)
    context = {"assignment": assignment, "number": table, "form": table_form(assignment, table, request.teacher, None)}
    return render(request, "games/lessons/table_menu.html", context)


def _context(request: TeacherRequest, assignment: Assignment, shown: Board) -> dict[str, Any]:
    context = {
        "classroom": assignment.classroom,
        "assignment": assignment,
        "board": shown,
        "kit": shown.summary.kit,
        "hide_names": hides_names(request),
        "now": timezone.now(),
    }
    if not assignment.is_live:
        context["due_form"] = _due_form(assignment)
    elif assignment.is_over:
        context["following"] = sequels.following(assignment)
        context["games"] = assignment.matches.order_by("table", "pk").values("pk", "table", "started_at")
    elif not assignment.is_under_way:
        context["minutes"] = lessons.expected_minutes(
            game=assignment.game, options=assignment.options, table_size=assignment.table_size
        )
        context["plan"] = _plan(assignment, shown)
        context["address"] = address = class_address(request)
        context["is_unreachable"] = is_only_this_machine(address)
    return context


def _due_form(practice: Assignment) -> DueForm | None:
    """Until practice begins, Edit changes its dates."""
    if practice.classroom.archived_at or practice.status in (Assignment.Status.READY, Assignment.Status.CANCELLED):
        return None
    return DueForm(initial={"due_on": practice.due_at and timezone.localdate(max(practice.due_at, timezone.now()))})


def _plan(assignment: Assignment, shown: Board) -> list[dict[str, Any]]:
    kit, groups, plan = shown.summary.kit, defaultdict(list), []
    for each in shown.expected:
        if each.table is not None:
            groups[each.table].append(each.student)
    for number, group in sorted(groups.items()):
        own = assignment.table_options.get(str(number), {})
        words = in_words(kit, assignment.options | own, [name for name in kit.form.table_fields if name in own])
        plan.append({"number": number, "students": group, "own": words})
    return plan
