"""A job's process: it answers one request at a time, through the whole of Django, and ends when its pipe closes.

Django is imported only once the priority has been lowered.
"""

import gc
import os
import pickle
import queue
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import closing
from io import BytesIO
from typing import IO, Any, cast

Reply = tuple[int, list[tuple[str, str]], bytes]

# Not the lowest: a job sometimes holds a lock that a move needs, and must not then be starved.
NICENESS = 10
REPORT_SECONDS = 0.2


class Parent:
    def __init__(self) -> None:
        # On copies, so that a stray print can't spoil a message, and since Windows stalls on a stdin being read.
        incoming, self._outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self.requests: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._stage, self._reported_at = "", 0.0
        threading.Thread(target=self._listen, args=(incoming,), daemon=True).start()

    def tell(self, *message: Any) -> None:
        pickle.dump(message, self._outgoing)
        self._outgoing.flush()

    def report(self, stage: str, done: int, total: int) -> None:
        if stage != self._stage or time.monotonic() - self._reported_at > REPORT_SECONDS:
            self._stage, self._reported_at = stage, time.monotonic()
            self.tell("progress", stage, done, total)

    def _listen(self, incoming: IO[bytes]) -> None:
        try:
            while True:
                self.requests.put(pickle.load(incoming))
        finally:
            os._exit(0)  # even in the middle of a job, whose transaction the database then takes back


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the web process, which ends this one
    if sys.platform != "win32":
        os.nice(int(sys.argv[1]))
    parent = Parent()
    gc.set_threshold(50_000, 20, 50)

    from django.conf import settings
    from django.core.wsgi import get_wsgi_application
    from django.urls import reverse

    django = get_wsgi_application()
    reverse("healthz")  # loads the views
    if not settings.REDIS_URL:
        _pass_on_news(parent)
    while True:
        scope, body, settings.LAN_URL = parent.requests.get()
        parent.tell("reply", *answer(django, scope, body, parent.report))


def answer(django: Callable[..., Any], scope: Any, body: bytes, report: Callable[[str, int, int], object]) -> Reply:
    from a2wsgi.wsgi import build_environ

    from classrooms import jobs
    from classrooms.privacy import log

    head: list[Any] = []
    request = build_environ(scope, cast(Any, BytesIO(body)))
    with jobs.within(jobs.Setting(report=report)), closing(django(request, lambda *said: head.extend(said))) as reply:
        content = b"".join(reply)
    log.views.save_and_let_go()
    return int(head[0][:3]), [(name, value.strip()) for name, value in head[1]], content


def _pass_on_news(parent: Parent) -> None:
    """A job may end a game or sign a child out, and their streams are in the web process. Redis would carry this."""
    from django.db import transaction

    from classrooms.signals import student_signed_out
    from games import signals

    def signed_out(student: Any, **_rest: Any) -> None:
        moved = [student.pk]
        transaction.on_commit(lambda: parent.tell("moved", moved))

    signals.table_changed.connect(lambda table, **_rest: parent.tell("match", table.match.pk), weak=False)
    signals.students_moved.connect(lambda student_ids, **_rest: parent.tell("moved", list(student_ids)), weak=False)
    student_signed_out.connect(signed_out, weak=False)


if __name__ == "__main__":
    main()
