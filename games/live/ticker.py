"""Each web process looks once a second for tables that are due."""

import logging
import threading
import time

from django.db import close_old_connections, connection
from django.utils import timezone

from games import play, signals
from games.live import presence

logger = logging.getLogger(__name__)

TICK_SECONDS = 1
# A longer silence is a restart, a closed lid or a database that was down, and no child's fault.
LONGEST_GAP = 10


def start() -> None:
    threading.Thread(target=_run, name="ticker", daemon=True).start()


def _run() -> None:
    ticked_at, is_failing = 0.0, False
    while True:
        began = time.monotonic()
        try:
            if time.time() - ticked_at > LONGEST_GAP:
                play.extend_deadlines()
            play.advance()
            signals.ticked.send_robust(None, now=timezone.now())
            ticked_at, is_failing = time.time(), False
        except Exception:
            if not is_failing:
                logger.exception("Tables could not be advanced")
            is_failing = True
            connection.close()
        close_old_connections()
        presence.share()
        time.sleep(max(0.05, TICK_SECONDS - (time.monotonic() - began)))
