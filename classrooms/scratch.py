"""SQLite's temporary tables. They are filled without its write lock, and one statement then copies all their rows."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any

from django.db import Error, connection

CACHE_KILOBYTES = 32_000  # holds a whole school's changes, so none is written twice

_tables: ContextVar[list[str] | None] = ContextVar("scratch tables", default=None)


@contextmanager
def space() -> Iterator[None]:
    """The tables last until this ends. They hold names, so they are kept in memory."""
    if connection.vendor != "sqlite" or _tables.get() is not None:
        yield
        return
    with connection.cursor() as cursor:
        if not connection.in_atomic_block:
            cursor.execute("PRAGMA temp_store=MEMORY")
        (usual,) = cursor.execute("PRAGMA cache_size").fetchone()
        cursor.execute(f"PRAGMA cache_size=-{CACHE_KILOBYTES}")
    token = _tables.set(names := list[str]())
    try:
        yield
    finally:
        _tables.reset(token)
        with suppress(Error), connection.cursor() as cursor:  # a transaction that has failed takes its own back
            cursor.execute(f"PRAGMA cache_size={usual}")
            for name in names:
                cursor.execute(f"DROP TABLE IF EXISTS {name}")


def is_open() -> bool:
    return _tables.get() is not None


def table(rows: Sequence[Sequence[Any]]) -> str:
    """Gives the name of a new table of these rows, in this order. Its columns are c0, c1 and so on."""
    names, width = _tables.get(), len(rows[0])
    assert names is not None
    names.append(name := f"temp.scratch_{len(names)}")
    with connection.cursor() as cursor:
        cursor.execute(f"CREATE TABLE {name} ({', '.join(f'c{at}' for at in range(width))})")
        cursor.executemany(f"INSERT INTO {name} VALUES ({', '.join(['%s'] * width)})", rows)
    return name
