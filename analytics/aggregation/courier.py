"""Tells Celery which matches have new moves: one task for all of them, every so often, off the request's thread."""

import logging
import threading
import time
from collections.abc import Callable

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_TASKS = 3.0


class Courier:
    def __init__(
        self,
        send: Callable[[list[int]], object],
        seconds: float = SECONDS_BETWEEN_TASKS,
        *,
        is_worker_busy: Callable[[], bool] = lambda: False,
    ) -> None:
        self._send, self._seconds, self._is_worker_busy = send, seconds, is_worker_busy
        self._noted: set[int] = set()
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None
        self._is_failing = False

    def note(self, match_id: int) -> None:
        """Never waits for the broker."""
        with self._lock:
            self._noted.add(match_id)
            if self._thread is None or not self._thread.is_alive():
                self._thread = threading.Thread(target=self._run, name="reports", daemon=True)
                self._thread.start()

    def _run(self) -> None:
        while True:
            time.sleep(self._seconds)
            if self._is_worker_busy():
                continue  # tasks would pile up, and one large task costs less than two small ones
            with self._lock:
                noted, self._noted = sorted(self._noted), set()
            if noted:
                self._deliver(noted)

    def _deliver(self, match_ids: list[int]) -> None:
        try:
            self._send(match_ids)
            self._is_failing = False
        except Exception as error:
            if not self._is_failing:
                logger.warning("Reports will wait for the sweep, because a task could not be queued: %s", error)
            self._is_failing = True
