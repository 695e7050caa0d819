"""What shows children the way in: printed cards and the projector."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from classrooms import jobs, students
from classrooms.access import TeacherRequest, class_or_404, student_or_404, teacher_required
from classrooms.address import class_address, is_only_this_machine
from classrooms.models import Classroom, Student

CARDS_ON_A_SHEET = 8
QUICK_CARDS = 48  # each has a QR code to draw


@teacher_required
def class_cards(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    return _cards(request, classroom, students.register(classroom))


@teacher_required
def student_card(request: TeacherRequest, student_id: int) -> HttpResponse:
    student, classroom = student_or_404(request, student_id)
    return _cards(request, classroom, [student])


@teacher_required
def projector(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    everyone = Student.objects.in_class(classroom)
    context: dict[str, Any] = _way_in(request, classroom) | {
        "size": len(everyone),
        "signed_in": sum(student.is_signed_in for student in everyone),
    }
    context["link"] = context["address"] + reverse("classrooms:names", args=[classroom.code])
    part = "#count" if request.headers.get("HX-Request") else ""
    return render(request, f"classrooms/class/projector.html{part}", context)


def _cards(request: TeacherRequest, classroom: Classroom, everyone: list[Student]) -> HttpResponse:
    if len(everyone) > QUICK_CARDS:
        jobs.set_aside(_("Making the cards"))
    context = _way_in(request, classroom)
    cards = [(each, context["address"] + reverse("classrooms:card", args=[each.card_key])) for each in everyone]
    context["sheets"] = [cards[at : at + CARDS_ON_A_SHEET] for at in range(0, len(cards), CARDS_ON_A_SHEET)]
    return render(request, "classrooms/class/cards.html", context)


def _way_in(request: TeacherRequest, classroom: Classroom) -> dict[str, Any]:
    address = class_address(request)
    return {"classroom": classroom, "address": address, "is_only_this_machine": is_only_this_machine(address)}
