"""Merging another record into a child's."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from classrooms import merging, students
from classrooms.access import TeacherRequest, student_or_404, teacher_required
from classrooms.models import Enrolment, Student
from classrooms.rosters.likeness import Likeness, Spelling, likeness
from classrooms.views.import_steps import by_name


@teacher_required
def merge(request: TeacherRequest, student_id: int) -> HttpResponse:
    student, classroom = student_or_404(request, student_id)
    others = Student.objects.managed_by(request.teacher).exclude(enrolments__classroom__is_sample=True)
    choices = {str(each.pk): each for each in by_name(others.exclude(pk=student.pk))}
    other = choices.get(request.POST.get("other") or request.GET.get("other", ""))
    if request.method == "POST":
        try:
            if other is None:
                raise ValidationError(_("One of these records has already been merged or erased."))
            merging.merge(keep=student, other=other, by=request.teacher)
            messages.success(request, _("Merged. This record now holds both histories."))
        except ValidationError as error:
            messages.error(request, error.messages[0])
        return redirect("classrooms:student", student.pk)
    enrolments = Enrolment.objects.filter(student__in=others).select_related("classroom").latest_first().reverse()
    latest = {each.student_id: each for each in enrolments}
    listed = [(each, latest[each.pk]) for each in choices.values()]
    own = Spelling(students.name_of(student))
    context = {
        "classroom": classroom,
        "student": student,
        "other": other,
        "both": [(each, latest.get(each.pk)) for each in (student, other) if each],
        "alike": [pair for pair in listed if likeness(own, Spelling(students.name_of(pair[0]))) >= Likeness.CLOSE],
        "everyone": listed,
    }
    return render(request, "classrooms/student/merge.html", context)
