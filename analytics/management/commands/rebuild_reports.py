import time
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from analytics.aggregation import rebuild


class Command(BaseCommand):
    help = "Works out every report again from the stored moves. Notes, dismissals and left-out sessions are kept."

    def handle(self, *args: Any, **options: Any) -> None:
        self.said_at = 0.0
        if unread := rebuild(progress=self.progress):
            raise CommandError(
                f"These games could not be read, and the rest are rebuilt: {', '.join(map(str, unread))}"
            )
        self.stdout.write("Reports are rebuilt.")

    def progress(self, stage: str, done: int, total: int) -> None:
        if done == total or time.monotonic() - self.said_at > 1:
            self.said_at = time.monotonic()
            self.stdout.write(f"{done:,} of {total:,} {stage}")
            self.stdout.flush()
