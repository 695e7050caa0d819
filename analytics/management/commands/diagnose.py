import io
import json
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.utils.translation import gettext as _

from analytics.paperwork.dates import Order
from analytics.paperwork.layouts import Chosen, Unclear, quoted
from analytics.paperwork.marking import as_json, mark
from analytics.paperwork.reading import LARGEST_FILE, Paper, read_paper
from analytics.paperwork.summary import summary
from classrooms.spreadsheets import ENCODINGS, UnknownEncoding, Unreadable


class Command(BaseCommand):
    help = "Names the error patterns in sums done on paper. It uses no database."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="CSV, TSV or XLSX, with a row to an answer or a row to a child")
        parser.add_argument("--json", action="store_true", help="print JSON instead of a summary")
        parser.add_argument(
            "--dates",
            choices=[each.value for each in Order],
            help="how the spreadsheet read the answers that it turned into dates; worked out if left out",
        )
        parser.add_argument("--encoding", choices=ENCODINGS, default="", help="of a text file that isn't Unicode")
        for name in Chosen._fields:
            parser.add_argument(f"--{name}-column", default="", metavar="HEADING", help=f"where the {name} is")
        parser.add_argument("--one-child-a-name", action="store_true", help="rows of one name are one child's")

    def handle(self, *args: Any, file: str, dates: str | None, **options: Any) -> None:
        try:
            with Path(file).open("rb") as source:
                paper = read_paper(
                    source.read(LARGEST_FILE + 1),
                    order=Order(dates) if dates else None,
                    encoding=options["encoding"],
                    chosen=Chosen(*(options[f"{name}_column"] for name in Chosen._fields)),
                    one_child_a_name=options["one_child_a_name"],
                )
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}") from error
        except Unclear as error:
            flags = " ".join(f"--{name}-column HEADING" for name in error.fields)
            raise CommandError(f"{file}: {error} Use {flags}, with one of {quoted(error.headings)}.") from error
        except UnknownEncoding as error:
            raise CommandError(f"{file}: {error} Use --encoding, with one of {', '.join(ENCODINGS)}.") from error
        except Unreadable as error:
            raise CommandError(f"{file}: {error}") from error

        for remark in _remarks(paper):
            self.stderr.write(remark)

        marked = mark(paper.lines)
        if options["json"]:
            if not paper.columns.is_as_expected:
                self.stderr.write(paper.columns.words)
            self.stdout.write(json.dumps(as_json(paper.lines, marked)))
        elif marked:
            if isinstance(sys.stdout, io.TextIOWrapper):
                sys.stdout.reconfigure(errors="replace")  # a Windows code page lacks many children's letters
            self.stdout.write("\n".join([paper.columns.words, *summary(marked)]))
        if not marked:
            raise CommandError(_("No row could be read."))


def _remarks(paper: Paper) -> Iterator[str]:
    for each in paper.unread:
        words = _("Row %(row)d, %(problem)s, was left out.") if each.problem else _("Row %(row)d was left out.")
        yield f"{words % each._asdict()} {each.reason}"
    yield from paper.notes
    if paper.needs_date_order:
        yield _("Add --dates month-first if 5/8 became 8 May, or --dates day-first if 5 August.")
    if paper.encoding:
        yield _("To choose another, add --encoding with one of %(encodings)s.") % {"encodings": ", ".join(ENCODINGS)}
    if paper.has_repeated_names:
        yield _("If rows of one name are one child's, add --one-child-a-name.")
