"""Bringing reports level with play, in short batches: SQLite has one write lock, and moves need it."""

import threading
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from django.db import IntegrityError, connection, transaction
from django.db.models import F, Max, Min, OuterRef, Q, Subquery
from django.utils import timezone

from analytics.aggregation import answers, queries, reading, summaries
from analytics.aggregation.rewinding import rewind
from analytics.diagnosis.record import Entry
from analytics.models import Cursor, Summary
from classrooms import locks
from games import right_of_way
from games.models import Event, Match

LIVE_BATCH = 40  # matches with a few new moves each
BACKLOG_BATCH = 10  # matches that may be whole games
UPGRADE_SECONDS = 20  # of one sweep, after which it starts on no further class

_threads_at_work: set[int] = set()


def catch_up(*, match_ids: Iterable[int], batch: int = LIVE_BATCH) -> None:
    give_way = right_of_way.taking_turns()
    _threads_at_work.add(threading.get_ident())
    try:
        for some in _batches(sorted(set(match_ids)), batch):
            _take_in(some, give_way)
    finally:
        _threads_at_work.discard(threading.get_ident())


def is_at_work() -> bool:
    """In this process."""
    return bool(_threads_at_work)


def bring_up_to_date() -> None:
    """The sweep. It looks only at matches that are still open or unread, however many have finished."""
    # A match gets its cursor as it is saved; these came in some other way, such as a bulk load.
    newest = Cursor.objects.aggregate(newest=Max("pk"))["newest"] or 0
    if strays := list(Match.objects.filter(pk__gt=newest).values_list("pk", flat=True)):
        with suppress(IntegrityError):  # one has just been deleted, and the next sweep takes the rest
            Cursor.objects.bulk_create(map(Cursor.at_the_start, strays), ignore_conflicts=True, batch_size=500)
    due = Cursor.objects.filter(
        Q(position__lt=F("match__last_event")) | Q(match__finished_at__isnull=False), is_open=True
    )
    catch_up(match_ids=due.values_list("pk", flat=True), batch=BACKLOG_BATCH)
    _refold_the_stale()
    _read_the_outdated_again()


def _read_the_outdated_again() -> None:
    """After an upgrade. A class at a time, so that its reports are whole again soon, and each child is folded once."""
    until = time.monotonic() + UPGRADE_SECONDS
    outdated = Cursor.objects.outdated()
    while time.monotonic() < until:
        classroom = outdated.order_by("-pk").values_list("match__assignment__classroom", flat=True).first()
        if classroom is None:
            return
        match_ids = list(outdated.filter(match__assignment__classroom=classroom).values_list("pk", flat=True))
        for some in _batches(match_ids, BACKLOG_BATCH):
            rewind(some)
            catch_up(match_ids=some)
        _refold_the_stale()


def _refold_the_stale() -> None:
    for student_id in list(Summary.objects.filter(is_stale=True).values_list("pk", flat=True)):
        summaries.refold(student_id)


def seconds_behind() -> float:
    """The age of the oldest move that reports have not taken in."""
    unread = Event.objects.filter(match=OuterRef("match"), number=OuterRef("position") + 1)
    oldest = Cursor.objects.behind().aggregate(oldest=Min(Subquery(unread.values("at"))))["oldest"]
    return max(0.0, (timezone.now() - oldest).total_seconds()) if oldest else 0.0


def _batches(ids: Iterable[int], size: int) -> Iterator[list[int]]:
    remaining = iter(ids)
    while some := list(islice(remaining, size)):
        yield some


def _take_in(match_ids: Collection[int], give_way: Callable[[], object]) -> None:
    for _try in range(summaries.TRIES):
        # Another worker was first, or a child or a match was deleted. The sweep takes whatever is left.
        with suppress(summaries.Overtaken, IntegrityError):
            _read_and_save(match_ids, give_way)
            break


def _read_and_save(match_ids: Collection[int], give_way: Callable[[], object]) -> None:
    readings = sorted(reading.read(match_ids, give_way), key=lambda each: each.cursor.pk)
    if not readings:
        return
    found = [pair for each in readings for pair in each.found]
    changed = _summaries_with(found, give_way)
    rows = []
    for student_id, entry in found:
        give_way()
        rows.append(answers.values_for(student_id, entry))
    # As SQL with its values ready, so that the lock is held for a few milliseconds.
    with transaction.atomic():
        locks.school(is_shared=True)
        _move_cursors(readings)
        summaries.save(changed)
        answers.insert(rows)


def _move_cursors(readings: Sequence[reading.Reading]) -> None:
    with connection.cursor() as sql:
        sql.executemany(
            'UPDATE analytics_cursor SET "position" = %s, bookmark = %s, is_open = %s'
            ' WHERE match_id = %s AND "position" = %s',
            [(e.cursor.position, e.cursor.bookmark, e.cursor.is_open, e.cursor.pk, e.was_at) for e in readings],
        )
        if sql.rowcount != len(readings):
            raise summaries.Overtaken


def _summaries_with(found: Sequence[tuple[int, Entry]], give_way: Callable[[], object]) -> list[summaries.Stored]:
    if not found:
        return []
    give_way()
    changed = summaries.fetch({student_id for student_id, _ in found})
    sessions = {entry.place.session for _, entry in found}
    left_out = set(queries.left_out(sessions))
    new: dict[int, list[Entry]] = defaultdict(list)
    for student_id, entry in found:
        if (student_id, entry.place.session) not in left_out:
            new[student_id].append(entry)
    for summary in changed:
        if not summary.is_stale:
            give_way()
            summaries.add(summary, new[summary.pk])
    return changed
