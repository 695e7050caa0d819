"""The lane of an open lesson page's refreshes, most of which go straight to their view.

Django answers a refresh first, and so judges its address and headers and enters it in the access log. While that entry
stands, the very same request skips the middleware. The sign-in is read afresh each time, and the view's own guards run.
"""

import asyncio
from collections.abc import Hashable
from copy import copy
from io import BytesIO
from typing import IO, Any, NamedTuple

from a2wsgi.wsgi import build_environ
from django.conf import settings
from django.core.handlers.wsgi import WSGIRequest
from django.db import Error, connection
from django.urls import ResolverMatch, resolve
from django.utils import translation

from classrooms.privacy import log
from config.web import compression, sessions
from config.web.lanes import Lane, Reply
from games import right_of_way
from games.live.streams import Message

# A teacher's page has three.
MOST_REMEMBERED = 300
# In bytes. Real ones are far shorter.
LONGEST_HEADERS = 4096

# Any other might be part of the address in the access log, or ask for a job's reply.
_USUAL_QUERIES = (b"", b"hide_names=1")
_OF_CONTENT = (b"content-length", b"content-encoding", b"content-language")


class _Refresh(NamedTuple):
    request: WSGIRequest  # as it came, before any middleware
    route: ResolverMatch
    session_key: str
    accepts_gzip: bool
    reply_headers: list[tuple[bytes, bytes]]


class BoardLane(Lane):
    def __init__(self, name: str, django: Any, threads: int, *, give_way_seconds: float) -> None:
        super().__init__(name, django, threads, give_way_seconds=give_way_seconds)
        self.known: dict[Hashable, _Refresh] = {}

    async def reply_to(self, scope: Message, body: IO[bytes]) -> Reply:
        key = (scope["method"], scope.get("scheme"), scope["path"], scope["query_string"], *scope["headers"])
        give_way = right_of_way.giving_way(self.give_way_seconds)

        def answer() -> Reply:
            # A known refresh is over so soon that it gives way only before it starts.
            give_way()
            if reply := self._answer_if_known(key):
                return reply
            with right_of_way.before_queries(give_way):
                reply = self._answer(scope, body)
            self._learn(key, scope, reply)
            return reply

        return await asyncio.get_running_loop().run_in_executor(self.threads, answer)

    def _answer_if_known(self, key: Hashable) -> Reply | None:
        """A refresh changes nothing, so whatever goes wrong here is left for Django to try again, answer and log."""
        if (refresh := self.known.get(key)) is None:
            return None
        reply = None
        try:
            reply = _from_its_view(refresh)
        except Exception as error:
            if isinstance(error, Error):
                self.known.clear()  # only the middleware knows how to sit out an outage
        finally:
            translation.deactivate()
            connection.close_if_unusable_or_obsolete()
        if reply is None:
            self.known.pop(key, None)
        return reply

    def _learn(self, key: Hashable, scope: Any, reply: Reply) -> None:
        status, headers, _content = reply
        is_usual = scope["method"] == "GET" and scope["query_string"] in _USUAL_QUERIES
        is_short = sum(len(name) + len(value) for name, value in scope["headers"]) <= LONGEST_HEADERS
        if status != 200 or b"set-cookie" in dict(headers) or not (is_usual and is_short):
            return
        no_body: Any = BytesIO()
        asked: Any = build_environ(scope, no_body)
        request = WSGIRequest(asked)
        if len(self.known) >= MOST_REMEMBERED:
            self.known.clear()
        self.known[key] = _Refresh(
            request,
            resolve(request.path_info),
            request.COOKIES.get(settings.SESSION_COOKIE_NAME, ""),
            compression.is_accepted(request.META.get("HTTP_ACCEPT_ENCODING", "")),
            [each for each in headers if each[0] not in _OF_CONTENT],
        )


def _from_its_view(refresh: _Refresh) -> Reply | None:
    request, route = copy(refresh.request), refresh.route
    teacher = sessions.teacher_for(refresh.session_key)
    if teacher is None or not log.views.is_entered(teacher.email, request.path):
        return None
    request.user = teacher
    response = route.func(request, *route.args, **route.kwargs)
    # A form's token needs the middleware's cookie, and its padding when compressed.
    if response.status_code != 200 or response.cookies or "CSRF_COOKIE" in request.META:
        return None
    content, headers = response.content, [(b"content-language", str(translation.get_language()).encode())]
    if refresh.accepts_gzip and len(content) >= compression.SHORT:
        content = compression.gzip_screen(content)
        headers.append((b"content-encoding", b"gzip"))
    return 200, [*refresh.reply_headers, *headers, (b"content-length", b"%d" % len(content))], content
