"""The streams that this process holds."""

import asyncio
import threading
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from django.conf import settings

from games.screen import Screen

MOST_STREAMS_A_STUDENT = 4
MOST_UNSENT = 32


@dataclass(eq=False, slots=True)
class Listener:
    student_id: int
    page: str
    match_id: int | None  # None on the home page
    seat: int | None
    loop: asyncio.AbstractEventLoop
    # Chunks to send; None ends the stream.
    outbox: asyncio.Queue[bytes | None] = field(default_factory=asyncio.Queue)
    # What the page has, the version at which it got that, and the last version it was told of.
    screen: Screen | None = None
    screen_version: int = 0
    version: int = 0
    language: str = settings.LANGUAGE_CODE

    def send(self, chunk: bytes) -> None:
        send_each([(self, chunk)])

    def end(self) -> None:
        send_each([(self, None)])


def send_each(chunks: Sequence[tuple[Listener, bytes | None]]) -> None:
    """From any thread, waking the event loop once. A page that can't keep up is cut off, and catches up later."""

    def put() -> None:
        for listener, chunk in chunks:
            listener.outbox.put_nowait(chunk if listener.outbox.qsize() < MOST_UNSENT else None)

    if (held := _held.get()) is not None:
        held += chunks
    elif chunks:
        chunks[0][0].loop.call_soon_threadsafe(put)


_held: ContextVar[list[tuple[Listener, bytes | None]] | None] = ContextVar("held", default=None)


@contextmanager
def held_back() -> Iterator[None]:
    """What this thread sends meanwhile goes out together at the end."""
    chunks: list[tuple[Listener, bytes | None]] = []
    token = _held.set(chunks)
    try:
        yield
    finally:
        _held.reset(token)
        send_each(chunks)


_lock = threading.Lock()
_by_student: dict[int, set[Listener]] = defaultdict(set)
_by_match: dict[int, set[Listener]] = defaultdict(set)


def add(listener: Listener) -> bool:
    """False when the child has too many streams already. A page's new stream replaces its old one."""
    for old in of_student(listener.student_id):
        if old.page == listener.page:
            remove(old)
            old.end()
    with _lock:
        if len(_by_student[listener.student_id]) >= MOST_STREAMS_A_STUDENT:
            return False
        _by_student[listener.student_id].add(listener)
        if listener.match_id is not None:
            _by_match[listener.match_id].add(listener)
    return True


def remove(listener: Listener) -> None:
    with _lock:
        for index, key in ((_by_student, listener.student_id), (_by_match, listener.match_id)):
            if key in index:
                index[key].discard(listener)
                if not index[key]:
                    del index[key]


def of_student(student_id: int) -> list[Listener]:
    with _lock:
        return list(_by_student.get(student_id, ()))


def at_table(match_id: int) -> list[Listener]:
    with _lock:
        return list(_by_match.get(match_id, ()))


def everyone() -> list[Listener]:
    with _lock:
        return [listener for each in _by_student.values() for listener in each]
