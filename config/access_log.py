"""Every request and command that uses children's data is entered in the access log from here."""

import getpass
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from django.http import HttpRequest, HttpResponseBase

from classrooms.models import LogEntry, Teacher
from classrooms.privacy import log
from classrooms.privacy.watching import Use, watching
from config.web.headers import Handler
from games.models import Assignment, Match, Paper

Action, Way = LogEntry.Action, LogEntry.Way

# Their requests and tasks are logged one by one, or not at all.
SERVERS = {"serve", "runserver", "worker", "beat", "migrate"}
# These make and delete the make-believe child as whom a teacher tries a session.
TRIALS = {"games:try", "games:end-trial"}
COMMANDS = {"backup": Action.EXPORTED, "dumpdata": Action.EXPORTED, "restore": Action.CHANGED}

_NUMBERED = re.compile(r"/(classes|students|sessions|matches|papers)/([0-9]{1,18})/")
_ARGUMENTS = {"classroom_id": "classes", "student_id": "students", "assignment_id": "sessions", "match_id": "matches"}
_FILTERS = {"class_id": "classes", "student_id": "students", "session_id": "sessions"}


def log_teachers(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        way = Way.API if request.path.startswith("/api/") else Way.PAGE
        with watching(Use(way, who=lambda: cast(Teacher, request.user), what=lambda: _address(request))) as use:
            response = get_response(request)
        action = _action(use, request, response)
        if action and not hasattr(request, "student") and isinstance(request.user, Teacher):
            numbers = _numbers(request)
            log.note(use, action, lambda: (_class_of(numbers), numbers.get("students")))
        return response

    return middleware


@contextmanager
def logged_command(name: str) -> Iterator[None]:
    if name in SERVERS:
        yield
        return
    with watching(Use(Way.COMMAND, who=_system_account, what=lambda: name)) as use:
        yield
    if use.has_read or use.has_written:
        log.note(use, COMMANDS.get(name) or (Action.CHANGED if use.has_written else Action.VIEWED))


def _action(use: Use, request: HttpRequest, response: HttpResponseBase) -> str | None:
    if response.status_code >= 400 or use.has_erased or getattr(request.resolver_match, "view_name", "") in TRIALS:
        return None
    if use.has_written and request.method not in ("GET", "HEAD"):
        return Action.CHANGED
    if response.status_code >= 300 or not (use.has_read or use.has_written):
        return None
    return Action.EXPORTED if response.get("Content-Disposition", "").startswith("attachment") else Action.VIEWED


def _address(request: HttpRequest) -> str:
    """Without what may be a name or a secret: a card's key, or a search."""
    path = request.path
    for name, value in (request.resolver_match.kwargs if request.resolver_match else {}).items():
        if isinstance(value, str):
            path = path.replace(f"/{value}/", f"/<{name}>/")
    return "?".join(filter(None, [path, "&".join(f"{name}={value}" for name, value in _filters(request).items())]))


def _filters(request: HttpRequest) -> dict[str, int]:
    given = {name: request.GET.get(name, "") for name in _FILTERS}
    return {name: int(value) for name, value in given.items() if re.fullmatch("[0-9]{1,18}", value)}


def _numbers(request: HttpRequest) -> dict[str, int]:
    """The ids that the request names. The API calls each `id`, so its paths say of what."""
    arguments = request.resolver_match.kwargs if request.resolver_match else {}
    return {
        **{_FILTERS[name]: value for name, value in _filters(request).items()},
        **{kind: int(number) for kind, number in _NUMBERED.findall(request.path)},
        **{kind: arguments[name] for name, kind in _ARGUMENTS.items() if name in arguments},
    }


def _class_of(numbers: dict[str, int]) -> int | None:
    if "sessions" in numbers:
        return Assignment.objects.filter(pk=numbers["sessions"]).values_list("classroom", flat=True).first()
    if "matches" in numbers:
        return Match.objects.filter(pk=numbers["matches"]).values_list("assignment__classroom", flat=True).first()
    if "papers" in numbers and "classes" not in numbers:
        return Paper.objects.filter(pk=numbers["papers"]).values_list("classroom", flat=True).first()
    return numbers.get("classes")


def _system_account() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container may run under a number that has no name
        return ""
