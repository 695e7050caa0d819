"""Thousands of rows, made ready before a transaction so that writing them holds its lock for as little as can be.

`bulk_create` and `bulk_update` spend nine tenths of their time in Python, and SQLite has one writer.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import datetime
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections, models
from django.utils import timezone

MOST_VALUES = 30_000  # in one statement: SQLite takes 32,766
ROWS_A_STATEMENT = 250  # few enough that the statement is parsed once and used again


class Insertion:
    """A row may point at one that is yet to be saved: such foreign keys, and creation times, are read as it is written.

    Without `gives_ids` the rows in memory are left as they are, which is quicker.
    """

    def __init__(self, rows: Iterable[models.Model], *, gives_ids: bool = True) -> None:
        self._rows, self._gives_ids = list(rows), gives_ids
        self._fields: list[Any] = [x for row in self._rows[:1] for x in row._meta.concrete_fields if not x.primary_key]
        self._times = [each for each in self._fields if getattr(each, "auto_now_add", False)]
        self._values = [value for own in _values(self._rows, self._fields) for value in own]
        # Each place among the values that waits for an id, and the row that will have it.
        self._awaited = [
            (at * len(self._fields) + column, linked)
            for column, link in enumerate(self._fields)
            if link.is_relation
            for at, row in enumerate(self._rows)
            if getattr(row, link.attname) is None and (linked := link.get_cached_value(row, None))
        ]

    def write(self) -> None:
        if not self._rows:
            return
        now, values, width = timezone.now(), self._values, len(self._fields)
        for each in self._times:
            values[self._fields.index(each) :: width] = [each.get_db_prep_save(now, connection)] * len(self._rows)
        for place, linked in self._awaited:
            values[place] = linked.id
        start = "INSERT INTO {} ({}) VALUES ".format(_table(self._rows[0]), ", ".join(map(_column, self._fields)))
        a_row, ending = "({})".format(", ".join(["%s"] * width)), " RETURNING id" if self._gives_ids else ""
        ids: list[int] = []
        with connection.cursor() as cursor:
            for some in _batches(values, ROWS_A_STATEMENT * width):
                cursor.execute(start + ", ".join([a_row] * (len(some) // width)) + ending, some)
                ids += [pk for (pk,) in cursor.fetchall()] if self._gives_ids else []
        if self._gives_ids:
            # Ids rise in the order of the rows, but SQLite may give them back in any order.
            self._mark_saved(sorted(ids), now)

    def _mark_saved(self, ids: Sequence[int], now: datetime) -> None:
        times, width = {each.attname: now for each in self._times}, len(self._fields)
        for row, pk in zip(self._rows, ids, strict=True):
            vars(row).update(times, id=pk)
            row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
        for place, linked in self._awaited:
            vars(self._rows[place // width])[self._fields[place % width].attname] = linked.id


class Update:
    def __init__(self, rows: Iterable[models.Model], names: Sequence[str]) -> None:
        self._rows = list(rows)
        self._fields: list[Any] = [row._meta.get_field(name) for row in self._rows[:1] for name in names]
        self._values = [[*own, row.pk] for row, own in zip(self._rows, _values(self._rows, self._fields), strict=True)]

    def write(self) -> None:
        if self._rows:
            columns = ", ".join(f"{_column(each)} = %s" for each in self._fields)
            with connection.cursor() as cursor:
                cursor.executemany(f"UPDATE {_table(self._rows[0])} SET {columns} WHERE id = %s", self._values)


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
    for some in _batches(list(ids), MOST_VALUES):
        with connection.cursor() as cursor:
            cursor.execute(f"{start} IN ({', '.join(['%s'] * len(some))})", [*given, *some])


def _values(rows: Sequence[models.Model], fields: Sequence[Any]) -> list[list[Any]]:
    database = connections[DEFAULT_DB_ALIAS]
    return [[each.get_db_prep_save(getattr(row, each.attname), database) for each in fields] for row in rows]


def _batches(items: list[Any], size: int) -> Iterator[list[Any]]:
    return (items[first : first + size] for first in range(0, len(items), size))


def _table(model: models.Model | type[models.Model]) -> str:
    return f'"{model._meta.db_table}"'


def _column(field: Any) -> str:
    return f'"{field.column}"'
