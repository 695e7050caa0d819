"""Choosing a unit, and the plan that comes of it."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from classrooms.access import TeacherRequest, class_or_404, teacher_required
from classrooms.forms.classes import MoveForm, open_classes
from games import units
from games.units import on_paper, planning
from games.units.forms import DayOffForm, DaysForm, UnitForm
from games.views.units.access import telling_refusals


@require_http_methods(["GET", "POST"])
@teacher_required
def plan(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    schedule = units.schedule_of(classroom)
    if schedule is None:
        return redirect("games:choose-unit", classroom.pk)
    form = DaysForm(request.POST or None, initial=vars(schedule.plan))
    if form.is_valid():
        with telling_refusals(request):
            units.set_days(classroom=classroom, **form.cleaned_data)
        return redirect("games:plan", classroom.pk)
    others = open_classes(request.teacher).exclude(pk=classroom.pk)
    context = {
        "classroom": classroom,
        "schedule": schedule,
        "form": form,
        "day_off_form": DayOffForm(),
        "copy_form": MoveForm(classes=others) if others else None,
    }
    return render(request, "games/units/plan.html", context)


@require_http_methods(["GET", "POST"])
@teacher_required
def choose(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    grade = classroom.grade
    nearest = min(units.UNITS.values(), key=lambda each: abs(each.grade - grade)).slug if grade else None
    initial = {"unit": nearest, "starts_on": timezone.localdate(), "weekdays": planning.SCHOOL_DAYS}
    form = UnitForm(request.POST or None, initial=initial)
    if form.is_valid():
        with telling_refusals(request):
            units.choose(classroom=classroom, **form.cleaned_data)
        return redirect("games:plan", classroom.pk)
    offered = [(unit, unit.left_out(classroom.curriculum)) for unit in units.UNITS.values()]
    context = {"classroom": classroom, "form": form, "offered": offered, "schedule": units.schedule_of(classroom)}
    return render(request, "games/units/choose.html", context)


@require_POST
@teacher_required
def day_off(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom, form = class_or_404(request, classroom_id), DayOffForm(request.POST)
    if not form.is_valid():
        messages.error(request, str(form.errors["day"][0]))
        return redirect("games:plan", classroom.pk)
    with telling_refusals(request), planning.changing(classroom):
        days, day = set(planning.required_schedule(classroom).days_off), form.cleaned_data["day"]
        units.set_days(classroom=classroom, days_off=days - {day} if "undo" in request.POST else days | {day})
    return redirect("games:plan", classroom.pk)


@require_POST
@teacher_required
def copy(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    form = MoveForm(request.POST, classes=open_classes(request.teacher).exclude(pk=classroom.pk))
    if not form.is_valid():
        messages.error(request, _("Choose another of your classes."))
        return redirect("games:plan", classroom.pk)
    with telling_refusals(request):
        units.copy(classroom=classroom, to=form.cleaned_data["to"])
        messages.success(request, _("%(name)s now has this plan.") % {"name": form.cleaned_data["to"].name})
    return redirect("games:plan", classroom.pk)


@require_POST
@teacher_required
def remove(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    with telling_refusals(request):
        units.remove(classroom=classroom)
    return redirect("games:plan", classroom.pk)


@require_GET
@teacher_required
def print_plan(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    schedule = units.schedule_of(classroom)
    if schedule is None:
        return redirect("games:choose-unit", classroom.pk)
    kept = [each for each in schedule.entries if not each.row.is_skipped]
    sheets = [on_paper.for_lesson(each) for each in kept if each.is_to_come] if "paper" in request.GET else None
    context = {"classroom": classroom, "schedule": schedule, "entries": kept, "sheets": sheets}
    return render(request, "games/units/print_plan.html" if sheets is None else "games/units/paper.html", context)
