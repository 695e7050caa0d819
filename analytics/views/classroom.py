"""The class report, and assigning practice from it."""

import secrets

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from analytics import reteaching
from analytics.diagnosis.skills import SKILLS
from analytics.reports.classroom import class_report
from analytics.reports.follow_up import follow_ups, still_to_play
from analytics.reports.profile import LEVEL_NAMES
from analytics.views.access import PeriodForm, own_classes
from classrooms.access import TeacherRequest, class_or_404, reader_required, teacher_required
from classrooms.models import Student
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
        "key": secrets.token_hex(8),
        "skills": SKILLS.values(),
        "levels": LEVEL_NAMES.items(),
        "own_classes": own_classes(request),
    }
    return render(request, "analytics/class.html", context)


@require_POST
@teacher_required
def assign(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    asked = request.POST.getlist("student")
    students = [each for each in Student.objects.in_class(classroom) if str(each.pk) in asked]
    key = request.POST.get("key", "")
    try:
        reteaching.assign(
            classroom=classroom,
            pattern=request.POST.get("pattern", ""),
            students=students,
            teacher=request.teacher,
            key=f"reteach-{key[:40]}" if key and key.isprintable() else "",
        )
    except Refusal as refusal:
        messages.error(request, refusal.explain(_))
    else:
        done = ngettext(
            "Practice is set for %(count)s child, who will find it on signing in.",
            "Practice is set for %(count)s children, who will find it on signing in.",
            len(students),
        )
        messages.success(request, done % {"count": len(students)})
    return redirect("analytics:class-report", classroom.pk)
