"""Several processes on one database: taking turns to change it wholesale, and knowing of each other."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from pathlib import Path

from django.core.management.base import CommandError
from django.db import DEFAULT_DB_ALIAS, Error, connection, connections

from config import locks

# Any number will do, as long as every version uses the same one.
_TURN = 0x4652_4158


@contextmanager
def turn() -> Iterator[None]:
    """Waits until no other process is upgrading or restoring."""
    if connection.vendor == "sqlite":
        with locks.alone(_beside("turn.lock")):
            yield
        return
    # A connection of its own, since the lock would go back to the pool with a shared one.
    with closing(connections.create_connection(DEFAULT_DB_ALIAS)) as holder, holder.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_TURN])
        try:
            yield
        finally:
            with suppress(Error):
                cursor.execute("SELECT pg_advisory_unlock(%s)", [_TURN])


def in_use() -> AbstractContextManager[None]:
    """Held while serving. PostgreSQL needs no lock for this: it lists who is connected."""
    return locks.shared(_beside("in-use.lock")) if connection.vendor == "sqlite" else nullcontext()


def is_used_by_another() -> bool:
    if connection.vendor == "sqlite":
        return locks.is_held(_beside("in-use.lock"))
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database()"
            " AND application_name LIKE 'fraction-table %' AND application_name <> current_setting('application_name')"
        )
        return cursor.fetchone() is not None


def _beside(suffix: str) -> Path:
    database = Path(connection.settings_dict["NAME"])
    path = Path(f"{database}.{suffix}")
    # Not by opening the file: on POSIX, closing it again would drop this process's locks on it.
    for needed in (database.parent, *filter(Path.exists, (database, path))):
        if not os.access(needed, os.W_OK):
            why = "can't be written" if needed.exists() else "doesn't exist"
            raise CommandError(f"The database can't be used: {needed} {why}. Mend that, or choose another folder.")
    return path
