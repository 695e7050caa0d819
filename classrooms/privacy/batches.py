"""Deleting a lot, in transactions so short that a move never waits long for SQLite's one writer."""

import time
from collections.abc import Callable
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import Signal

from classrooms import jobs, locks
from classrooms.models import Classroom

BATCH_SECONDS = 0.01
LARGEST_BATCH = 500

# Higher apps add to these. The first gives a class's bulky rows, in the order in which they go.
of_a_class: list[Callable[[Classroom], QuerySet[Any]]] = []
# Bulky rows that were an erased child's alone, and that nothing leads to any more.
left_over: list[Callable[[], QuerySet[Any]]] = []
# Sent by the rows' model with `rows`, in the transaction that is about to delete them.
deleting = Signal()


def delete(rows: QuerySet[Any], stage: str, *, at_a_time: int = 0) -> None:
    """Any number of processes may do this to the same rows at once. `at_a_time` is for rows whose cost is known."""

    def delete_some(ids: list[int]) -> None:
        batch = rows.model._base_manager.filter(pk__in=ids)
        locks.for_deleting(batch)
        deleting.send(rows.model, rows=batch)
        batch.delete()

    change(rows, stage, delete_some, at_a_time=at_a_time)


def change(rows: QuerySet[Any], stage: str, change_some: Callable[[list[int]], object], *, at_a_time: int = 0) -> None:
    """Gives `change_some` the rows' ids, a batch to a transaction, under the school's lock."""
    ids, done, size = list(rows.order_by("pk").values_list("pk", flat=True)), 0, at_a_time or 1
    while done < len(ids):
        jobs.progress(stage, done, len(ids))
        with transaction.atomic():
            locks.school()
            began = time.monotonic()
            change_some(ids[done : done + size])
        done, size = done + size, at_a_time or _next_size(size, time.monotonic() - began)
        jobs.let_others_write()


def _next_size(size: int, took: float) -> int:
    fitting = int(size * BATCH_SECONDS / took) if took else LARGEST_BATCH
    return max(1, min(fitting, 2 * size, LARGEST_BATCH))
