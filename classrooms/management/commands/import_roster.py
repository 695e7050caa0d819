import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError

from classrooms.models import Classroom
from classrooms.rosters import importing, reading
from classrooms.rosters.columns import Columns
from classrooms.rosters.rows import Roster
from classrooms.spreadsheets import Unreadable

ROLES = {"given": "given names", "family": "family names", "whole": "whole names", "id": "the school's ids"}


class Command(BaseCommand):
    help = "Adds the students in a roster file (CSV, TSV, XLSX or one name a line) to a class."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--class", dest="code", metavar="CODE", help="the class code; not needed with --dry-run")
        parser.add_argument("--dry-run", action="store_true", help="show the students and change nothing")
        parser.add_argument("--json", action="store_true", help="print the students as JSON")
        for role, holds in ROLES.items():
            parser.add_argument(f"--{role}-column", type=int, metavar="N", help=f"the column of {holds}, from 1")
        parser.add_argument("--skip-rows", type=int, default=0, metavar="N", help="with columns: rows above the names")

    def handle(self, *args: Any, **options: Any) -> None:
        if not (options["code"] or options["dry_run"]):
            raise CommandError("Give the class with --class CODE, or look without importing with --dry-run.")
        roster = self.read(options)
        outcomes = self.import_into_class(roster, options) if options["code"] else [""] * len(roster.names)
        for number, reason in roster.left_out:
            self.stderr.write(f"Left out row {number}: {reason}", style_func=str)
        if options["json"]:
            listed = [{"given": name.given, "family": name.family, "id": name.school_id} for name in roster.names]
            self.stdout.write(json.dumps(listed, indent=1))
            return
        for name, outcome in zip(roster.names, outcomes, strict=True):
            line = "\t".join([name.given, name.family, name.school_id, outcome]).rstrip()
            encoding = getattr(self.stdout, "encoding", None) or "utf-8"
            self.stdout.write(line.encode(encoding, "replace").decode(encoding))

    def read(self, options: dict[str, Any]) -> Roster:
        path, chosen = options["file"], [options[f"{role}_column"] for role in ROLES]
        try:
            with path.open("rb") as file:
                data = file.read(reading.MAX_BYTES + 1)
            if chosen == [None] * len(ROLES):
                return reading.read_file(data, path.name)
            if any(number is not None and number < 1 for number in chosen):
                raise CommandError("Columns are counted from 1.")
            columns = Columns(*(number and number - 1 for number in chosen))
            rows = [row for row in reading.sheets_of(data)[0].rows if row.number > options["skip_rows"]]
            return reading.read_columns(rows, columns, has_header=False)
        except OSError as error:
            raise CommandError(f"{path} can't be opened: {error.strerror}.") from None
        except reading.ColumnsUnclear as error:
            raise CommandError(
                f"{error} Head them First name and Last name, or use --given-column and --family-column."
            ) from None
        except Unreadable as error:
            raise CommandError(str(error)) from None

    def import_into_class(self, roster: Roster, options: dict[str, Any]) -> list[str]:
        try:
            classroom = Classroom.objects.get(code=options["code"].strip().upper())
        except Classroom.DoesNotExist:
            raise CommandError(f"No class has the code {options['code']}.") from None
        except DatabaseError as error:
            raise CommandError(f"The database can't be read ({error}). Has `serve` been run?") from None
        action = importing.preview if options["dry_run"] else importing.import_roster
        try:
            return [str(change.outcome.label) for change in action(classroom=classroom, names=roster.names)]
        except ValidationError as error:
            raise CommandError(error.messages[0]) from None
