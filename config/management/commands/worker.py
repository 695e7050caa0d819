from typing import Any

from django.conf import settings
from django.core.management.base import CommandError

from config.celery import app
from config.database import sharing
from config.management.base import DatabaseCommand


class Command(DatabaseCommand):
    help = "Turns play into reports, taking its tasks from Redis. Run as many as the reports need."

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError("A worker needs REDIS_URL. Without Redis there is no need for one: `serve` has its own.")
        # One task at a time in one process: it is the only pool that runs everywhere, and tasks are CPU-bound.
        worker = app.Worker(
            pool_cls="solo",
            concurrency=1,
            without_heartbeat=True,
            without_mingle=True,
            without_gossip=True,
            quiet=True,
            redirect_stdouts=False,
        )
        self.report("The worker is running (Ctrl+C stops it).")
        with sharing.in_use():
            worker.start()
        if worker.exitcode:
            raise CommandError("The worker has stopped after an error.")
