"""The teacher's side of the path: each child's stage and minutes, and the switch."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST

from classrooms import students
from classrooms.access import TeacherRequest, class_or_404, reader_required, student_or_404, teacher_required
from games import path
from games.path import overview
from games.path.stages import LANDS, STAGES


@reader_required
def page(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    rows = overview.rows(students.register(classroom))
    context = {
        "classroom": classroom,
        "rows": rows,
        "hard_going": [each.student.full_name for each in rows if each.journey.is_hard_going],
        "lands": LANDS,
        "stages": len(STAGES),
    }
    return render(request, "games/path/class.html", context)


@require_POST
@teacher_required
def switch(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom, is_open = class_or_404(request, classroom_id), request.POST.get("open") == "1"
    path.set_open(classroom=classroom, is_open=is_open)
    closed = _("The path is closed. Stars and unfinished games are kept.")
    messages.success(request, _("The path is open. Children find it on their own page.") if is_open else closed)
    return redirect("games:class-path", classroom.pk)


@require_GET
@teacher_required
def of_student(request: TeacherRequest, student_id: int) -> HttpResponse:
    """A fragment for the child's own page."""
    student, classroom = student_or_404(request, student_id)
    context = {"classroom": classroom, "row": overview.rows([student])[0], "stages": len(STAGES)}
    return render(request, "games/path/student.html", context)
