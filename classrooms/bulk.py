"""Thousands of rows, made ready before a transaction so that writing them holds its lock for as little as can be.

`bulk_create` and `bulk_update` spend nine tenths of their time in Python, and SQLite has one writer. Within a
`scratch.space` the rows wait inside the database, and are written by one statement.
"""

import json
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import datetime
from itertools import chain
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections, models
from django.utils import timezone

from classrooms import scratch

ROWS_A_STATEMENT = 250  # few enough that the statement is parsed once and used again

_PLACE = "_place_in_insertion"


class Insertion:
    """A row may point at one that is yet to be saved: such foreign keys, and creation times, are read as it is written.

    In one column, those must all be rows of one earlier `Insertion`, or else the same row.
    Without `gives_ids` the rows in memory are left as they are, which is quicker.
    """

    def __init__(self, rows: Iterable[models.Model], *, gives_ids: bool = True) -> None:
        self._rows, self._gives_ids = list(rows), gives_ids
        self._fields: list[Any] = [x for row in self._rows[:1] for x in row._meta.concrete_fields if not x.primary_key]
        self._times = [each for each in self._fields if getattr(each, "auto_now_add", False)]
        self._values = _values(self._rows, self._fields)
        # Each row and column that waits for an id, and the row that will have it.
        self._awaited = [
            (at, column, linked)
            for column, link in enumerate(self._fields)
            if link.is_relation
            for at, row in enumerate(self._rows)
            if getattr(row, link.attname) is None and (linked := link.get_cached_value(row, None))
        ]
        self._firsts: dict[int, Any] = {}  # by column, the row from whose id the awaited ones are counted
        self._scratch = self._set_out() if self._rows and scratch.is_open() else None

    def _set_out(self) -> str:
        """One statement's ids are consecutive. So an awaited id is kept as its distance from the first, negated."""
        for at, row in enumerate(self._rows):
            vars(row)[_PLACE] = (self._rows[0], at)
        for at, column, linked in self._awaited:
            first, distance = vars(linked).get(_PLACE, (linked, 0))
            if self._firsts.setdefault(column, first) is not first:
                raise ValueError(f"{self._fields[column]} waits for rows that aren't saved together.")
            self._values[at][column] = -distance
        return scratch.table(self._values)

    def write(self) -> None:
        if not self._rows:
            return
        now = timezone.now()
        times = {self._fields.index(each): each.get_db_prep_save(now, connection) for each in self._times}
        start = "INSERT INTO {} ({})".format(_table(self._rows[0]), ", ".join(map(_column, self._fields)))
        ids = self._copy(start, times) if self._scratch else self._send(start, times)
        if self._gives_ids:
            self._mark_saved(ids, now)

    def _copy(self, start: str, times: dict[int, Any]) -> Sequence[int]:
        columns = {at: f"c{at}" for at in range(len(self._fields))} | dict.fromkeys(times, "%s")
        columns |= {at: f"CASE WHEN c{at} > 0 THEN c{at} ELSE %s - c{at} END" for at in self._firsts}
        given = times | {at: first.id for at, first in self._firsts.items()}
        with connection.cursor() as cursor:
            select = f"SELECT {', '.join(columns.values())} FROM {self._scratch} ORDER BY rowid"
            cursor.execute(f"{start} {select}", [given[at] for at in sorted(given)])
            return range(cursor.lastrowid - len(self._rows) + 1, cursor.lastrowid + 1)

    def _send(self, start: str, times: dict[int, Any]) -> Sequence[int]:
        for column, time in times.items():
            for own in self._values:
                own[column] = time
        for at, column, linked in self._awaited:
            self._values[at][column] = linked.id
        a_row = "({})".format(", ".join(["%s"] * len(self._fields)))
        ending = " RETURNING id" if self._gives_ids else ""
        ids: list[int] = []
        with connection.cursor() as cursor:
            for some in _batches(self._values, ROWS_A_STATEMENT):
                cursor.execute(f"{start} VALUES {', '.join([a_row] * len(some))}{ending}", list(chain(*some)))
                ids += [pk for (pk,) in cursor.fetchall()] if self._gives_ids else []
        return sorted(ids)  # they rise in the order of the rows, but SQLite may give them back in any order

    def _mark_saved(self, ids: Sequence[int], now: datetime) -> None:
        for row, pk in zip(self._rows, ids, strict=True):
            row.id, row._state.adding, row._state.db = pk, False, DEFAULT_DB_ALIAS  # type: ignore[attr-defined]
        for each in self._times:
            for row in self._rows:
                setattr(row, each.attname, now)
        for at, column, linked in self._awaited:
            vars(self._rows[at])[self._fields[column].attname] = linked.id


class Update:
    def __init__(self, rows: Iterable[models.Model], names: Sequence[str]) -> None:
        self._rows = list(rows)
        self._fields: list[Any] = [row._meta.get_field(name) for row in self._rows[:1] for name in names]
        self._values = [[*own, row.pk] for row, own in zip(self._rows, _values(self._rows, self._fields), strict=True)]
        self._values.sort(key=lambda own: own[-1])  # so that each of the table's pages is visited once
        self._scratch = scratch.table(self._values) if self._rows and scratch.is_open() else None

    def write(self) -> None:
        if not self._rows:
            return
        start = f"UPDATE {_table(self._rows[0])} SET"
        with connection.cursor() as cursor:
            if self._scratch:
                columns = ", ".join(f"{_column(each)} = c{at}" for at, each in enumerate(self._fields))
                cursor.execute(f"{start} {columns} FROM {self._scratch} WHERE id = c{len(self._fields)}")
            else:
                columns = ", ".join(f"{_column(each)} = %s" for each in self._fields)
                cursor.executemany(f"{start} {columns} WHERE id = %s", self._values)


def set_all(model: type[models.Model], ids: Collection[int], **values: object) -> None:
    fields: list[Any] = [model._meta.get_field(name) for name in values]
    columns = ", ".join(f"{_column(each)} = %s" for each in fields)
    given = [each.get_db_prep_save(values[each.name], connection) for each in fields]
    _for_ids(f"UPDATE {_table(model)} SET {columns} WHERE id", given, ids)


def delete(model: type[models.Model], ids: Collection[int], column: str = "id") -> None:
    """Nothing cascades, and no signal is sent."""
    _for_ids(f"DELETE FROM {_table(model)} WHERE {column}", [], ids)


def contents(rows: models.QuerySet[Any], *fields: Any) -> object:
    """Something to compare with the same again later: it differs if the rows do. SQLite makes one text of them."""
    if connection.vendor != "sqlite":
        return set(rows.values_list(*fields))
    a_row = models.Func(*fields, function="json_array", output_field=models.TextField())
    return rows.aggregate(text=models.Aggregate(a_row, function="group_concat"))["text"]


def _for_ids(start: str, given: list[Any], ids: Collection[int]) -> None:
    if not ids:
        return
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute(f"{start} IN (SELECT value FROM json_each(%s))", [*given, json.dumps(sorted(ids))])
        else:
            cursor.execute(f"{start} = ANY(%s)", [*given, list(ids)])


def _values(rows: Sequence[models.Model], fields: Sequence[Any]) -> list[list[Any]]:
    database = connections[DEFAULT_DB_ALIAS]
    return [[each.get_db_prep_save(getattr(row, each.attname), database) for each in fields] for row in rows]


def _batches(items: list[Any], size: int) -> Iterator[list[Any]]:
    return (items[first : first + size] for first in range(0, len(items), size))


def _table(model: models.Model | type[models.Model]) -> str:
    return f'"{model._meta.db_table}"'


def _column(field: Any) -> str:
    return f'"{field.column}"'
