from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from config.celery import app


class Command(BaseCommand):
    help = "Asks the workers every few seconds to look for play that reports have missed. One is enough."

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError("Beat needs REDIS_URL. Without Redis there is no need for it: `serve` has its own.")
        self.stdout.write("Beat is running (Ctrl+C stops it).")
        self.stdout.flush()
        # The plain scheduler keeps no file, which a crash could leave damaged.
        app.Beat(scheduler="celery.beat:Scheduler", quiet=True, redirect_stdouts=False).run()
