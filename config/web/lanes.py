"""Django as WSGI on a few threads that keep their database connections."""

import asyncio
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import IO, Any

from a2wsgi.wsgi import build_environ
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler

from games import right_of_way
from games.live.streams import Message, Send

Reply = tuple[int, list[tuple[bytes, bytes]], bytes]


def django_with(middleware: list[str]) -> WSGIHandler:
    # A handler reads the setting as it is made, and can be told in no other way.
    usual, settings.MIDDLEWARE = settings.MIDDLEWARE, middleware
    try:
        return WSGIHandler()
    finally:
        settings.MIDDLEWARE = usual


class Lane:
    """A thread is handed a whole request and hands back a whole reply, so it never waits for a slow device.

    a2wsgi's own middleware crosses between the thread and the event loop for every read and write.
    """

    def __init__(self, name: str, django: Any, threads: int, *, give_way_seconds: float = 0) -> None:
        self.django, self.give_way_seconds = django, give_way_seconds
        self.threads = ThreadPoolExecutor(threads, thread_name_prefix=name)

    async def __call__(self, scope: Message, body: IO[bytes], send: Send) -> None:
        status, headers, content = await self.reply_to(scope, body)
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": content})

    async def reply_to(self, scope: Message, body: IO[bytes]) -> Reply:
        answer = self._answer
        if self.give_way_seconds:
            # Counted from now, so a request that has queued for that long gives way no more.
            answer = right_of_way.before_queries(right_of_way.giving_way(self.give_way_seconds))(answer)
        return await asyncio.get_running_loop().run_in_executor(self.threads, answer, scope, body)

    def _answer(self, scope: Any, body: Any) -> Reply:
        started: list[Any] = []
        response = self.django(
            build_environ(scope, body), lambda *status_and_headers: started.extend(status_and_headers)
        )
        try:
            content = b"".join(response)
        finally:
            response.close()
        return int(started[0][:3]), as_bytes(started[1]), content


def as_bytes(headers: Iterable[tuple[str, str]]) -> list[tuple[bytes, bytes]]:
    return [(name.lower().encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers]
