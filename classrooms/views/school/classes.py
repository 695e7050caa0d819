"""Every class in the school."""

from django.db.models import Count, F, Q
from django.http import HttpResponse
from django.shortcuts import render

from classrooms.access import TeacherRequest, school_reader_required
from classrooms.models import Classroom


@school_reader_required
def classes(request: TeacherRequest) -> HttpResponse:
    everything = (
        Classroom.objects.readable_by(request.teacher)
        .filter(is_sample=False)
        .select_related("owner")
        .prefetch_related("co_teachers", "invitations")
        .annotate(size=Count("enrolments", filter=Q(enrolments__left_at=None)))
        .order_by(F("grade").asc(nulls_last=True), "name")
    )
    context = {
        "classes": [classroom for classroom in everything if not classroom.archived_at],
        "archived": [classroom for classroom in everything if classroom.archived_at],
    }
    return render(request, "classrooms/school/classes.html", context)
