"""A page's moves and polls, answered without Django's request handling once that has let the page in.

The host, HTTPS, the CSRF token and `X-Student` are judged from headers that a page sends unchanged each time, so the
verdict is remembered. The sign-in is not: it is read afresh for every request. Anything unusual is left to Django.
"""

import json
import logging
import re
from collections.abc import Callable
from functools import lru_cache
from typing import IO, NamedTuple

from django.core.exceptions import ObjectDoesNotExist
from django.db import Error, connection
from django.http import parse_cookie
from django.utils import translation

from classrooms import languages, student_session
from config.web import compression
from config.web.lanes import Reply
from games.live.streams import Message
from games.rules.formats import NewerFormat
from games.views import table

logger = logging.getLogger(__name__)

# A page has two: its moves' and its polls'.
MOST_REMEMBERED = 6000
# In bytes. Real ones are far shorter.
LONGEST_MOVE = LONGEST_HEADERS = 4096

# Every header that the table's middleware and guards read, but for the body's length.
_JUDGED = {
    *(b"host", b"x-forwarded-proto", b"origin", b"referer", b"cookie", b"x-csrftoken", b"x-student"),
    *(b"content-type", b"accept-language", b"accept-encoding"),
}
_MOVE = re.compile(r"/play/([0-9]{1,18})/move/")
_POLL = re.compile(rb"place=([0-9.]+)&version=([0-9]+)")
_JSON = b"application/json"

Headers = tuple[tuple[bytes, bytes], ...]


class _Page(NamedTuple):
    cookie: str
    browsers_language: str
    accepts_gzip: bool
    reply_headers: Headers  # those that the middleware gives every reply


class FastPath:
    def __init__(self) -> None:
        self.pages: dict[bytes, _Page] = {}

    def answer(self, scope: Message, body: IO[bytes], django: Callable[[Message, IO[bytes]], Reply]) -> Reply:
        key = _key(scope)
        if (page := self.pages.get(key)) and (reply := self._try(page, scope, body)):
            return reply
        body.seek(0)
        reply = django(scope, body)
        if page is None and len(key) <= LONGEST_HEADERS and (page := _let_in(scope, reply)):
            if len(self.pages) >= MOST_REMEMBERED:
                self.pages.clear()
            self.pages[key] = page
        return reply

    def _try(self, page: _Page, scope: Message, body: IO[bytes]) -> Reply | None:
        """Django may try again whatever failed here, since a move's id keeps it from being played twice."""
        try:
            return _usual_reply(page, scope, body)
        except (ObjectDoesNotExist, NewerFormat):
            return None
        except Error:
            # Only the middleware knows how to sit out an outage.
            self.pages.clear()
            connection.close_if_unusable_or_obsolete()
            return None
        except Exception:
            # If the move was saved, Django takes it for a resend and may not meet this again.
            logger.exception("The fast path failed, and left the request to Django.")
            return None


def _key(scope: Message) -> bytes:
    judged = [b"%s:%s" % header for header in scope["headers"] if header[0] in _JUDGED]
    return b"\n".join([f"{scope['method']} {scope.get('scheme')} {scope.get('server')}".encode(), *judged])


def _let_in(scope: Message, reply: Reply) -> _Page | None:
    status, reply_headers, _content = reply
    headers = dict(scope["headers"])
    # WSGI joins repeated headers, and reads "_" in a name as "-".
    is_ambiguous = len(headers) < len(scope["headers"]) or any(b"_" in name for name in headers)
    # A form could have had its CSRF token in its body.
    may_be_a_form = scope["method"] != "GET" and headers.get(b"content-type") != _JSON
    if status not in (200, 204) or is_ambiguous or may_be_a_form or b"set-cookie" in dict(reply_headers):
        return None
    of_content = (b"content-type", b"content-length", b"content-encoding", b"content-language")
    return _Page(
        parse_cookie(headers[b"cookie"].decode(errors="replace"))[student_session.COOKIE],
        languages.of_browser(headers.get(b"accept-language", b"").decode("latin-1")),
        compression.is_accepted(headers.get(b"accept-encoding", b"").decode("latin-1")),
        _one_copy(tuple(each for each in reply_headers if each[0] not in of_content)),
    )


@lru_cache(maxsize=8)
def _one_copy(headers: Headers) -> Headers:
    return headers


def _usual_reply(page: _Page, scope: Message, body: IO[bytes]) -> Reply | None:
    sign_in = student_session.sign_in_for(page.cookie)
    if sign_in is None or sign_in.shared_device:
        return None
    language = sign_in.language or page.browsers_language
    headers = [*page.reply_headers, (b"content-language", language.encode())]
    if scope["method"] == "GET":
        has = scope["path"] == "/play/latest/" and _POLL.fullmatch(scope["query_string"])
        is_current = has and table.has_latest(sign_in.student_id, (has[1].decode(), has[2].decode()))
        return (204, headers, b"") if is_current else None

    at, sent = _MOVE.fullmatch(scope["path"]), body.read(LONGEST_MOVE)
    if at is None or not 0 < len(sent) < LONGEST_MOVE:
        return None
    if translation.get_language() != language:
        translation.activate(language)
    if (update := table.usual_move(sign_in.student_id, int(at[1]), sent)) is None:
        return None
    content = json.dumps(update).encode()
    if page.accepts_gzip:
        content = compression.gzip_screen(content)
        headers.append((b"content-encoding", b"gzip"))
    return 200, [*headers, (b"content-type", _JSON), (b"content-length", b"%d" % len(content))], content
