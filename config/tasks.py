from celery import shared_task
from django.core.management import call_command

from config.database import safety_copies


@shared_task
def tidy_up() -> None:
    """Deletes what has had its time: old safety copies, and teachers' expired sign-ins."""
    safety_copies.delete_old()
    call_command("clearsessions")
