"""Runs the SQL that is written by hand, for what every move asks."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, overload

from django.db import connections


def run(sql: str, values: Sequence[Any]) -> list[Any]:
    """Gives its rows, if any. SQLite answers sooner than Django makes a cursor, so there it is asked directly."""
    database = connections["default"]
    is_watched = database.execute_wrappers or database.queries_logged
    if database.vendor == "sqlite" and database.connection and not (is_watched or database.needs_rollback):
        with database.wrap_database_errors:
            rows: list[Any] = database.connection.execute(sql % (("?",) * len(values)), values).fetchall()
            return rows
    with database.cursor() as cursor:
        cursor.execute(sql, values)
        return cursor.fetchall() if cursor.description else []


@overload
def aware(moment: datetime) -> datetime: ...
@overload
def aware(moment: None) -> None: ...
def aware(moment: datetime | None) -> datetime | None:
    """SQLite keeps UTC without saying so."""
    return moment.replace(tzinfo=UTC) if moment and moment.tzinfo is None else moment
