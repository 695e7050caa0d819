"""A class's name, code, teachers and end."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classrooms import classes, invitations
from classrooms.access import TeacherRequest, class_or_404, teacher_required
from classrooms.forms.classes import ClassSettingsForm
from classrooms.forms.teachers import EmailForm
from classrooms.models import Classroom, Teacher
from classrooms.names import match_key
from classrooms.views.inviting import send_invitation, with_links


@teacher_required
def settings(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    form = ClassSettingsForm(request.POST or None, initial=vars(classroom))
    if form.is_valid():
        try:
            classes.update_class(classroom=classroom, **form.cleaned_data)
            return _done(request, classroom, _("Saved."))
        except ValidationError as error:
            form.add_error(None, error.messages[0])
    context = {
        "classroom": classroom,
        "form": form,
        "invite_form": EmailForm(),
        "is_owner": classroom.owner_id == request.teacher.pk,
        "co_teachers": classroom.co_teachers.order_by("name"),
        "invitations": with_links(request, invitations.still_open().filter(classroom=classroom)),
    }
    return render(request, "classrooms/class/settings.html", context)


@require_POST
@teacher_required
def change_code(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    classes.change_code(classroom=classroom)
    return _done(request, classroom, _("The class code is now %(code)s.") % {"code": classroom.code})


@require_POST
@teacher_required
def add_co_teacher(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom, form = class_or_404(request, classroom_id), EmailForm(request.POST)
    if not form.is_valid():
        messages.error(request, _("That isn't an email address."))
    else:
        send_invitation(request, form.cleaned_data["email"], classroom)
    return redirect("classrooms:settings", classroom.pk)


@require_POST
@teacher_required
def remove_co_teacher(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    teacher = _co_teacher(request, classroom)
    if cancelled := classes.remove_co_teacher(classroom=classroom, teacher=teacher):
        why = _("%(name)s could have opened the invitations to %(emails)s, so those are withdrawn.")
        messages.warning(request, why % {"name": teacher.name, "emails": ", ".join(cancelled)})
    if teacher == request.teacher:
        messages.success(request, _("You have left %(name)s.") % {"name": classroom.name})
        return redirect("classrooms:classes")
    return _done(request, classroom, _("%(name)s no longer teaches this class.") % {"name": teacher.name})


@require_POST
@teacher_required
def give_away(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    teacher = _co_teacher(request, classroom)
    try:
        classes.give_away(classroom=classroom, by=request.teacher, to=teacher)
    except ValidationError as error:
        messages.error(request, error.messages[0])
        return redirect("classrooms:settings", classroom.pk)
    return _done(request, classroom, _("%(name)s owns this class, and you co-teach it.") % {"name": teacher.name})


@require_POST
@teacher_required
def archive(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    classes.archive(classroom=classroom)
    return _done(request, classroom, _("The class is archived. Its reports stay, and its students can move on."))


@require_POST
@teacher_required
def reopen(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    classes.reopen(classroom=classroom)
    return _done(request, classroom, _("The class is open again."))


@require_POST
@teacher_required
def delete(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    if match_key(request.POST.get("name", "")) != match_key(classroom.name):
        messages.error(request, _("Nothing was deleted: what you typed isn't the class's name."))
        return redirect("classrooms:settings", classroom.pk)
    classes.begin_deleting(classroom=classroom, by=request.teacher)
    messages.success(request, _("The class is deleted."))
    return redirect("classrooms:finish-deleting")


def _co_teacher(request: TeacherRequest, classroom: Classroom) -> Teacher:
    for teacher in classroom.co_teachers.all():
        if str(teacher.pk) == request.POST.get("teacher"):
            return teacher
    raise Http404


def _done(request: TeacherRequest, classroom: Classroom, news: str) -> HttpResponse:
    messages.success(request, news)
    return redirect("classrooms:settings", classroom.pk)
