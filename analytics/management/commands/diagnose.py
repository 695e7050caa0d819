import io
import json
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.utils.translation import gettext as _

from analytics.paperwork.dates import Order
from analytics.paperwork.marking import as_json, mark
from analytics.paperwork.reading import LARGEST_FILE, read_paper
from analytics.paperwork.summary import summary
from classrooms.spreadsheets import Unreadable


class Command(BaseCommand):
    help = "Names the error patterns in sums done on paper. It uses no database."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="CSV, TSV or XLSX, with the columns student, problem and answer")
        parser.add_argument("--json", action="store_true", help="print JSON instead of a summary")
        parser.add_argument(
            "--dates",
            choices=[each.value for each in Order],
            help="how the spreadsheet read the answers that it turned into dates; worked out if left out",
        )

    def handle(self, *args: Any, file: str, dates: str | None, **options: Any) -> None:
        try:
            with Path(file).open("rb") as source:
                paper = read_paper(source.read(LARGEST_FILE + 1), order=Order(dates) if dates else None)
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}") from error
        except Unreadable as error:
            raise CommandError(f"{file}: {error}") from error

        for row, reason in paper.unread:
            self.stderr.write(_("Row %(row)d was left out. %(reason)s") % {"row": row, "reason": reason})
        for note in paper.notes:
            self.stderr.write(note)
        if paper.needs_date_order:
            self.stderr.write(_("Add --dates month-first if 5/8 became 8 May, or --dates day-first if 5 August."))

        marked = mark(paper.lines)
        if options["json"]:
            self.stdout.write(json.dumps(as_json(paper.lines, marked)))
        elif marked:
            if isinstance(sys.stdout, io.TextIOWrapper):
                sys.stdout.reconfigure(errors="replace")  # a Windows code page lacks many children's letters
            self.stdout.write("\n".join(summary(marked)))
        if not marked:
            raise CommandError(_("No row could be read."))
