from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classrooms import languages
from classrooms.access import TeacherRequest, student_or_404, teacher_required
from classrooms.forms.languages import ChildsLanguagesForm


@require_POST
@teacher_required
def save(request: TeacherRequest, student_id: int) -> HttpResponse:
    student, _classroom = student_or_404(request, student_id)
    form = ChildsLanguagesForm(request.POST)
    if form.is_valid():
        languages.choose_for_child(student=student, **form.cleaned_data)
        messages.success(request, _("Languages saved."))
    else:
        messages.error(request, _("Nothing was saved. Choose a language from the list."))
    return redirect("classrooms:student", student.pk)
