"""Which children have a page open. It is kept in memory, since every page says so several times a minute."""

import math
import threading
import time
from collections.abc import Iterable

from games.live import relay

ONLINE_SECONDS = 25

_seen_at: dict[int, float] = {}
_unshared: set[int] = set()
_lock = threading.Lock()


def saw(student_id: int) -> None:
    _seen_at[student_id] = time.monotonic()
    with _lock:
        _unshared.add(student_id)


def heard_of(student_ids: Iterable[int]) -> None:
    """Children whom another process saw."""
    _seen_at.update(dict.fromkeys(student_ids, time.monotonic()))


def forget(student_id: int) -> None:
    _seen_at.pop(student_id, None)


def share() -> None:
    with _lock:
        student_ids = list(_unshared)
        _unshared.clear()
    if student_ids:
        relay.publish(seen=student_ids)


def online(student_ids: Iterable[int]) -> set[int]:
    since = time.monotonic() - ONLINE_SECONDS
    return {each for each in student_ids if _seen_at.get(each, since) > since}


def silent_for(student_id: int) -> float:
    """Seconds since the child's page was last heard from."""
    return time.monotonic() - _seen_at.get(student_id, -math.inf)
