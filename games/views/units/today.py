"""The page that a class opens on, with tomorrow's groups, and the board on which the groups are watched."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from classrooms.access import TeacherRequest, account_required, class_or_404, teacher_required
from classrooms.models import Student
from classrooms.students import register
from games import units
from games.lessons.summary import summaries
from games.units import teaching, tomorrow
from games.units.groups_board import groups_board
from games.views.lessons.access import hides_names
from games.views.units.access import posted_number, telling_refusals
from games.views.units.lesson import page_of


@require_GET
@teacher_required
def today(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    schedule = units.schedule_of(classroom)
    current = schedule.current if schedule else None
    groups = [each for each in tomorrow.latest_groups(classroom).values() if each.is_under_way]
    shown_apart = [*groups, *(teaching.sessions_of(current.row) if current else ())]
    unfinished = classroom.assignments.filter(is_trial=False).unfinished().order_by("kind", "-pk")
    others = [each for each in unfinished if each not in shown_apart]
    is_busy = bool(current or groups) or any(each.is_under_way for each in others)
    context = {
        "classroom": classroom,
        "has_students": Student.objects.in_class(classroom).exists(),
        "schedule": schedule,
        "current": current,
        "current_page": current and page_of(current),
        "are_groups_working": bool(groups),
        "sessions": summaries(others),
        "is_playing": any(each.is_under_way for each in others),
        "tomorrow": None if is_busy or classroom.archived_at else tomorrow.tomorrow(classroom),
        "hide_names": hides_names(request),
    }
    return render(request, "games/units/today.html", context)


@require_POST
@teacher_required
def set_groups(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    """The form says where every child is, so the groups that start are those that the teacher saw."""
    classroom = class_or_404(request, classroom_id)
    groups = {each.pk: group for each in register(classroom) if (group := request.POST.get(f"student-{each.pk}"))}
    with telling_refusals(request):
        if "start" in request.POST:
            tomorrow.start(classroom=classroom, groups=groups)
            return redirect("games:groups", classroom.pk)
        tomorrow.move(classroom=classroom, groups=groups)
    return redirect("games:today", classroom.pk)


@require_http_methods(["GET", "POST"])
@teacher_required
def groups(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    if request.method == "POST":
        with telling_refusals(request):
            if "to" in request.POST:
                student = get_object_or_404(Student.objects.in_class(classroom), pk=posted_number(request, "student"))
                tomorrow.move_up(classroom=classroom, student=student, to=request.POST["to"])
            else:
                tomorrow.control(classroom=classroom, action=request.POST.get("action", ""))
        return redirect("games:today" if request.POST.get("action") == "end" else "games:groups", classroom.pk)
    board = groups_board(classroom)
    statuses = {each.session.status for each in board if each.session.is_under_way}
    context = {"classroom": classroom, "board": board, "statuses": statuses, "hide_names": hides_names(request)}
    return render(
        request,
        "games/units/groups.html#board" if "HX-Request" in request.headers else "games/units/groups.html",
        context,
    )


@require_GET
@account_required
def guide(request: TeacherRequest) -> HttpResponse:
    return render(request, "games/units/guide.html")
