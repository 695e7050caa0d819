"""Each web process looks once a second for tables that are due."""

import logging
import threading
import time

from django.db import close_old_connections, connection
from django.utils import timezone

from games import play, signals
from games.live import presence
from games.play import gaps

logger = logging.getLogger(__name__)

TICK_SECONDS = 1


def start() -> None:
    gaps.note_tick(0)
    threading.Thread(target=_run, name="ticker", daemon=True).start()


def _run() -> None:
    is_failing = False
    while True:
        began = time.monotonic()
        try:
            at = time.time()
            if gaps.is_in_gap():
                play.extend_deadlines()
                gaps.note_tick(at := time.time())
            play.advance()
            # When this tick began, so that a lid closed in the middle of it is noticed by the next.
            gaps.note_tick(at)
            signals.ticked.send_robust(None, now=timezone.now())
            is_failing = False
        except Exception:
            if not is_failing:
                logger.exception("Tables could not be advanced")
            is_failing = True
            connection.close()
        close_old_connections()
        presence.share()
        time.sleep(max(0.05, TICK_SECONDS - (time.monotonic() - began)))
