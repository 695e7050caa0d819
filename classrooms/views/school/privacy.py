"""The administrator's privacy pages, and the notice for families."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.core.paginator import Paginator
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET

from classrooms import languages, mail, retention
from classrooms.access import TeacherRequest, administrator_required, school_reader_required
from classrooms.forms.privacy import LogFilter, NoticeForm, RetentionForm
from classrooms.models import School, Student
from classrooms.privacy import database_file, installation, log
from classrooms.school.time_zone import school_zone

ENTRIES_A_PAGE = 100


@administrator_required
def privacy(request: TeacherRequest) -> HttpResponse:
    timezone.activate(school_zone())
    saving, decided = request.POST.get("saving"), vars(School.current())
    period = RetentionForm(request.POST if saving == "retention" else None, initial=decided)
    notice = NoticeForm(request.POST if saving == "notice" else None, initial=decided)
    if period.is_valid():
        retention.set_period(months=period.cleaned_data["retention_months"])
    if notice.is_valid():
        School.change(**notice.cleaned_data)
    if period.is_valid() or notice.is_valid():
        messages.success(request, _("Saved."))
        return redirect("privacy:settings")
    retention.look_ahead()
    retention.note_warning(expiring := retention.expiring(request.teacher))
    context = {
        **_facts(),
        "period": period,
        "notice": notice,
        "expiring": [(each, retention.goes_at(each)) for each in expiring.select_related("classroom", "student")],
        "is_file_clear": database_file.is_clear(),
    }
    return render(request, "classrooms/privacy/settings.html", context)


@require_GET
@administrator_required
def access_log(request: TeacherRequest) -> HttpResponse:
    timezone.activate(school_zone())
    form = LogFilter(request.GET)
    found = log.entries(**form.cleaned_data) if form.is_valid() else log.entries().none()
    page = Paginator(found, ENTRIES_A_PAGE).get_page(request.GET.get("page"))
    number = form.cleaned_data.get("student_id")
    context = {
        "form": form,
        "page": page,
        "rows": log.named(page),
        "student_number": number,
        "student": number and Student.objects.in_sight().filter(pk=number).first(),
        "years": log.KEPT_YEARS,
    }
    return render(request, "classrooms/privacy/log.html", context)


@school_reader_required
def review(request: TeacherRequest) -> HttpResponse:
    timezone.activate(school_zone())
    context = {
        **_facts(),
        "address": settings.PUBLIC_URL,
        "is_https": settings.PUBLIC_URL.startswith("https://"),
        "database": connection.display_name,
        "mail_host": settings.EMAIL_HOST if mail.is_set_up() else "",
    }
    return render(request, "classrooms/privacy/review.html", context)


@require_GET
@languages.follow_visitor
def families(request: HttpRequest) -> HttpResponse:
    if request.GET.get("language") in languages.CODES:
        languages.follow(request, request.GET["language"])
    return render(request, "classrooms/privacy/families.html", {"school": School.current()})


def _facts() -> dict[str, Any]:
    return {
        "school": School.current(),
        "backups": installation.backups(),
        "warning_days": retention.WARNING.days,
        "log_years": log.KEPT_YEARS,
    }
