"""Replacing the whole database with a backup, in one transaction: either all of it is there, or nothing has changed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.apps import apps
from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.core.management.base import CommandError
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, DataError, IntegrityError, connection, connections, models, transaction

from classrooms.models import Student, Teacher
from config.database import backup_file, outages, schema
from config.database.backup_file import Batch, Header, damaged
from config.database.progress import Progress, Report

# Columns whose JSON value is what the database takes.
_PLAIN = (models.CharField, models.TextField, models.JSONField, models.IntegerField, models.BooleanField)


def readable_header(path: Path) -> Header:
    header = backup_file.read_header(path)
    if newer := schema.unknown(header.migrations):
        raise CommandError(f"{path} was made by a newer Fraction Table ({newer[0]}). Upgrade this one first.")
    return header


def has_people() -> bool:
    """Everything else belongs to someone, so without teachers or students there is nothing to lose."""
    tables = {Teacher._meta.db_table: Teacher, Student._meta.db_table: Student}
    present = connection.introspection.table_names()
    return any(model._base_manager.exists() for table, model in tables.items() if table in present)


def restore(*, path: Path, report: Report) -> None:
    """Rebuilds the tables as they were when the backup was made, fills them, and then upgrades them."""
    header = readable_header(path)
    with _all_or_nothing():
        _drop_tables()
        schema.migrate_to(header.migrations)
        _fill(path, header, report)
        ContentType.objects.clear_cache()
        call_command("migrate", verbosity=0, interactive=False)
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE" if connection.vendor == "postgresql" else "PRAGMA wal_checkpoint(TRUNCATE)")


@contextmanager
def _all_or_nothing() -> Iterator[None]:
    # SQLite alters tables only with foreign keys off, and can't turn them off inside a transaction.
    with connection.constraint_checks_disabled(), transaction.atomic():
        yield


def _drop_tables() -> None:
    """A newer version's tables too, but not another program's that shares the database."""
    labels = {each.label for each in apps.get_app_configs()} | {app for app, _name in schema.applied()}
    ours = (*(f"{label}_" for label in labels), "django_session", "django_content_type", "django_migrations")
    cascade = " CASCADE" if connection.vendor == "postgresql" else ""
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            if table.startswith(ours):
                cursor.execute(f"DROP TABLE {connection.ops.quote_name(table)}{cascade}")


def _fill(path: Path, header: Header, report: Report) -> None:
    tables, progress = schema.models_after(header.migrations), Progress("Restoring", header.rows, report)
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SET CONSTRAINTS ALL DEFERRED")  # migrations leave some immediate
        # A migration may have added rows, which the backup holds too.
        for table in tables:
            cursor.execute(f"DELETE FROM {connection.ops.quote_name(table)}")
        for batch in backup_file.read_batches(path):
            try:
                insert(cursor, tables[batch.table], batch)
            except (KeyError, TypeError, ValueError, OverflowError, ValidationError, IntegrityError) as error:
                raise damaged(path, f"its rows don't fit the table {batch.table}") from error
            except DataError as error:
                why = outages.describe(error)
                raise CommandError(f"This database refuses a value in {batch.table}: {why}.") from error
            progress.add(len(batch.rows))
        report("Checking that every row is linked up")
        try:
            connection.check_constraints()
        except IntegrityError as error:
            raise damaged(path, "a row points to one that is missing") from error
        for statement in connection.ops.sequence_reset_sql(no_style(), list(tables.values())):
            cursor.execute(statement)


def insert(cursor: Any, model: type[models.Model], batch: Batch) -> None:
    """Plain SQL, since saving through a model would stamp `auto_now` columns afresh."""
    by_name = {each.column: each for each in schema.columns(model)}
    readers = [(index, read) for index, name in enumerate(batch.columns) if (read := _reader(by_name[name]))]
    for row in batch.rows:
        if len(row) != len(batch.columns):
            raise ValueError
        for index, read in readers:
            row[index] = read(row[index])
    quote = connection.ops.quote_name
    target = f"{quote(batch.table)} ({', '.join(map(quote, batch.columns))})"
    if connection.vendor == "postgresql":
        with connection.wrap_database_errors, cursor.cursor.copy(f"COPY {target} FROM STDIN") as copy:
            for row in batch.rows:
                copy.write_row(row)
    else:
        cursor.executemany(f"INSERT INTO {target} VALUES ({', '.join(['%s'] * len(batch.columns))})", batch.rows)


def _reader(field: models.Field) -> Callable[[Any], Any] | None:
    while isinstance(field, models.ForeignKey):
        field = field.target_field
    if isinstance(field, _PLAIN):
        return None
    database = connections[DEFAULT_DB_ALIAS]
    if isinstance(field, models.BinaryField):
        return field.to_python
    return lambda value: field.get_db_prep_save(field.to_python(value), database)
