from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from django.db import DatabaseError, connection

from config.database import backup_file, outages, restore, safety_copies, schema, sharing
from config.database.progress import Progress
from config.management.base import DatabaseCommand


class Command(DatabaseCommand):
    help = "Replaces the database with a backup, from either kind of database and from this version or an older one."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="made by `fraction-table backup`")
        parser.add_argument("--overwrite", "--force", action="store_true", help="replace what the database holds")

    def handle(self, *args: Any, file: Path, overwrite: bool, **options: Any) -> None:
        path = file.resolve()
        header = restore.readable_header(path)
        # A damaged file is found out before anything is touched.
        progress = Progress("Checking the file", header.rows, self.report)
        for batch in backup_file.read_batches(path):
            progress.add(len(batch.rows))
        with sharing.turn():
            if sharing.is_used_by_another():
                raise CommandError("Fraction Table is running on this database. Stop every server and worker first.")
            self.make_room(path, overwrite=overwrite)
            restore.restore(path=path, report=self.report)
        self.report(f"Restored the backup of {header.made_at:%Y-%m-%d %H:%M} UTC.")
        self.report(
            "Whatever was ended since then is back. Erase those children, revoke those API tokens, reissue those cards "
            "and change those passwords again."
        )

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
                copy = safety_copies.make(before="restore", report=self.report, keep=path)
                self.report(f"What is being replaced was saved as {safety_copies.where(copy)}")
            elif connection.vendor == "sqlite":
                self.set_aside()
            else:
                self.report("The database is from a newer version, so this one can keep no copy of it.")
        except DatabaseError as error:
            if not (overwrite and outages.is_damage(error)):
                raise
            self.set_aside()

    def set_aside(self) -> None:
        aside = safety_copies.set_database_aside()
        self.report(f"The database that is being replaced was moved to {safety_copies.where(aside)}")
