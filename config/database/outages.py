"""Telling a database that is out of order from a mistake in a query."""

import sqlite3

from django.db import Error, InterfaceError, OperationalError, connection

# PostgreSQL: a read-only transaction, as on a standby; a permission taken away.
_CANNOT_WRITE = {"25006", "42501"}


def find(error: BaseException | None) -> Error | None:
    """The outage that lies behind `error`, if one does."""
    while error is not None:
        if isinstance(error, Error) and _is_outage(error):
            return error
        error = error.__cause__ or error.__context__
    return None


def describe(error: BaseException) -> str:
    """The driver's first line. Later ones may quote a row."""
    return str(error).partition("\n")[0]


def drop_connections() -> None:
    """They may be dead, or lead to a server that is no longer the primary. New ones are opened on demand."""
    if not connection.in_atomic_block:
        connection.close()
        if pool := getattr(connection, "pool", None):
            pool.drain()


def is_damage(error: Error) -> bool:
    return _sqlite_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _is_outage(error: Error) -> bool:
    if isinstance(error, OperationalError | InterfaceError):
        # SQLite calls a mistake in a query "operational" too.
        return _sqlite_code(error) != sqlite3.SQLITE_ERROR
    return is_damage(error) or getattr(error.__cause__, "sqlstate", None) in _CANNOT_WRITE


def _sqlite_code(error: Error) -> int:
    return int(getattr(error.__cause__, "sqlite_errorcode", 0)) & 0xFF
