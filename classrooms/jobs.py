"""Long work leaves the request. `config.jobs` does the carrying; this is all that other code needs to know of it."""

import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

from django.db import connection

Item = TypeVar("Item")

MOST_SECONDS = 300
# Longer than SQLite's first few sleeps, so that a writer who was kept waiting wakes to find the lock free.
PAUSE_SECONDS = 0.06


@dataclass
class SetAside(Exception):
    """Unwinds a request in the web process, so that a job's process can answer it from the start."""

    title: str
    seconds: int
    names_children: bool
    shows_progress: bool


@dataclass(frozen=True, slots=True)
class Setting:
    """Where the code is running. In a command, a task or a test client's request, work is done where it is."""

    may_set_aside: Callable[[], bool] = lambda: False
    is_reading: bool = False
    get_ready: Callable[[], object] = lambda: None
    report: Callable[[str, int, int], object] | None = None


_NOWHERE_ELSE = Setting()
_setting = ContextVar("job setting", default=_NOWHERE_ELSE)


@contextmanager
def within(setting: Setting) -> Iterator[None]:
    token = _setting.set(setting)
    try:
        yield
    finally:
        _setting.reset(token)


def set_aside(
    title: str, *, seconds: int = MOST_SECONDS, names_children: bool = True, shows_progress: bool = True
) -> None:
    """What follows this call runs in a job's process. Call it after the permission checks, and before any write.

    The title outlasts an erasure, so it must name no child. Without `shows_progress` even a browser just waits,
    which suits a part of a page.
    """
    if may_set_aside():
        raise SetAside(str(title), seconds, names_children, shows_progress)


def may_set_aside() -> bool:
    """So that finding out whether work is long costs nothing where it would make no difference."""
    return _setting.get().may_set_aside()


def may_set_reading_aside() -> bool:
    """For code far below a view, which can't know what has been written unless the request is a GET."""
    setting = _setting.get()
    return setting.is_reading and setting.may_set_aside()


def is_in_a_job() -> bool:
    return _setting.get().report is not None


def get_ready() -> None:
    """For a page from which long work is likely to be asked for, since a job's process takes a second to start."""
    _setting.get().get_ready()


def progress(stage: str, done: int = 0, total: int = 0) -> None:
    """Without a total, the bar shows only that something is happening. An untranslated stage is translated later."""
    if report := _setting.get().report:
        report(str(stage), done, total)


def counted(items: Collection[Item], stage: str) -> Iterator[Item]:
    for done, item in enumerate(items):
        progress(stage, done, len(items))
        yield item


def let_others_write() -> None:
    """Between a job's transactions. SQLite keeps no queue of writers, so the next would otherwise go before a move."""
    if is_in_a_job() and connection.vendor == "sqlite" and not connection.in_atomic_block:
        time.sleep(PAUSE_SECONDS)
