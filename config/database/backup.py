"""Copying every table, as it stood at one instant, while play goes on."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, islice
from pathlib import Path

from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection, transaction
from django.db.models import JSONField, Model, TextField
from django.db.models.functions import Cast
from django.utils import timezone

from config.database import backup_file, schema
from config.database.backup_file import SUFFIX, Batch, Header
from config.database.progress import Progress, Report

BATCH_ROWS = 500
STAMP = "%Y-%m-%d-%H%M%S"


def back_up(*, path: Path, report: Report) -> None:
    with _one_instant():
        migrations = schema.applied()
        if not migrations:
            raise CommandError(f"There is nothing to back up: the database {connection.settings_dict['NAME']} is new.")
        if newer := schema.unknown(migrations):
            raise CommandError(f"The database is from a newer Fraction Table ({newer[0]}). Back it up with that one.")
        models = schema.models_after(migrations).values()
        progress = Progress("Backing up", sum(model._base_manager.count() for model in models), report)
        try:
            with backup_file.writing(path, Header(timezone.now(), migrations, progress.total)) as write:
                for model in models:
                    for batch in batches_of(model):
                        write(batch)
                        progress.add(len(batch.rows))
        except OSError as error:
            raise CommandError(f"The backup can't be written to {path}: {error.strerror}.") from error


def usual_folder() -> Path:
    folder = Path(settings.DATA_FOLDER) / "backups"
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise CommandError(f"The folder {folder} can't be made: {error.strerror}.") from error
    return folder


def in_usual_folder() -> Iterator[Path]:
    return Path(settings.DATA_FOLDER).glob("backups/*")


def new_path(folder: Path, name: str) -> Path:
    stamp = f"{name}-{timezone.now():{STAMP}}"
    paths = (folder / f"{stamp}{f'_{number}' if number > 1 else ''}{SUFFIX}" for number in count(1))
    return next(path for path in paths if not path.exists())


@contextmanager
def _one_instant() -> Iterator[None]:
    """A transaction that sees no later write, and blocks none."""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with transaction.atomic():
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
                yield
            return
        # Not `atomic`, which on SQLite takes the one write lock.
        cursor.execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            connection.rollback()


def batches_of(model: type[Model]) -> Iterator[Batch]:
    columns = schema.columns(model)
    # JSON travels as text, which is quicker and keeps JSON's null apart from SQL's.
    wanted = [Cast(each.attname, TextField()) if isinstance(each, JSONField) else each.attname for each in columns]
    rows = model._base_manager.order_by("pk").values_list(*wanted).iterator(BATCH_ROWS)
    while batch := list(islice(rows, BATCH_ROWS)):
        yield Batch(model._meta.db_table, [str(each.column) for each in columns], batch)
