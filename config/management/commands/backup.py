import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from django.db import connection

from config.database import backup
from config.management.base import DatabaseCommand


class Command(DatabaseCommand):
    help = "Copies everything into one file, which restores into SQLite or PostgreSQL. Play may go on meanwhile."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", nargs="?", help="a file or a folder; by default the data's backups/")
        parser.add_argument("--overwrite", "--force", action="store_true", help="replace the file if it exists")

    def handle(self, *args: Any, file: str | None, overwrite: bool, **options: Any) -> None:
        path = Path(file or backup.usual_folder()).resolve()
        if path.is_dir():
            path = backup.new_path(path, "fraction-table")
        elif file and file.endswith(("/", os.sep)):
            raise CommandError(f"There is no folder {path}. Make it first, or plug its drive in.")
        elif path == Path(connection.settings_dict["NAME"]).resolve():
            raise CommandError(f"{path} is the database itself. Choose another name.")
        elif path.exists() and not (overwrite and path.is_file()):
            raise CommandError(f"{path} exists already. Choose another name, or add --overwrite to replace a file.")
        backup.back_up(path=path, report=self.report)
        self.report(f"Backed up to {path}")
