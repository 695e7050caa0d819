"""The ASGI app that holds children's server-sent event streams. An open stream costs no thread and no connection."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import Executor
from itertools import count
from typing import Any
from urllib.parse import parse_qs

from django.db import DatabaseError, close_old_connections
from django.http import parse_cookie
from django.utils.translation import gettext as _

from classrooms import languages, student_session
from games import screen
from games.live import listeners, news, presence

PATH = "/play/stream"
# Pages trust a stream only while they hear this, since a proxy may hold back what is sent.
BEAT, BEAT_SECONDS = b"event: beat\ndata:\n\n", 15
HEADERS = [(b"cache-control", b"no-store, no-transform"), (b"x-accel-buffering", b"no")]

Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


async def serve(scope: Message, receive: Receive, send: Send, *, threads: Executor) -> None:
    loop = asyncio.get_running_loop()
    cookies = parse_cookie("; ".join(value.decode("latin-1") for name, value in scope["headers"] if name == b"cookie"))
    page = parse_qs(scope["query_string"].decode("latin-1")).get("page", ["?"])[0][:48]
    if news.is_cut_off():
        return await _refuse(send, 503, _("Live updates are off for the moment."))
    try:
        found = await loop.run_in_executor(threads, _authorise, cookies.get(student_session.COOKIE, ""))
    except DatabaseError:
        return await _refuse(send, 503, _("Live updates are off for the moment."))
    if found is None:
        return await _refuse(send, 401, _("Sign in first."))
    student_id, match_id, seat, until, chosen = found
    language = chosen or languages.of_browser(dict(scope["headers"]).get(b"accept-language", b"").decode("latin-1"))
    listener = listeners.Listener(student_id, page, match_id, seat, loop, language=language)
    if not listeners.add(listener):
        return await _refuse(send, 429, _("The game is open in too many tabs. Close one."))
    presence.saw(student_id)
    watcher = asyncio.create_task(_end_on_disconnect(receive, listener))
    try:
        await _pour(listener, send, until)
    finally:
        watcher.cancel()
        listeners.remove(listener)
    return None


def _authorise(cookie: str) -> tuple[int, int | None, int | None, float, str] | None:
    try:
        if (sign_in := student_session.sign_in_for(cookie)) is None:
            return None
        match_id, seat, _version = screen.shown_seat(sign_in.student_id) or (None, None, None)
        return sign_in.student_id, match_id, seat, sign_in.until.timestamp(), sign_in.language
    finally:
        close_old_connections()


async def _pour(listener: listeners.Listener, send: Send, until: float) -> None:
    headers = [(b"content-type", b"text/event-stream"), *HEADERS]
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    chunk: bytes | None = BEAT
    while chunk is not None and time.time() < until:
        await send({"type": "http.response.body", "body": chunk, "more_body": True})
        chunk = await listener.outbox.get()
    await send({"type": "http.response.body"})


async def keep_beating() -> None:
    """One timer for every stream, taking a few of them each second."""
    for second in count():
        await asyncio.sleep(1)
        turn = second % BEAT_SECONDS
        listeners.send_each([(each, BEAT) for each in listeners.everyone() if each.student_id % BEAT_SECONDS == turn])


async def _end_on_disconnect(receive: Receive, listener: listeners.Listener) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    listener.end()


async def _refuse(send: Send, status: int, reason: str) -> None:
    headers = [(b"content-type", b"text/plain; charset=utf-8"), *HEADERS]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": reason.encode()})
