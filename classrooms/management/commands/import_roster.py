import json
from argparse import ArgumentParser
from dataclasses import replace
from typing import Any

from django.core.management.base import CommandError

from classrooms.management.importing import ImportCommand, class_with, read_bytes, refusing
from classrooms.rosters import importing, reading
from classrooms.rosters.columns import Columns
from classrooms.rosters.roster import Roster, for_one_class

ROLES = {"given": "given names", "family": "family names", "whole": "whole names", "id": "the school's ids"}


class Command(ImportCommand):
    help = "Adds the students in a roster file (CSV, TSV, XLSX, a zip or one name a line) to a class."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--class", dest="code", metavar="CODE", help="the class code; not needed with --dry-run")
        parser.add_argument("--strict", action="store_true", help="refuse a row that only looks like a student, too")
        for role, holds in ROLES.items():
            parser.add_argument(f"--{role}-column", type=int, metavar="N", help=f"the column of {holds}, from 1")
        parser.add_argument("--skip-rows", type=int, default=0, metavar="N", help="with columns: rows above the names")

    def handle(self, *args: Any, **options: Any) -> None:
        if not (options["code"] or options["dry_run"]):
            raise CommandError("Give the class with --class CODE, or look without importing with --dry-run.")
        with refusing():
            roster = self.read(options)
            self.note_reading(roster)
            outcomes = self.import_into_class(roster, options) if options["code"] else [""] * len(roster.names)
        if options["json"]:
            listed = [{"given": name.given, "family": name.family, "id": name.school_id} for name in roster.names]
            self.stdout.write(json.dumps(listed, indent=1))
            return
        for name, outcome in zip(roster.names, outcomes, strict=True):
            self.say(name.given, name.family, name.school_id, outcome)

    def read(self, options: dict[str, Any]) -> Roster:
        path, chosen = options["file"], [options[f"{role}_column"] for role in ROLES]
        if any(number is not None and number < 1 for number in chosen):
            raise CommandError("Columns are counted from 1.")
        try:
            if any(chosen):
                sheet = reading.sheets_of(read_bytes(path), encoding=options["encoding"])[0]
                columns = Columns(*(number and number - 1 for number in chosen))
                rows = [row for row in sheet.rows if row.number > options["skip_rows"]]
                everyone = replace(reading.read_columns(rows, columns, has_header=False), encoding=sheet.encoding)
            else:
                everyone = reading.everyone_in_file(read_bytes(path), path.name, encoding=options["encoding"])
        except reading.ColumnsUnclear as error:
            advice = "Head them First name and Last name, or use --given-column and --family-column."
            raise CommandError(f"{error} {advice}") from None
        return for_one_class(everyone, options["from_class"], options["keep_row"])

    def import_into_class(self, roster: Roster, options: dict[str, Any]) -> list[str]:
        action = importing.plan if options["dry_run"] else importing.carry_out
        plan = action(classroom=class_with(options["code"]), roster=roster, answers=self.answers(options))
        self.note_plan(plan.changes, plan.unlisted, plan.removed)
        if plan.saved_as and any(change.is_open for change in plan.changes):
            self.note("If a row above was added twice, use undo_import and then --match, or merge_students.")
        return [str(change.outcome.label) for change in plan.changes]
