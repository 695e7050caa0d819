"""Turning a request into a job, and answering its sender, who meanwhile holds no thread.

A browser is sent to the job's page if the reply takes more than a moment. Any other caller simply waits for it.
"""

import asyncio
import hashlib
import secrets
from dataclasses import dataclass
from io import BytesIO
from typing import IO, Any, cast

from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.urls import reverse
from django.utils import translation
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from classrooms import jobs
from classrooms.models import Teacher
from config.jobs import pages, shared, words
from config.jobs.job import Job, State, class_ids_of, erasures_so_far
from config.jobs.runner import Run, TooMany, runner
from config.web.headers import Handler
from config.web.refusals import refuse
from config.web.request_size import App
from games.live.streams import Message, Send

MOMENT_SECONDS = 1.0
RETRY_SECONDS = 10

_SCOPE = ("method", "path", "root_path", "query_string", "http_version", "scheme", "server", "client", "headers")
# With the body and the address, these decide what the reply is.
_TELLING_HEADERS = ("Authorization", "HX-Request", "Accept-Encoding")


@dataclass
class Ticket:
    """Travels in a request's scope, from the event loop to Django's thread and back."""

    run: Run | None = None
    can_watch: bool = False


def waiting_for_jobs(lane: App) -> App:
    async def app(scope: Message, body: IO[bytes], send: Send) -> None:
        ticket, held = Ticket(), list[Message]()

        async def hold(message: Message) -> None:
            held.append(message)

        scope = {**scope, "job_ticket": ticket}
        try:
            await lane(scope, body, hold)
            if run := ticket.run:
                moment = MOMENT_SECONDS if ticket.can_watch else None
                await asyncio.wait([asyncio.wrap_future(run.over)], timeout=moment)
                if run.job.state == State.DONE:
                    held = _messages(run)
                    runner.given(run)
                elif not ticket.can_watch:
                    held.clear()
                    await lane(scope, BytesIO(), hold)  # to be told why, in their language
        finally:
            if ticket.run:
                runner.left(ticket.run)
        for message in held:
            await send(message)

    return app


def _messages(run: Run) -> list[Message]:
    headers = [(name.lower().encode("latin-1"), value.encode("latin-1")) for name, value in run.job.headers]
    return [
        {"type": "http.response.start", "status": run.job.status, "headers": headers},
        {"type": "http.response.body", "body": run.content},
    ]


class Jobs:
    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if reply := pages.collect(request):
            return reply
        if (ticket := _ticket(request)) is None:
            return self.get_response(request)
        if ticket.run:
            job = ticket.run.job
            return _refuse(request, status=503, code=str(job.state), title=job.title, detail=words.of(job))
        setting = jobs.Setting(
            # Asked late: the API knows its caller only once the view has begun.
            may_set_aside=lambda: isinstance(request.user, Teacher) and not hasattr(request, "student"),
            is_reading=request.method in ("GET", "HEAD"),
            get_ready=runner.get_ready,
        )
        with jobs.within(setting):
            return self.get_response(request)

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not (isinstance(exception, jobs.SetAside) and (ticket := _ticket(request))):
            return None
        try:
            job_id = _start(request, exception, ticket)
        except TooMany as full:
            detail = words.too_many(are_own=full.are_own)
            return _refuse(request, status=429, code="throttled", title=_("Try again in a moment"), detail=detail)
        # As a redirect it is not in the access log. The job's process enters the request there when it answers it.
        return HttpResponseRedirect(reverse("job", args=[job_id]), status=303)


def _refuse(request: HttpRequest, **why: Any) -> HttpResponse:
    refusal = refuse(request, **why)
    refusal["Retry-After"] = RETRY_SECONDS
    return refusal


def _ticket(request: HttpRequest) -> Ticket | None:
    return cast(Ticket | None, request.META.get("asgi.scope", {}).get("job_ticket"))


def _start(request: HttpRequest, asked: jobs.SetAside, ticket: Ticket) -> str:
    stream, scope = request.META["wsgi.input"], request.META["asgi.scope"]
    stream.seek(0)
    body = stream.read()
    job, ticket.can_watch = _job(request, asked, body), asked.shows_progress and _is_from_a_page(request)
    if (run := runner.join(job)) is None:
        first = shared.claim(job) if ticket.can_watch else None
        if first not in (None, job.id):
            return str(first)
        sent: dict[str, Any] = {name: scope[name] for name in _SCOPE if name in scope}
        run = runner.add(Run(job, sent, body, is_claimed=bool(first)))
    # While Redis is down, a job's page might be asked of a web process that can't see the job.
    ticket.run, ticket.can_watch = run, ticket.can_watch and run.is_claimed
    return run.job.id


def _is_from_a_page(request: HttpRequest) -> bool:
    if "HX-Request" in request.headers:
        return request.method == "POST"
    # Every browser asks for this when it goes to a page. Some libraries ask for text/html.
    return "application/xhtml+xml" in request.headers.get("Accept", "") and not request.path.startswith("/api/")


def _job(request: HttpRequest, asked: jobs.SetAside, body: bytes) -> Job:
    teacher, address = cast(Teacher, request.user), request.get_full_path()
    boundary = (request.content_params or {}).get("boundary", "").encode()  # new at each press
    headers = [request.headers.get(name) for name in _TELLING_HEADERS]
    about = (teacher.pk, request.session.session_key, request.method, address, translation.get_language(), headers)
    came_from = request.headers.get("Referer", "")
    return Job(
        id=secrets.token_hex(12),
        key=hashlib.sha256(repr(about).encode() + body.replace(boundary, b"")).hexdigest(),
        teacher_id=teacher.pk,
        title=asked.title,
        address=address,
        method=request.method or "",
        came_from=came_from if url_has_allowed_host_and_scheme(came_from, request.get_host()) else "",
        seconds=asked.seconds,
        names_children=asked.names_children,
        role=teacher.role,
        class_ids=class_ids_of(teacher),
        erasures=erasures_so_far(),
    )
