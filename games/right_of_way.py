"""A process runs one thread at a time, so its pages and reports stand aside while a move is being played."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.db import connection

# While moves never stop, work that takes turns gets about a tenth of the time.
TURN_SECONDS, SECONDS_BETWEEN_TURNS = 0.003, 0.027

_is_clear = threading.Event()
_is_clear.set()
_in_hand = 0


@contextmanager
def taken() -> Iterator[None]:
    """Around a table's request, on the event loop's thread."""
    global _in_hand
    _in_hand += 1
    _is_clear.clear()
    try:
        yield
    finally:
        _in_hand -= 1
        if not _in_hand:
            _is_clear.set()


def giving_way(seconds: float) -> Callable[[], object]:
    """To call between pieces of work. After `seconds` it waits no more, or a busy school would get only moves."""
    until = time.monotonic() + seconds
    return lambda: _is_clear.is_set() or _is_clear.wait(max(0, until - time.monotonic()))


def taking_turns() -> Callable[[], None]:
    """As `giving_way`, for long work. Done at one go when its patience ran out, it would hold up every table."""
    turn_ends = 0.0

    def give_way() -> None:
        nonlocal turn_ends
        if not _is_clear.is_set() and time.perf_counter() >= turn_ends and not _is_clear.wait(SECONDS_BETWEEN_TURNS):
            turn_ends = time.perf_counter() + TURN_SECONDS

    return give_way


@contextmanager
def before_queries(give_way: Callable[[], object]) -> Iterator[None]:
    """Gives way before each of this thread's queries; but not in a transaction, whose locks a move may need."""

    def when_clear(execute: Callable[..., Any], *query: Any) -> Any:
        if not connection.in_atomic_block:
            give_way()
        return execute(*query)

    with connection.execute_wrapper(when_clear):
        yield
