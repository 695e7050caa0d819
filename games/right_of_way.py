"""On a laptop, reports are worked out in the web process. They stand aside while a move is being played."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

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
    """To call between pieces of work. After `seconds` it waits no more, or a busy school would get no reports."""
    until = time.monotonic() + seconds
    return lambda: _is_clear.is_set() or _is_clear.wait(max(0, until - time.monotonic()))
