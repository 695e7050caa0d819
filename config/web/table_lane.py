"""The lane of moves and of tables' polls, which catches up by answering several at a time."""

import asyncio
import time
from collections import deque
from contextlib import suppress
from typing import IO, Any, NamedTuple

from a2wsgi.wsgi import build_environ
from django.core.handlers.wsgi import WSGIHandler, WSGIRequest
from django.db import Error, connection

from config.database import syncing
from config.web.fast_path import FastPath
from config.web.lanes import Lane, Reply, as_bytes
from config.web.try_again import RETRY_SECONDS
from games.live import listeners
from games.live.streams import Message

# The longest that the first of several waits for the rest: longer when it is late already, for fewer syncs.
TOGETHER_SECONDS, TOGETHER_WHEN_LATE_SECONDS = 0.03, 0.1
# A page gives up after 8 seconds and sends again. Answering both would keep a full server full.
TOO_LATE_SECONDS = 6
# With fewer waiting, each is answered sooner by itself.
FEWEST_TOGETHER = 3

_TRY_AGAIN: Reply = (503, [(b"retry-after", b"%d" % RETRY_SECONDS), (b"cache-control", b"no-store")], b"")


class _Asked(NamedTuple):
    scope: Message
    body: IO[bytes]
    at: float
    reply: asyncio.Future[Reply]


Answered = list[tuple[_Asked, Reply | Exception]]


class TableLane(Lane):
    """With `shares_syncs`, for SQLite: its one writer would otherwise wait for the disk after every move."""

    def __init__(self, name: str, django: WSGIHandler, threads: int, *, shares_syncs: bool) -> None:
        super().__init__(name, django, threads)
        self.shares_syncs, self.fast_path = shares_syncs, FastPath()
        self.waiting: deque[_Asked] = deque()

    async def reply_to(self, scope: Message, body: IO[bytes]) -> Reply:
        asked = _Asked(scope, body, time.monotonic(), asyncio.get_running_loop().create_future())
        self.waiting.append(asked)
        self.threads.submit(self._work)
        return await asked.reply

    def _answer(self, scope: Any, body: Any) -> Reply:
        """Without the signals around a request: all that these need of them is to let go of the connection."""
        try:
            return self.fast_path.answer(scope, body, self._through_django)
        finally:
            connection.close_if_unusable_or_obsolete()

    def _through_django(self, scope: Any, body: Any) -> Reply:
        asked: Any = build_environ(scope, body)
        response = self.django.get_response(WSGIRequest(asked))
        cookies = [("Set-Cookie", each.OutputString()) for each in response.cookies.values()]
        return response.status_code, as_bytes([*response.items(), *cookies]), response.content

    def _work(self) -> None:
        if not self.shares_syncs:
            answered = self._next()
        else:
            # Classmates hear of a move once it is on the disk, and the event loop doesn't interrupt it meanwhile.
            with listeners.held_back():
                answered = self._several() if len(self.waiting) >= FEWEST_TOGETHER else self._next()
        if answered:
            answered[0][0].reply.get_loop().call_soon_threadsafe(_hand_over, answered)

    def _next(self) -> Answered:
        try:
            asked = self.waiting.popleft()
        except IndexError:
            return []  # it went with an earlier one
        if time.monotonic() - asked.at > TOO_LATE_SECONDS:
            return [(asked, _TRY_AGAIN)]
        try:
            return [(asked, self._answer(asked.scope, asked.body))]
        except Exception as error:
            return [(asked, error)]

    def _several(self) -> Answered:
        answered: Answered = []
        now = time.monotonic()
        until = now + max(TOGETHER_SECONDS, min((now - self.waiting[0].at) / 2, TOGETHER_WHEN_LATE_SECONDS))
        with suppress(Error), syncing.once_at_the_end():
            answered += self._next()
            while self.waiting and time.monotonic() < until:
                answered += self._next()
            return answered
        return [(asked, _TRY_AGAIN) for asked, _reply in answered] or self._next()


def _hand_over(answered: Answered) -> None:
    for asked, reply in answered:
        if asked.reply.cancelled():
            continue
        if isinstance(reply, Exception):
            asked.reply.set_exception(reply)
        else:
            asked.reply.set_result(reply)
