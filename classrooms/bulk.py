"""Thousands of rows, made ready before a transaction so that writing them holds its lock for as little as can be.

`bulk_create` and `bulk_update` spend nine tenths of their time in Python, and SQLite has one writer.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections, models
from django.utils import timezone

MOST_VALUES = 30_000  # in one statement: SQLite takes 32,766


class Insertion:
    """A row may point at one that is yet to be saved: foreign keys and creation times are read as it is written."""

    def __init__(self, rows: Iterable[models.Model]) -> None:
        self._rows = list(rows)
        fields: list[Any] = [each for row in self._rows[:1] for each in row._meta.concrete_fields]
        self._links = [each for each in fields if each.is_relation]
        self._times = [each for each in fields if getattr(each, "auto_now_add", False)]
        self._plain = [each for each in fields if not each.primary_key and each not in (*self._links, *self._times)]
        self._values = _values(self._rows, self._plain)

    def write(self) -> None:
        if not self._rows:
            return
        now, fields = timezone.now(), [*self._plain, *self._times, *self._links]
        times = [each.get_db_prep_save(now, connection) for each in self._times]
        start = "INSERT INTO {} ({}) VALUES ".format(_table(self._rows[0]), ", ".join(map(_column, fields)))
        a_row = "({})".format(", ".join("%s" for _field in fields))
        for some in _batches(list(zip(self._rows, self._values, strict=True)), MOST_VALUES // len(fields)):
            sent: list[Any] = []
            for row, values in some:
                sent += [*values, *times, *(_linked_id(row, each) for each in self._links)]
            with connection.cursor() as cursor:
                cursor.execute(start + ", ".join([a_row] * len(some)) + " RETURNING id", sent)
                # Ids rise in the order of the rows, but SQLite may give them back in any order.
                for (row, _values_of_it), (pk,) in zip(some, sorted(cursor.fetchall()), strict=True):
                    row.pk, row._state.adding, row._state.db = pk, False, DEFAULT_DB_ALIAS
                    vars(row).update((each.attname, now) for each in self._times)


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


def _for_ids(start: str, given: list[Any], ids: Collection[int]) -> None:
    for some in _batches(list(ids), MOST_VALUES):
        with connection.cursor() as cursor:
            cursor.execute(f"{start} IN ({', '.join(['%s'] * len(some))})", [*given, *some])


def _values(rows: Sequence[models.Model], fields: Sequence[Any]) -> list[list[Any]]:
    database = connections[DEFAULT_DB_ALIAS]
    return [[each.get_db_prep_save(getattr(row, each.attname), database) for each in fields] for row in rows]


def _linked_id(row: models.Model, link: Any) -> Any:
    if (known := vars(row)[link.attname]) is None and (linked := link.get_cached_value(row, None)):
        known = vars(row)[link.attname] = linked.pk
    return known


def _batches(items: list[Any], size: int) -> Iterator[list[Any]]:
    return (items[first : first + size] for first in range(0, len(items), size))


def _table(model: models.Model | type[models.Model]) -> str:
    return f'"{model._meta.db_table}"'


def _column(field: Any) -> str:
    return f'"{field.column}"'
