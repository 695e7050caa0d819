"""Several of SQLite's commits, made safe from a power cut by one wait for the disk."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection


@contextmanager
def once_at_the_end() -> Iterator[None]:
    """Tell nobody of what was committed inside until this has ended without an error."""
    usual = _pragma("synchronous")
    _pragma("synchronous = NORMAL")
    try:
        yield
    finally:
        _pragma(f"synchronous = {usual}")
    # A write that changes nothing. Its commit syncs the whole write-ahead log, and so every commit before it.
    _pragma(f"application_id = {_pragma('application_id')}")


def _pragma(text: str) -> object:
    with connection.cursor() as cursor:
        cursor.execute(f"PRAGMA {text}")
        return row[0] if (row := cursor.fetchone()) else None
