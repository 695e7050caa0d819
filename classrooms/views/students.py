"""What a teacher does for one child."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from classrooms import moving, picture_tries, privacy, signing_in, students
from classrooms.access import TeacherRequest, class_or_404, student_or_404, teacher_required
from classrooms.forms.classes import MoveForm, StudentForm
from classrooms.forms.languages import ChildsLanguagesForm
from classrooms.fragments import fragment
from classrooms.models import Classroom
from classrooms.views.adding import add as add
from classrooms.views.erasing import erase as erase


@teacher_required
def student(request: TeacherRequest, student_id: int) -> HttpResponse:
    student, classroom = student_or_404(request, student_id)
    form = StudentForm(request.POST or None, initial=vars(student))
    if form.is_valid():
        try:
            students.rename(student=student, name=form.name)
            messages.success(request, _("Saved. Their card and pictures still work."))
            return redirect("classrooms:student", student.pk)
        except ValidationError as error:
            form.add_error(None, error)
    is_enrolled = students.class_of(student) is not None
    others = moving.destinations(by=request.teacher, source=classroom).exclude(
        pk__in=[classroom.pk] if is_enrolled else []
    )
    move_form = MoveForm(classes=others)
    move_form.initial["to"] = classroom.pk
    context = {
        "classroom": classroom,
        "student": student,
        "form": form,
        "languages_form": ChildsLanguagesForm(initial=vars(student)),
        "is_enrolled": is_enrolled,
        "is_waiting": student.pk in picture_tries.waiting_in(classroom),
        "move_form": move_form if others and not classroom.is_sample else None,
    }
    return render(request, "classrooms/student/student.html", context)


@require_http_methods(["GET", "POST"])
@teacher_required
def waiting(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    """A fragment that any of the class's pages may poll for: who is held up by wrong pictures. A POST unlocks all."""
    classroom = class_or_404(request, classroom_id)
    if request.method == "POST":
        signing_in.unlock_all(classroom=classroom)
    return _waiting(request, classroom)


@require_POST
@teacher_required
def unlock(request: TeacherRequest, student_id: int) -> HttpResponse:
    student, classroom = student_or_404(request, student_id)
    signing_in.unlock(student=student)
    if request.headers.get("HX-Request"):
        return _waiting(request, classroom)
    messages.success(request, _("They can try again now."))
    return redirect("classrooms:student", student.pk)


@require_POST
@teacher_required
def reissue_card(request: TeacherRequest, student_id: int) -> HttpResponse:
    student, _classroom = student_or_404(request, student_id)
    signing_in.reissue_card(student=student)
    messages.success(request, _("The old card and pictures no longer work. Print the new card."))
    return redirect("classrooms:student", student.pk)


@require_POST
@teacher_required
def move(request: TeacherRequest, student_id: int) -> HttpResponse:
    student, _classroom = student_or_404(request, student_id)
    form = MoveForm(request.POST, classes=Classroom.objects.managed_by(request.teacher))
    try:
        if not form.is_valid():
            raise ValidationError(_("Choose one of your classes."))
        moving.move(by=request.teacher, student=student, to=form.cleaned_data["to"])
        messages.success(request, _("They are in this class now, with their history."))
    except ValidationError as error:
        messages.error(request, error.messages[0])
    return redirect("classrooms:student", student.pk)


@require_POST
@teacher_required
def remove(request: TeacherRequest, student_id: int) -> HttpResponse:
    student, classroom = student_or_404(request, student_id)
    students.remove(student=student)
    if request.is_visiting:
        messages.success(request, _("Removed. Their history is kept."))
        return redirect("classrooms:student", student.pk)
    messages.success(request, _("Removed. You can bring them back from “Former students”."))
    return redirect("classrooms:class", classroom.pk)


@require_GET
@teacher_required
def export(request: TeacherRequest, student_id: int) -> HttpResponse:
    student, _classroom = student_or_404(request, student_id)
    filename = f"{slugify(student.full_name, allow_unicode=True) or 'student'}.json"
    return JsonResponse(
        privacy.export(student=student),
        json_dumps_params={"indent": 2, "ensure_ascii": False},
        headers={"Content-Disposition": content_disposition_header(True, filename)},
    )


def _waiting(request: TeacherRequest, classroom: Classroom) -> HttpResponse:
    waits, guesses = picture_tries.waiting_in(classroom), picture_tries.guesses_in(classroom)
    everyone = students.register(classroom) if waits else []
    context = {
        "classroom": classroom,
        "waiting": [each for each in everyone if each.pk in waits and not each.is_signed_in],
        "guesses": guesses,
        "hides_names": request.GET.get("hide_names") == "1",
    }
    return fragment("classrooms/parts/waiting.html", context)
