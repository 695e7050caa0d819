"""The class report, and assigning practice or a short check from it."""

import secrets
from collections.abc import Callable

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from analytics import reteaching, short_checks
from analytics.diagnosis.skills import SKILLS
from analytics.reports.classroom import class_report
from analytics.reports.follow_up import follow_ups, still_to_play
from analytics.reports.period import ALL_TIME, is_long
from analytics.reports.profile import LEVEL_NAMES
from analytics.views.access import PeriodForm, own_classes
from classrooms import jobs
from classrooms import students as roster
from classrooms.access import TeacherRequest, class_or_404, reader_required, teacher_required
from classrooms.models import Classroom, Student
from games.rules.refusal import Refusal

FOLLOW_UPS = 3


@reader_required
def report(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    form, sort = PeriodForm(request, classroom), request.GET.get("sort", "name")
    context = {
        "classroom": classroom,
        "form": form,
        "query": form.query,
        "sort": sort,
        "report": class_report(classroom=classroom, period=form.period, sort=sort),
        "follow_ups": follow_ups(classroom=classroom, assignment=form.period.session, most=FOLLOW_UPS),
        "still_to_play": still_to_play(classroom),
        "still_to_check": short_checks.still_to_take(classroom),
        "key": secrets.token_hex(8),
        "skills": SKILLS.values(),
        "levels": LEVEL_NAMES.items(),
        "own_classes": own_classes(request),
    }
    if is_long(classroom, ALL_TIME):
        jobs.get_ready()
    return render(request, "analytics/class.html", context)


@require_POST
@teacher_required
def assign(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    if count := len(_assign_once(request, classroom, reteaching.assign, still_to_play)):
        done = ngettext(
            "Practice is set for %(count)s child, who will find it on signing in.",
            "Practice is set for %(count)s children, who will find it on signing in.",
            count,
        )
        messages.success(request, done % {"count": count})
    return redirect("analytics:class-report", classroom.pk)


@require_POST
@teacher_required
def short_check(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    if students := _assign_once(request, classroom, short_checks.assign, short_checks.still_to_take):
        done = ngettext(
            "The check is set for %(count)s child, who will find it on signing in.",
            "The check is set for %(count)s children, who will find it on signing in.",
            len(students),
        )
        messages.success(request, done % {"count": len(students)})
    if students and request.POST.get("from") == "student":
        return redirect("analytics:student-report", classroom.pk, students[0].pk)
    return redirect("analytics:class-report", classroom.pk)


@transaction.atomic
def _assign_once(
    request: TeacherRequest,
    classroom: Classroom,
    make: Callable[..., object],
    waiting: Callable[[Classroom], set[tuple[str, int]]],
) -> list[Student]:
    """Gives the children asked for, who now all have it. A second tap or an older tab gives it to nobody twice."""
    roster.lock(classroom)
    asked = set(request.POST.getlist("student"))
    pattern, key = request.POST.get("pattern", ""), request.POST.get("key", "")
    students = [each for each in Student.objects.in_class(classroom) if str(each.pk) in asked]
    have_it = waiting(classroom)
    without = [each for each in students if (pattern, each.pk) not in have_it]
    try:
        if without or not students:
            key = f"reteach-{key[:40]}" if key and key.isprintable() else ""
            make(classroom=classroom, pattern=pattern, students=without, teacher=request.teacher, key=key)
    except Refusal as refusal:
        messages.error(request, refusal.explain(_))
        return []
    return students
