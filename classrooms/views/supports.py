from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classrooms import supports
from classrooms.access import TeacherRequest, student_or_404, teacher_required
from classrooms.forms.supports import SupportsForm


@require_POST
@teacher_required
def save(request: TeacherRequest, student_id: int) -> HttpResponse:
    student, _classroom = student_or_404(request, student_id)
    form = SupportsForm(request.POST)
    if form.is_valid():
        supports.save(student=student, **form.cleaned_data)
        messages.success(request, _("Supports saved. They hold from this child's next game, on any device."))
    else:
        messages.error(request, _("Nothing was saved. Choose the highest rung from the list."))
    return redirect("classrooms:student", student.pk)
