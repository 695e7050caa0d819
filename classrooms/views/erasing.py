"""Erasing a child, after the teacher has seen each text that may name them."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from classrooms import mentions, privacy
from classrooms.access import TeacherRequest, student_or_404, teacher_required
from classrooms.privacy import aftermath

KINDS = {
    "apitoken": gettext_lazy("An API token's name"),
    "assignment": gettext_lazy("A session"),
    "classroom": gettext_lazy("A class's name"),
    "paper": gettext_lazy("A paper's title"),
    "saveddeck": gettext_lazy("A deck's name"),
}


@teacher_required
def erase(request: TeacherRequest, student_id: int) -> HttpResponse:
    student, classroom = student_or_404(request, student_id)
    found = mentions.find(everyone=[student], reader=request.teacher)
    shown = [each for each in found if each.is_shown]
    seen = request.POST["seen"].split() if "seen" in request.POST else None
    ticked = request.POST.getlist("blot")
    has_changed = seen is not None and any(each.key not in seen for each in shown)
    if request.method == "POST" and not has_changed:
        erased = privacy.erase(student=student, by=request.teacher, confirmed=None if seen is None else ticked)
        said = [_("The student's record is erased."), *aftermath.of_texts(erased)]
        messages.success(request, " ".join(said))
        messages.info(request, " ".join(aftermath.of_copies()))
        return redirect("school:classes") if request.is_visiting else redirect("classrooms:class", classroom.pk)
    context = {
        "classroom": classroom,
        "student": student,
        "mentions": [
            (each, KINDS.get(each.kind), each.key in ticked if each.key in (seen or ()) else each.is_sure)
            for each in shown
        ],
        "elsewhere": len(found) - len(shown),
        "has_changed": has_changed,
    }
    return render(request, "classrooms/student/erase.html", context)
