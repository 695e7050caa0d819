"""What reports do when the lower apps change."""

from typing import Any

from django.db.models import QuerySet
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver

from analytics import tasks
from analytics.aggregation import catching_up, summaries
from analytics.aggregation.courier import Courier
from analytics.models import Answer, Cursor
from classrooms.models import Student
from classrooms.privacy import batches
from games.models import Assignment, Match
from games.signals import events_saved

# A task that has waited longer than this has been done by the sweep.
TASK_SECONDS = 60

courier = Courier(
    lambda match_ids: tasks.catch_up.apply_async((match_ids,), retry=False, expires=TASK_SECONDS),
    is_worker_busy=catching_up.is_at_work,
)


@receiver(events_saved)
def note_new_events(match_id: int, **kwargs: Any) -> None:
    courier.note(match_id)


@receiver(post_save, sender=Match)
def open_cursor(instance: Match, created: bool, raw: bool, **kwargs: Any) -> None:
    """In the match's own transaction, so that the sweep can find every match without searching them all."""
    if created and not raw:
        Cursor.at_the_start(instance.pk).save(force_insert=True)


@receiver(pre_delete, sender=Assignment)
def forget_session(instance: Assignment, **kwargs: Any) -> None:
    summaries.mark_stale(Answer.objects.filter(assignment=instance).values_list("student", flat=True).distinct())


@receiver(batches.deleting, sender=Match)
def forget_matches(rows: QuerySet[Match], **kwargs: Any) -> None:
    answered = Answer.objects.filter(match__in=rows).values("student")
    summaries.mark_stale(Student.objects.in_sight().filter(pk__in=answered).values_list("pk", flat=True))
