"""A teacher's classes, and the students in one."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Count, Q
from django.http import HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classrooms import jobs, known_devices, students
from classrooms.access import TeacherRequest, account_required, class_or_404, teacher_required
from classrooms.classes import add_co_teacher, archive, create_class
from classrooms.forms.classes import ClassForm, MoveOnForm, open_classes
from classrooms.forms.rosters import ListForm
from classrooms.models import Classroom, Student, Teacher
from classrooms.moving import destinations

QUICK_ROLL = 200  # children, present and former; with more, the class's page is a job


@account_required
def classes(request: TeacherRequest) -> HttpResponseBase:
    """Where everyone lands on signing in."""
    if request.method == "GET" and (count := known_devices.guesses_at(request.teacher)):
        warning = ngettext(
            "%(count)d wrong password was tried for your account in the last 12 hours, on a device that you haven't "
            "signed in on. Such tries are slowed. If your password is easy to guess, change it under Account.",
            "%(count)d wrong passwords were tried for your account in the last 12 hours, on devices that you haven't "
            "signed in on. Such tries are slowed. If your password is easy to guess, change it under Account.",
            count,
        )
        messages.warning(request, warning % {"count": count})
    if request.method == "GET" and not request.teacher.can_teach:
        return redirect("school:classes")
    return _own_classes(request)


@teacher_required
def _own_classes(request: TeacherRequest) -> HttpResponse:
    form = ClassForm(request.POST or None)
    if form.is_valid():
        # A second press of the button finds the class that the first made.
        unused = open_classes(request.teacher).filter(enrolments=None, **form.cleaned_data).first()
        try:
            return redirect("classrooms:class", (unused or create_class(owner=request.teacher, **form.cleaned_data)).pk)
        except ValidationError as error:
            form.add_error(None, error.messages[0])
    taught = (
        Classroom.objects.taught_by(request.teacher)
        .select_related("owner")
        .annotate(size=Count("enrolments", filter=Q(enrolments__left_at=None)))
        .order_by("is_sample", "name")
    )
    context = {
        "form": form,
        "classes": [classroom for classroom in taught if not classroom.archived_at],
        "archived": [classroom for classroom in taught if classroom.archived_at],
    }
    return render(request, "classrooms/class/classes.html", context)


@teacher_required
def roster(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    if jobs.may_set_reading_aside() and classroom.enrolments.all()[QUICK_ROLL:].exists():
        jobs.set_aside(_("Working through the list"))
    everyone = students.register(classroom)
    former = Student.objects.filter(enrolments__classroom=classroom, enrolments__left_at__isnull=False)
    context = {
        "classroom": classroom,
        "students": everyone,
        "has_ids": any(student.school_id for student in everyone),
        "former": former.order_by("given", "family"),
        "in_care": set(former.in_care_of(request.teacher).values_list("pk", flat=True)),
        "takes_students": not (classroom.archived_at or classroom.is_sample),
        "shows_pictures": "pictures" in request.GET,
        "form": ListForm(),
    }
    return render(request, "classrooms/class/roster.html", context)


@teacher_required
def move_on(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    everyone, taught = students.register(classroom), open_classes(request.teacher).exclude(pk=classroom.pk)
    others = destinations(by=request.teacher, source=classroom).filter(pk__in=taught)
    form = MoveOnForm(request.POST or None, classes=others, everyone=everyone)
    if form.is_valid():
        answers = form.cleaned_data
        moving = [student for student in everyone if student.pk in answers["students"]]
        try:
            with transaction.atomic():
                if answers["archive"]:
                    archive(classroom=classroom)
                to = answers["to"] or _class_after(classroom, request.teacher, answers["name"])
                students.move_all(students=moving, to=to)
        except ValidationError as error:
            classroom.refresh_from_db()
            form.add_error(None, error.messages[0])
        else:
            done = ngettext("%(count)d student has moved here.", "%(count)d students have moved here.", len(moving))
            note = _("Their pictures and QR codes still work; the class code is new to them.")
            messages.success(request, f"{done % {'count': len(moving)}} {note}")
            return redirect("classrooms:class", to.pk)
    return render(
        request, "classrooms/class/move_on.html", {"classroom": classroom, "form": form, "students": everyone}
    )


def _class_after(classroom: Classroom, teacher: Teacher, name: str) -> Classroom:
    """It has the same owner, whoever makes it."""
    made = create_class(owner=classroom.owner, name=name, time_zone=classroom.time_zone, language=classroom.language)
    add_co_teacher(classroom=made, teacher=teacher)
    return made
