"""A child's stored record. It is worked out with no lock held, and saved only if nobody has saved it meanwhile."""

import json
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from django.db import connection, transaction
from django.db.models import F

from analytics.aggregation import answers, queries
from analytics.diagnosis.record import Entry, Record
from analytics.models import Summary
from games.rules import codec

TRIES = 5


class Overtaken(Exception):
    """Another worker wrote first. What was worked out is thrown away."""


@dataclass(slots=True)
class Stored:
    """A `Summary` in the worker's hands."""

    pk: int
    record: str = ""
    version: int = 0
    is_stale: bool = False


def record_of(text: str | None) -> Record:
    """A stored record, ready to be read."""
    record = _load(text)
    record.settle()
    return record


def fetch(student_ids: Collection[int]) -> list[Stored]:
    """Read these before the answers that they are to be brought level with."""
    stored = {row[0]: Stored(*row) for row in queries.summaries(student_ids)}
    return [stored.get(each) or Stored(each) for each in sorted(student_ids)]


def add(summary: Stored, new: Sequence[Entry]) -> None:
    """Folds in answers that aren't stored yet. One that is older than the record's last starts it again."""
    record = _load(summary.record)
    if new and min(entry.place for entry in new) < record.last:
        record, new = Record(), [*_stored(summary.pk), *new]
    summary.record = _folded(record, new)


def save(summaries: Sequence[Stored]) -> None:
    """Inside a transaction. Rows are locked in one order, so workers never deadlock."""
    if not summaries:
        return
    _make_sure_of(each.pk for each in summaries if not each.version)
    with connection.cursor() as sql:
        sql.executemany(
            "UPDATE analytics_summary SET record = %s, version = version + 1 WHERE student_id = %s AND version = %s",
            [(each.record, each.pk, each.version) for each in summaries],
        )
        if sql.rowcount != len(summaries):
            raise Overtaken


def mark_stale(student_ids: Iterable[int]) -> None:
    """Call this in the transaction that takes answers away, or changes which of them count."""
    locked = Summary.objects.select_for_update().filter(pk__in=list(student_ids)).order_by("pk")
    Summary.objects.filter(pk__in=list(locked.values_list("pk", flat=True))).update(
        is_stale=True, version=F("version") + 1
    )


def invalidate(student_id: int) -> None:
    """As `mark_stale`, for a child whose first summary a worker may be making just now."""
    invalidate_all([student_id])


def invalidate_all(student_ids: Collection[int]) -> None:
    _make_sure_of(sorted(student_ids))
    mark_stale(student_ids)


def refold(student_id: int) -> None:
    """If it is overtaken every time, the summary stays stale for the next sweep."""
    for _try in range(TRIES):
        summary = Summary.objects.filter(pk=student_id).first()
        if summary is None:
            return
        record = _folded(Record(), _stored(student_id))
        with transaction.atomic():
            unchanged = Summary.objects.filter(pk=student_id, version=summary.version)
            if unchanged.update(record=record, is_stale=False, version=summary.version + 1):
                return


def _make_sure_of(student_ids: Iterable[int]) -> None:
    if rows := [(each,) for each in student_ids]:
        with connection.cursor() as sql:
            sql.executemany(
                "INSERT INTO analytics_summary (student_id, record, version, is_stale) VALUES (%s, '', 0, FALSE)"
                " ON CONFLICT DO NOTHING",
                rows,
            )


def _stored(student_id: int) -> list[Entry]:
    return [entry for _, entry in answers.entries(answers.counted().filter(student=student_id))]


def _load(text: str | None) -> Record:
    return Record.from_json(json.loads(text)) if text else Record()


def _folded(record: Record, entries: Iterable[Entry]) -> str:
    for entry in sorted(entries, key=lambda entry: entry.place):
        record.add(entry)
    return codec.as_json(record.to_json())
