"""The page where a teacher uploads sums done on paper."""

from django.http import HttpResponse
from django.shortcuts import render

from analytics.paperwork.forms import PaperForm
from analytics.paperwork.marking import groups, mark
from classrooms.access import TeacherRequest, teacher_required
from classrooms.models import Classroom


@teacher_required
def diagnose(request: TeacherRequest) -> HttpResponse:
    form = PaperForm(request.POST, request.FILES) if request.method == "POST" else PaperForm()
    marked = mark(form.paper.lines) if form.is_valid() and form.paper else []
    context = {
        "form": form,
        "paper": form.paper,
        "marked": marked,
        "classes": Classroom.objects.taught_by(request.teacher).filter(archived_at=None).order_by("is_sample", "name"),
        "groups": groups(marked),
        "lost": [child.student for child in marked if child.is_lost],
    }
    return render(request, f"analytics/paperwork/{'results' if marked else 'upload'}.html", context)
