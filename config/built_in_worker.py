"""Celery inside `serve`, for a laptop with no Redis: one worker thread on the memory transport, and the sweep."""

import logging
import threading
import time

from django.conf import settings

from config.celery import app
from config.jobs.runner import runner

logger = logging.getLogger(__name__)

WAIT_FOR_JOBS_SECONDS = 120


def start() -> None:
    app.loader.import_default_modules()
    worker = app.WorkController(
        pool_cls="solo", concurrency=1, without_heartbeat=True, without_mingle=True, without_gossip=True
    )
    threading.Thread(target=worker.start, name="worker", daemon=True).start()
    for entry in settings.CELERY_BEAT_SCHEDULE.values():
        threading.Thread(target=_repeat, args=(entry["task"], entry["schedule"]), name="beat", daemon=True).start()


def _repeat(task: str, seconds: float) -> None:
    while True:
        # These take up what looks abandoned. They would do a job's work again, in the interpreter that plays the moves.
        runner.wait_until_idle(WAIT_FOR_JOBS_SECONDS)
        if task in app.tasks:
            app.send_task(task, expires=seconds)
        time.sleep(seconds)
