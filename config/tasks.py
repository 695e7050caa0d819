from celery import shared_task
from django.core.management import call_command

from classrooms.privacy import database_file
from config.database import nightly, safety_copies


@shared_task
def tidy_up() -> None:
    """Deletes what has had its time: old safety copies, teachers' expired sign-ins, and traces of erased names."""
    safety_copies.delete_old()
    call_command("clearsessions")
    database_file.clear_if_quiet()


@shared_task
def back_up() -> None:
    nightly.back_up_if_due()
