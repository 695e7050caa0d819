from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from django.db import DatabaseError, connection
from django.utils import timezone

from config.database import backup, backup_file, outages, restore, schema, sharing
from config.management.base import DatabaseCommand


class Command(DatabaseCommand):
    help = "Replaces the database with a backup, from either kind of database and from this version or an older one."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="made by `fraction-table backup`")
        parser.add_argument("--overwrite", "--force", action="store_true", help="replace what the database holds")

    def handle(self, *args: Any, file: Path, overwrite: bool, **options: Any) -> None:
        path = file.resolve()
        header = restore.readable_header(path)
        self.report(f"Reading {path}")
        for _batch in backup_file.read_batches(path):
            pass  # a damaged file is found out before anything is touched
        with sharing.turn():
            if sharing.is_used_by_another():
                raise CommandError("Fraction Table is running on this database. Stop every server and worker first.")
            self.make_room(path, overwrite=overwrite)
            restore.restore(path=path, report=self.report)
        self.report(f"Restored the backup of {header.made_at:%Y-%m-%d %H:%M} UTC.")

    def make_room(self, path: Path, *, overwrite: bool) -> None:
        try:
            if not restore.has_people():
                return
            if not overwrite:
                raise CommandError(
                    f"The database {connection.settings_dict['NAME']} already holds teachers or students, so nothing "
                    "was changed. To replace all of it with the backup, add --overwrite."
                )
            if not schema.unknown(schema.applied()):
                copy = backup.safety_copy(before="restore", report=self.report, keep=path)
                self.report(f"What is being replaced was saved as {copy}")
            elif connection.vendor == "sqlite":
                self.set_aside()
            else:
                self.report("The database is from a newer version, so this one can keep no copy of it.")
        except DatabaseError as error:
            if not (overwrite and outages.is_damage(error)):
                raise
            self.set_aside()

    def set_aside(self) -> None:
        """For a SQLite file that can't be read into a backup: a damaged one, or a newer version's."""
        connection.close()
        name = connection.settings_dict["NAME"]
        aside = f"{name}.replaced-{timezone.now():%Y-%m-%d-%H%M%S}"
        for ending in ("-wal", "-shm", ""):
            if (part := Path(f"{name}{ending}")).exists():
                part.rename(f"{aside}{ending}")
        self.report(f"The database that is being replaced was moved to {aside}")
