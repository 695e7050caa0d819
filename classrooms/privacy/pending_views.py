"""Views wait here for a moment before they are saved, so that reading a page never takes the lock that moves need."""

import logging
import threading
import time
from collections.abc import Callable
from datetime import datetime, timedelta

from django.db import Error, connection, transaction
from django.utils import timezone

from classrooms.models import LogEntry, Teacher

logger = logging.getLogger(__name__)

SAVE_SECONDS = 2
# A live board asks every few seconds, so one entry stands for a page's views within this time.
ONE_VIEW = timedelta(minutes=10)

# The class's number and the child's. Finding them may take a query.
Whose = Callable[[], tuple[int | None, int | None]]


class PendingViews:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._seen: dict[tuple[str, str], datetime] = {}
        self._waiting: list[tuple[LogEntry, Whose]] = []

    def is_entered(self, who: str, what: str, at: datetime | None = None) -> bool:
        """Whether an entry stands for this view already."""
        last = self._seen.get((who, what))
        return last is not None and abs((at or timezone.now()) - last) <= ONE_VIEW

    def add(self, entry: LogEntry, whose: Whose) -> None:
        with self._lock:
            if not self.is_entered(entry.who, entry.what, entry.at):
                self._seen = {view: at for view, at in self._seen.items() if entry.at - at <= ONE_VIEW}
                self._seen[entry.who, entry.what] = entry.at
                self._waiting.append((entry, whose))

    def save(self) -> None:
        """What can't be saved, as when the database is down, waits for the next try."""
        with self._lock:
            taken, self._waiting = self._waiting, []
        if not taken:
            return
        try:
            staff = Teacher.objects.in_bulk({entry.teacher_id for entry, _whose in taken})
            for entry, whose in taken:
                entry.teacher = staff.get(entry.teacher_id)
                entry.class_number, entry.student_number = whose()
            with transaction.atomic():
                LogEntry.objects.bulk_create(entry for entry, _whose in taken)
        except Error as error:
            logger.debug("Views could not be saved to the access log yet: %s", error)
            with self._lock:
                self._waiting[:0] = taken

    def save_and_let_go(self) -> None:
        """For a thread that serves no requests, and so is never relieved of its connection."""
        self.save()
        connection.close()

    def keep_saving(self) -> None:
        def run() -> None:
            while True:
                time.sleep(SAVE_SECONDS)
                self.save_and_let_go()

        threading.Thread(target=run, name="access log", daemon=True).start()
