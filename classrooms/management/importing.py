"""What `import_roster` and `import_school` have in common."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError

from classrooms.models import Classroom, Student
from classrooms.rosters import bundles
from classrooms.rosters.reconciling import NEW, SKIP, Answer, Answers, Change, Unanswered
from classrooms.rosters.roster import RolesUnclear, Roster, SeveralClasses
from classrooms.spreadsheets import ENCODINGS, UnknownEncoding, Unreadable, encoding_note

HOW_TO_ANSWER = (
    "Say who each is with --match ROW=STUDENT, ROW=new or ROW=skip; --dry-run lists the students' numbers. "
    "--confirm-id ID keeps an id with its child, and --accept-proposals takes the likely matches."
)


class ImportCommand(BaseCommand):
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("file", type=Path)
        add("--dry-run", action="store_true", help="show the students and change nothing")
        add("--json", action="store_true", help="print the students as JSON")
        add("--encoding", choices=list(ENCODINGS), default="", help="of a file that isn't Unicode")
        add(
            "--from-class", action="append", default=[], metavar="NAME", help="take this class of the file's; * for all"
        )
        add("--keep-row", action="append", default=[], type=int, metavar="ROW", help="a row that was left out")
        add(
            "--match",
            action="append",
            default=[],
            type=_match,
            metavar="ROW=WHO",
            help="a student's number, new or skip",
        )
        add("--confirm-id", action="append", default=[], metavar="ID", help="it is the same child, under a new name")
        add("--accept-proposals", action="store_true", help="take each likely match")
        add("--remove-unlisted", action="store_true", help="remove the students who aren't in the file")

    def answers(self, options: dict[str, Any]) -> Answers:
        return Answers(
            rows=dict(options["match"]),
            confirmed_ids=options["confirm_id"],
            takes_proposals=options["accept_proposals"],
            is_strict=options.get("strict", False),
            removes_all=options["remove_unlisted"],
        )

    def say(self, *parts: object) -> None:
        encoding = getattr(self.stdout, "encoding", None) or "utf-8"
        self.stdout.write("\t".join(map(str, parts)).rstrip().encode(encoding, "replace").decode(encoding))

    def note(self, text: str) -> None:
        self.stderr.write(text, style_func=str)

    def note_reading(self, roster: Roster) -> None:
        if roster.encoding:
            self.note(f"{encoding_note(roster.encoding)} Use --encoding.")
        for number, reason in roster.left_out:
            self.note(f"Left out row {number}: {reason}")

    def note_plan(self, changes: Sequence[Change], unlisted: Sequence[Student], removed: Sequence[Student]) -> None:
        for change in changes:
            if change.question and change.is_open:
                who = ", ".join(f"{change.row}={each.pk} for {each.full_name}" for each in change.question.candidates)
                self.note(f"Row {change.row}, {change.name.whole}: {change.question.reason} (--match {who})")
        gone = set(removed)
        for student in unlisted:
            self.note(f"Not in the file{', so removed' if student in gone else ''}: {student.full_name} ({student.pk})")


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(bundles.LARGEST_ZIP + 1)
    except OSError as error:
        raise CommandError(f"{path} can't be opened: {error.strerror}.") from None


def class_with(code: str) -> Classroom:
    if found := Classroom.objects.filter(code=code.strip().upper()).first():
        return found
    raise CommandError(f"No class has the code {code}.")


@contextmanager
def refusing() -> Iterator[None]:
    """Adds to each refusal the option that answers it."""
    try:
        yield
    except SeveralClasses as error:
        raise CommandError(f"{error} Choose with --from-class NAME, once for each class.") from None
    except RolesUnclear as error:
        raise CommandError(f"{error} Or name the students' rows with --keep-row.") from None
    except UnknownEncoding as error:
        raise CommandError(f"{error} Or name its encoding with --encoding.") from None
    except Unreadable as error:
        raise CommandError(str(error)) from None
    except Unanswered as error:
        raise CommandError(f"{error.messages[0]}\n{HOW_TO_ANSWER}") from None
    except ValidationError as error:
        raise CommandError(error.messages[0]) from None
    except DatabaseError as error:
        raise CommandError(f"The database can't be read ({error}). Has `serve` been run?") from None


def _match(text: str) -> tuple[int, Answer]:
    row, _equals, who = text.partition("=")
    try:
        return int(row), who if who in (NEW, SKIP) else int(who)
    except ValueError:
        raise ArgumentTypeError("write it as 5=12, 5=new or 5=skip") from None
