from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from classrooms.access import TeacherRequest, administrator_required
from classrooms.school import finding

MOST_SHOWN = 50


@require_http_methods(["GET", "POST"])
@administrator_required
def find(request: TeacherRequest) -> HttpResponse:
    """Posted, so that a child's name stays out of the browser's history and a proxy's log."""
    text = request.POST.get("search", "")[: finding.LONGEST_SEARCH].strip()
    found = finding.find_students(by=request.teacher, text=text) if text else []
    context = {"search": text, "count": len(found), "enrolments": finding.last_enrolments(found[:MOST_SHOWN])}
    return render(request, "classrooms/school/students.html", context)
