"""One session's report, a round of it on the projector, and its part of the live board."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_GET

from analytics.reports import today as live
from analytics.reports.check_up import check_up_results
from analytics.reports.follow_up import follow_ups
from analytics.reports.session import HARDEST, hard_rounds, session_report
from classrooms import languages
from classrooms.access import TeacherRequest, reader_required, teacher_required
from classrooms.fragments import fragment
from games.views.lessons.access import hides_names, session_or_404


@reader_required
def report(request: TeacherRequest, assignment_id: int) -> HttpResponse:
    assignment = session_or_404(request, assignment_id)
    context = {
        "classroom": assignment.classroom,
        "assignment": assignment,
        "query": f"?session={assignment.pk}" if assignment.started_at else "",
        "report": session_report(assignment=assignment),
        "check_up": check_up_results(assignment=assignment),
        "follow_ups": follow_ups(classroom=assignment.classroom, assignment=assignment),
        "own_classes": {assignment.classroom_id},
    }
    return render(request, "analytics/session.html", context)


@reader_required
def discuss(request: TeacherRequest, assignment_id: int) -> HttpResponse:
    """The hardest round, or the one that `?round=` names. The ranking moves while a lesson goes on; that doesn't."""
    assignment = session_or_404(request, assignment_id)
    rounds = hard_rounds(assignment=assignment)
    asked = request.GET.get("round")
    at = next((at for at, each in enumerate(rounds) if asked in (None, each.key)), None)
    if at is None:
        return redirect("analytics:session-report", assignment.pk)
    context = {
        "assignment": assignment,
        "round": rounds[at],
        "previous": rounds[at - 1] if at else None,
        "next": next(iter(rounds[at + 1 : HARDEST]), None),
    }
    languages.follow(request, assignment.classroom.language or request.teacher.language)  # the children read it
    return render(request, "analytics/discuss.html", context)


@require_GET
@teacher_required
def today(request: TeacherRequest, assignment_id: int) -> HttpResponse:
    assignment = session_or_404(request, assignment_id)
    context = {
        "assignment": assignment,
        "today": live.today(assignment=assignment),
        "hide_names": hides_names(request) or "hide_names" in request.GET,
    }
    return fragment("analytics/today.html", context)
