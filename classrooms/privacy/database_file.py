"""Getting an erased name out of SQLite's files.

Deleted rows are overwritten at once, but the log keeps the pages as they were until it is emptied, and a page that
once split can keep a stray copy of a row. Emptying a table overwrites all of its pages, so each table that holds names
is emptied and filled again. They are small, whereas VACUUM would hold up every move while it copied a year of games.
So the whole file is rewritten as well only when it is small and nobody is playing.
"""

import logging
from pathlib import Path

from django.db import DatabaseError, connection, transaction
from django.db.models import Model
from django.utils.translation import gettext_noop

from classrooms import hooks, jobs
from classrooms.models import Classroom, EarlierName, Erasure, ImportedStudent, SchoolAccount, Student
from classrooms.privacy import installation

logger = logging.getLogger(__name__)

WAIT_FOR_READERS_MS, TRIES = 15, 10  # moves wait this long too
QUICK_BYTES = 30 * 1024 * 1024  # rewritten in about a second


def keeps_traces() -> bool:
    return connection.vendor == "sqlite"


def is_clear() -> bool:
    return not (keeps_traces() and Erasure.objects.filter(is_in_file=True).exists())


def tables_with_names() -> list[str]:
    models: list[type[Model]] = [Student, EarlierName, ImportedStudent, SchoolAccount, Classroom]
    models += [model for model, _field, _classroom in hooks.free_text]
    return sorted({model._meta.db_table for model in models})


def clear() -> None:
    if is_clear():
        return
    try:
        waiting = list(Erasure.objects.filter(is_in_file=True).values_list("pk", flat=True))
        for table in jobs.counted(tables_with_names(), gettext_noop("Clearing names from the database's file.")):
            _rewrite(table)
            jobs.let_others_write()
        if _size() <= QUICK_BYTES and not installation.is_anyone_playing():
            connection.cursor().execute("VACUUM")
        if any(_empty_the_log() for _try in range(TRIES)):
            Erasure.objects.filter(pk__in=waiting).update(is_in_file=False)
    except DatabaseError as error:
        logger.warning("An erased name may still be in the database's file (%s). It will be tried again.", error)


def _size() -> int:
    return Path(connection.settings_dict["NAME"]).stat().st_size


def _rewrite(table: str) -> None:
    """The same rows come back.

    With foreign keys off, SQLite frees whole pages instead of deleting row by row. Between twin tables it also copies
    rows and indexes as they are, which takes half as long as inserting them.
    """
    with connection.constraint_checks_disabled(), connection.cursor() as cursor:
        cursor.execute("ATTACH ':memory:' AS twin")
        try:
            schema = "SELECT name, sql FROM main.sqlite_master WHERE tbl_name = %s AND sql NOTNULL ORDER BY type DESC"
            for name, create in cursor.execute(schema, [table]).fetchall():
                cursor.execute(create.replace(f'"{name}"', f'twin."{name}"', 1))
            with transaction.atomic():
                cursor.execute(f'INSERT INTO twin."{table}" SELECT * FROM main."{table}"')
                cursor.execute(f'DELETE FROM main."{table}"')
                cursor.execute(f'INSERT INTO main."{table}" SELECT * FROM twin."{table}"')
        finally:
            cursor.execute("DETACH twin")


def _empty_the_log() -> bool:
    """False while something, such as a backup, is still reading the old pages."""
    with connection.cursor() as cursor:
        (usual,) = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute("PRAGMA wal_checkpoint(PASSIVE)")  # most of the work, while holding nobody up
        cursor.execute(f"PRAGMA busy_timeout={WAIT_FOR_READERS_MS}")
        try:
            is_busy, *_pages = cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        finally:
            cursor.execute(f"PRAGMA busy_timeout={usual}")
    jobs.let_others_write()
    return not is_busy
