"""Stored answers, to and from the entries that the diagnosis takes."""

import json
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from functools import lru_cache
from operator import attrgetter
from typing import Any

from django.db import connection, connections
from django.db.models import Exists, OuterRef, QuerySet

from analytics.diagnosis.observation import Observation, Outcome
from analytics.diagnosis.record import Entry, Place
from analytics.models import Answer, LeftOut
from classrooms.prepared import prepared
from games.rules import codec

# The seconds of an answer on paper. Making the column take nulls would rewrite a school's largest table.
UNTIMED = -1e9

_FIELDS = [field for field in Answer._meta.concrete_fields if not field.primary_key]
_INSERT = "INSERT INTO analytics_answer ({}) VALUES ({})".format(
    ", ".join(f'"{field.column}"' for field in _FIELDS), ", ".join("%s" for _field in _FIELDS)
)
_everything_in = attrgetter(*Observation.__slots__)


def row_for(student_id: int, entry: Entry) -> Answer:
    values = _fields(student_id, entry, moment(entry.place))
    return Answer(**{field.attname: value for field, value in zip(_FIELDS, values, strict=True)})


def values_of(row: Answer) -> list[object]:
    database = connections["default"]
    return [field.get_db_prep_save(getattr(row, field.attname), database) for field in _FIELDS]


def values_for(student_id: int, entry: Entry) -> tuple[object, ...]:
    """The `values_of` its row, without making a model."""
    return _fields(student_id, entry, connection.ops.adapt_datetimefield_value(moment(entry.place)))


def _fields(student_id: int, entry: Entry, at: object) -> tuple[object, ...]:
    """In the model's order."""
    place, seen = entry.place, entry.observation
    where = (student_id, place.session, place.match, place.event, place.part, place.round)
    seconds = UNTIMED if entry.seconds is None else entry.seconds
    return (*where, at, seconds, _as_text(seen), seen.kind.value, seen.outcome.value)


def _as_text(seen: Observation) -> str:
    """Without what is empty. No waste is written as "0"."""
    said = zip(Observation.__slots__, _everything_in(seen), strict=True)
    return codec.as_json({name: value for name, value in said if value or name == "avoidable_waste"})


def insert(rows: Sequence[Sequence[Any]]) -> None:
    """Each row is the `values_of` an answer."""
    with connection.cursor() as sql:
        sql.executemany(_INSERT, rows)


def moment(place: Place) -> datetime:
    return datetime.fromtimestamp(place.at, UTC)


def counted() -> QuerySet[Answer]:
    """Every answer but those of sessions that a teacher has left out."""
    left_out = LeftOut.objects.filter(student=OuterRef("student"), assignment=OuterRef("assignment"))
    return Answer.objects.filter(~Exists(left_out))


def entries(answers: QuerySet[Answer]) -> Iterator[tuple[int, Entry]]:
    """Each answer with its student's id, child by child, in the order in which they are folded."""
    return _as_entries(_in_order(answers))


def missed_in(assignment_id: int) -> list[tuple[int, Entry]]:
    """As `entries`, of a session's counted answers that weren't right."""
    return list(_as_entries(_missed(assignment_id)))


@prepared
def _missed(assignment_id: int) -> QuerySet[Answer, Any]:
    return _in_order(counted().filter(assignment=assignment_id).exclude(outcome=Outcome.RIGHT.value))


def _in_order(answers: QuerySet[Answer]) -> QuerySet[Answer, Any]:
    of_place = ("at", "match", "event", "part", "round", "assignment", "assignment__classroom")
    return answers.order_by("student", *of_place[:4]).values_list("student", "observation", "seconds", *of_place)


def _as_entries(rows: Iterable[Any]) -> Iterator[tuple[int, Entry]]:
    for student_id, text, seconds, at, *place in rows:
        yield (
            student_id,
            Entry(Place(at.timestamp(), *place), _observation(text), None if seconds == UNTIMED else seconds),
        )


# A class meets the same few sums again and again.
@lru_cache(maxsize=2048)
def _observation(text: str) -> Observation:
    return codec.decode(Observation, json.loads(text))
