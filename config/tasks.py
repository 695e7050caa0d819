from celery import shared_task
from django.core.management import call_command

from classrooms import picture_tries, retention
from classrooms.privacy import log
from config.database import nightly, safety_copies


@shared_task
def tidy_up() -> None:
    """Deletes what has had its time: old copies, sign-ins, log entries and records, and traces of erased names."""
    safety_copies.delete_old()
    call_command("clearsessions")
    log.delete_old()
    picture_tries.forget_old()
    retention.run()


@shared_task
def back_up() -> None:
    nightly.back_up_if_due()
