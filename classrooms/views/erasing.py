"""Erasing a child, after the teacher has seen each text that may name them, and finishing a deletion."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_GET

from classrooms import jobs, mentions
from classrooms.access import TeacherRequest, student_or_404, teacher_required
from classrooms.models import Classroom
from classrooms.privacy import aftermath, finishing
from classrooms.privacy.erasing import erase_records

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
        erased = erase_records(everyone=[student], by=request.teacher, confirmed=None if seen is None else ticked)
        said = [_("The student's record is erased."), *aftermath.of_texts(erased)]
        messages.success(request, " ".join(said))
        return redirect(reverse("classrooms:finish-deleting", query={"class": classroom.pk}))
    jobs.get_ready()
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


@require_GET
@teacher_required
def finish(request: TeacherRequest) -> HttpResponse:
    """An erasure or a class's deletion leads here. It only hastens what would be done within the hour."""
    jobs.set_aside(_("Finishing the deletion"), names_children=False)
    finishing.finish_for(request.teacher)
    messages.info(request, " ".join(aftermath.of_copies()))
    if "class" not in request.GET:
        return redirect("classrooms:classes")
    own = {str(pk) for pk in Classroom.objects.taught_by(request.teacher).values_list("pk", flat=True)}
    if request.GET["class"] in own:
        return redirect("classrooms:class", request.GET["class"])
    return redirect("school:classes" if request.teacher.is_administrator else "classrooms:classes")
