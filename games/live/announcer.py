"""Tells this process's streams what changed. It only queues bytes, so no device or network can hold it up."""

import json
import logging
import queue
import threading
from collections.abc import Iterable
from contextlib import nullcontext

from django.db import close_old_connections
from django.utils import translation

from games import play, screen
from games.live import listeners
from games.models import Match

logger = logging.getLogger(__name__)

MOVED = b"event: moved\ndata:\n\n"

_changed_elsewhere: queue.SimpleQueue[int] = queue.SimpleQueue()
# So that a stream hears of versions in order. Ending a stream needs no turn.
_turn = threading.Lock()


def start() -> None:
    threading.Thread(target=_work, name="announcer", daemon=True).start()


def tell_table(table: play.Table, page: str = "") -> None:
    """On the thread that made the change: handing it to another costs more than doing it."""
    with _turn:
        _push(table, page)


def tell_match(match_id: int) -> None:
    """For a change made by another process."""
    if listeners.at_table(match_id):
        _changed_elsewhere.put(match_id)


def tell_moved(student_ids: Iterable[int]) -> None:
    """Their streams end, and their pages ask where they are now."""
    for student_id in student_ids:
        for listener in listeners.of_student(student_id):
            listeners.remove(listener)
            listener.send(MOVED)
            listener.end()


def _work() -> None:
    while True:
        match_id = _changed_elsewhere.get()
        try:
            tell_table(play.load(match_id))
        except Match.DoesNotExist:
            pass
        except Exception:
            logger.exception("A table could not be told")
        close_old_connections()


def _push(table: play.Table, page: str) -> None:
    if table.clock.is_away:
        return  # a page that is there after all must find itself behind, and ask: that starts the clock again
    version, language, chunks = table.match.version, translation.get_language(), []
    for listener in listeners.at_table(table.match.pk):
        if version <= listener.version:
            continue
        if table.seat_of(listener.student_id) != listener.seat:
            tell_moved([listener.student_id])
            continue
        # Switching is slow, and a table mostly has one language.
        with nullcontext() if listener.language == language else translation.override(listener.language):
            if chunk := _catch_up(listener, table, page):
                chunks.append((listener, chunk))
    listeners.send_each(chunks)


def _catch_up(listener: listeners.Listener, table: play.Table, page: str) -> bytes | None:
    """None for the page that made the move, whose reply tells it."""
    shown, version = screen.Screen.of(table, listener.seat), table.match.version
    is_new, listener.version = shown != listener.screen, version
    if is_new:
        listener.screen, listener.screen_version = shown, version
    if listener.page == page:
        return None
    message = screen.status(table, listener.seat) | {"screen_version": listener.screen_version}
    if is_new:
        message["html"] = shown.render()
    return f"data: {json.dumps(message)}\n\n".encode()
