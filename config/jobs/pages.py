"""A job's own page, and its reply, which is given at the address that was asked for so that its links still work."""

import gzip
import re
from dataclasses import replace
from typing import Any

from django.contrib.messages.storage.cookie import CookieStorage
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_GET

from classrooms.access import TeacherRequest, account_required
from classrooms.models import Teacher
from config.jobs import shared, words
from config.jobs.job import Job, State
from config.jobs.runner import MOST_FOR_A_TEACHER, runner
from config.web import compression

# In the session: the jobs whose end the teacher has yet to see.
AWAITED = "awaited_jobs"
# A reply's address, to which htmx adds its button. What was read can be asked for afresh; what was posted can't.
_COLLECTING = re.compile(r"(?P<address>.*)[?&](?P<kind>job|posted-job)=(?P<id>[0-9a-f]{24})(&.*)?")


@require_GET
@account_required
def job_page(request: TeacherRequest, key: str) -> HttpResponse:
    job = _find(request.teacher, key)
    shown = _shown(key, job)
    if shown["has_failed"]:
        _await(request, key, is_awaited=False)
    if request.headers.get("Accept") == "application/json":
        return JsonResponse(shown)
    if not shown["has_failed"]:
        _await(request, key, is_awaited=True)
    if "HX-Request" in request.headers:
        response = render(request, "config/jobs/progress.html", {"job": shown})
        response["Job"] = key
        return response
    return render(request, "config/jobs/job.html", {"job": shown, "back": job and job.came_from})


def awaited(request: HttpRequest) -> list[dict[str, Any]]:
    """For a notice on every page. A failure is told once."""
    if not isinstance(request.user, Teacher):
        return []
    shown = [_shown(each, _find(request.user, each)) for each in request.session.get(AWAITED, ())]
    for each in shown:
        if each["has_failed"]:
            _await(request, each["id"], is_awaited=False)
    return shown


def collect(request: HttpRequest) -> HttpResponse | None:
    if request.method != "GET" or "job=" not in request.META.get("QUERY_STRING", ""):
        return None
    asked = _COLLECTING.fullmatch(request.get_full_path())
    if not (asked and isinstance(request.user, Teacher)):
        return None
    job, was_awaited = _find(request.user, asked["id"]), asked["id"] in request.session.get(AWAITED, ())
    # A report that is loaded again must be made again, or it would leave out the latest answers.
    is_wanted = job and job.state == State.DONE and (was_awaited or job.is_file or job.method != "GET")
    if job and is_wanted and job.address == asked["address"] and (content := _content_of(job)) is not None:
        _await(request, job.id, is_awaited=False)
        return _reply(request, job, content)
    # Another web process may have said that it is ready, a moment before this one has heard.
    is_coming = job and not job.is_over
    if asked["kind"] == "job" and not is_coming and not asked["address"].startswith("//"):
        _await(request, asked["id"], is_awaited=False)
        return HttpResponseRedirect(asked["address"])
    return redirect("job", asked["id"])


def _find(teacher: Teacher, job_id: str) -> Job | None:
    job = run.job if (run := runner.find(job_id)) else shared.find(job_id)
    if job is None or job.teacher_id != teacher.pk:
        return None
    job = replace(job)  # its state may change meanwhile
    return job if job.is_still_for(teacher) else replace(job, state=State.WITHDRAWN)


def _content_of(job: Job) -> bytes | None:
    return run.content if (run := runner.find(job.id)) else shared.content_of(job.id)


def _shown(job_id: str, job: Job | None) -> dict[str, Any]:
    shown = {"id": job_id, "address": reverse("job", args=[job_id]), "words": words.of(job), "result": ""}
    if job is None:
        return shown | {"is_over": True, "has_failed": True}
    if job.state == State.DONE:
        kind = "job" if job.method == "GET" else "posted-job"
        shown["result"] = f"{job.address}{'&' if '?' in job.address else '?'}{kind}={job_id}"
    return shown | {
        "title": job.title,
        "done": job.done,
        "total": job.total,
        "is_over": job.is_over,
        "has_failed": job.is_over and job.state != State.DONE,
        "is_file": job.is_file,
    }


def _await(request: HttpRequest, job_id: str, *, is_awaited: bool) -> None:
    before = request.session.get(AWAITED, [])
    if (job_id in before) != is_awaited:
        after = [*before, job_id] if is_awaited else [each for each in before if each != job_id]
        request.session[AWAITED] = after[-MOST_FOR_A_TEACHER:]


def _reply(request: HttpRequest, job: Job, content: bytes) -> HttpResponse:
    headers = {name: value for name, value in job.headers if name not in ("Set-Cookie", "Content-Length")}
    if "Content-Encoding" in headers and not compression.is_accepted(request.headers.get("Accept-Encoding", "")):
        content = gzip.decompress(content)
        del headers["Content-Encoding"]
    response = HttpResponse(content, status=job.status, headers=headers)
    # No other cookie, since the teacher may have signed in afresh.
    for name, value in job.headers:
        if name == "Set-Cookie" and value.startswith(f"{CookieStorage.cookie_name}="):
            response.cookies.load(value)
    return response
