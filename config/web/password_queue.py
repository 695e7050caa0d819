"""Requests that hash a password take turns on one thread: anyone may send them, and each is slow on purpose."""

import asyncio
from collections import deque
from typing import IO

from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext as _

from classrooms import known_devices
from config.web.headers import Handler
from config.web.refusals import refuse
from config.web.request_size import App
from games.live.streams import Message, Send

# A school's staff may all sign in at once, from one address.
MOST_FROM_AN_ADDRESS, MOST_FROM_STRANGERS, MOST_FROM_A_TEACHER = 30, 100, 3
RETRY_SECONDS = 10


class PasswordQueue:
    """Browsers where a teacher has signed in go first. The rest take turns by network address.

    It never looks at the email address, so the wait says nothing of who has an account.
    """

    def __init__(self, lane: App, *, when_full: App) -> None:
        self.lane, self.when_full = lane, when_full
        self.teachers: dict[str, deque[asyncio.Event]] = {}
        self.strangers: dict[str, deque[asyncio.Event]] = {}
        self.is_busy = False

    async def __call__(self, scope: Message, body: IO[bytes], send: Send) -> None:
        cookies = "; ".join(value.decode("latin-1") for name, value in scope["headers"] if name == b"cookie")
        if sender := known_devices.last_teacher(cookies):
            waiting, is_full = self.teachers, len(self.teachers.get(sender, ())) >= MOST_FROM_A_TEACHER
        else:
            waiting, sender = self.strangers, (scope.get("client") or [""])[0]
            own, everyone = len(waiting.get(sender, ())), sum(map(len, waiting.values()))
            is_full = own >= MOST_FROM_AN_ADDRESS or everyone >= MOST_FROM_STRANGERS
        if is_full:
            return await self.when_full(scope, body, send)
        waiting.setdefault(sender, deque()).append(turn := asyncio.Event())
        if not self.is_busy:
            self._call_the_next()
        await turn.wait()
        # The reply is held until the turn is over, so that a device that won't read it keeps nobody waiting.
        reply: list[Message] = []

        async def hold(message: Message) -> None:
            reply.append(message)

        try:
            await self.lane(scope, body, hold)
        finally:
            self._call_the_next()
        for message in reply:
            await send(message)
        return None

    def _call_the_next(self) -> None:
        waiting = self.teachers or self.strangers
        self.is_busy = bool(waiting)
        if waiting:
            turns = waiting.pop(sender := next(iter(waiting)))
            turns.popleft().set()
            if turns:
                waiting[sender] = turns


def refuse_all(_get_response: Handler) -> Handler:
    """The last middleware of the lane that answers when the queue is full."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        detail = _("Too many passwords are waiting to be checked. Yours wasn't looked at. Try again in ten seconds.")
        response = refuse(request, status=429, code="throttled", title=_("Try again in a moment"), detail=detail)
        response["Retry-After"] = RETRY_SECONDS
        return response

    return middleware
