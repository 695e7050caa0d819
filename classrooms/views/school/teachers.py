"""The administrator's list of accounts, and the page of each."""

from collections.abc import Callable

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classrooms import invitations, mail
from classrooms.access import TeacherRequest, administrator_required
from classrooms.forms.school import HandOverForm, InviteForm, InvitingForm, RoleForm
from classrooms.models import Classroom, School, Teacher
from classrooms.names import in_order
from classrooms.school import awaited, staff
from classrooms.views.inviting import deliver, link_for


@administrator_required
def teachers(request: TeacherRequest) -> HttpResponse:
    form = InviteForm(request.POST or None)
    if form.is_valid():
        try:
            deliver(request, [invitations.invite(by=request.teacher, **form.cleaned_data)])
            return redirect("school:teachers")
        except ValidationError as error:
            form.add_error("email", error)
    everyone = Teacher.objects.real().prefetch_related("own_classrooms", "shared_classrooms")
    in_list_order = sorted(everyone, key=lambda each: (not each.is_active, in_order(each.name)))
    context = {
        "form": form,
        "inviting_form": InvitingForm(instance=School.current()),
        "teachers": [(each, _open_classes(each)) for each in in_list_order],
        "awaited": [(each, link_for(request, each.latest)) for each in awaited.by_person(awaited.sent())],
        "has_mail": mail.is_set_up(),
    }
    return render(request, "classrooms/school/teachers.html", context)


@require_POST
@administrator_required
def inviting(request: TeacherRequest) -> HttpResponse:
    may_invite = "teachers_may_invite" in request.POST
    School.change(teachers_may_invite=may_invite)
    messages.success(request, _("Any teacher may invite.") if may_invite else _("Only administrators may invite."))
    return redirect("school:teachers")


@administrator_required
def teacher(request: TeacherRequest, teacher_id: int) -> HttpResponse:
    """Its own form hands their classes over."""
    teacher = get_object_or_404(Teacher.objects.real(), pk=teacher_id)
    classes = sorted(staff.classes_of(teacher), key=lambda each: (bool(each.archived_at), in_order(each.name)))
    form = HandOverForm(request.POST or None, classes=classes)
    if form.is_valid():
        email = form.cleaned_data["email"]
        chosen = [each for each in classes if each.pk in form.cleaned_data["classes"]]
        try:
            waiting = staff.hand_over(by=request.teacher, teacher=teacher, classrooms=chosen, email=email)
        except ValidationError as error:
            form.add_error("email", error)
        else:
            if waiting:
                messages.info(request, _("The handover happens when %(email)s opens their link.") % {"email": email})
                deliver(request, waiting)
            else:
                messages.success(request, _("Handed over to %(email)s.") % {"email": email})
            return redirect("school:teachers")
    context = {
        "teacher": teacher,
        "classes": classes,
        "form": form,
        "role_form": RoleForm(initial={"role": teacher.role}),
        "colleagues": Teacher.objects.who_can_teach().exclude(pk=teacher.pk).order_by("name"),
    }
    return render(request, "classrooms/school/teacher.html", context)


@require_POST
@administrator_required
def role(request: TeacherRequest, teacher_id: int) -> HttpResponse:
    def change(teacher: Teacher) -> None:
        if not (form := RoleForm(request.POST)).is_valid():
            raise ValidationError(_("Choose a role."))
        staff.change_role(by=request.teacher, teacher=teacher, role=form.cleaned_data["role"])

    return _act(request, teacher_id, change, _("Their role is saved."))


@require_POST
@administrator_required
def disable(request: TeacherRequest, teacher_id: int) -> HttpResponse:
    done = _("The account is disabled. Its sign-ins, API tokens and invitations have ended.")
    return _act(request, teacher_id, lambda teacher: staff.disable(by=request.teacher, teacher=teacher), done)


@require_POST
@administrator_required
def enable(request: TeacherRequest, teacher_id: int) -> HttpResponse:
    return _act(request, teacher_id, lambda teacher: staff.enable(teacher=teacher), _("They can sign in again."))


@require_POST
@administrator_required
def confirm_address(request: TeacherRequest, teacher_id: int) -> HttpResponse:
    done = _("Their address is confirmed. Classes shared with it now go straight to them.")
    return _act(request, teacher_id, lambda teacher: invitations.prove_address(teacher=teacher), done)


@require_POST
@administrator_required
def unlink(request: TeacherRequest, teacher_id: int) -> HttpResponse:
    done = _("Their school account is unlinked.")
    return _act(request, teacher_id, lambda teacher: teacher.school_accounts.all().delete(), done)


def _act(request: TeacherRequest, teacher_id: int, act: Callable[[Teacher], object], done: str) -> HttpResponse:
    teacher = get_object_or_404(Teacher.objects.real(), pk=teacher_id)
    try:
        act(teacher)
        messages.success(request, done)
    except ValidationError as error:
        messages.error(request, error.messages[0])
    return redirect("school:teacher", teacher.pk)


def _open_classes(teacher: Teacher) -> list[Classroom]:
    named = [*teacher.own_classrooms.all(), *teacher.shared_classrooms.all()]
    return sorted((each for each in named if not (each.archived_at or each.is_sample)), key=lambda each: each.name)
