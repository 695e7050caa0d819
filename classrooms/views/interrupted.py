from django.http import HttpResponse
from django.shortcuts import render, resolve_url
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_GET

from classrooms.access import TeacherRequest, account_required


@require_GET
@account_required
def carry_on(request: TeacherRequest) -> HttpResponse:
    """Offers again what a teacher sent after their sign-in had ended. Their tab has kept it."""
    back = request.GET.get("from", "")
    is_ours = url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return render(
        request, "classrooms/account/carry_on.html", {"back": back if is_ours else resolve_url("classrooms:classes")}
    )
