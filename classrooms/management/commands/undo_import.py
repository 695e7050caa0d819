from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from classrooms.management.importing import class_with, refusing
from classrooms.rosters import undoing


class Command(BaseCommand):
    help = "Undoes the last import of a class, or of the whole school."

    def add_arguments(self, parser: ArgumentParser) -> None:
        which = parser.add_mutually_exclusive_group(required=True)
        which.add_argument("--class", dest="code", metavar="CODE", help="the class code")
        which.add_argument("--school", action="store_true", help="the last import of the whole school")

    def handle(self, *args: Any, **options: Any) -> None:
        with refusing():
            classroom = None if options["school"] else class_with(options["code"])
            if (last := undoing.latest(classroom)) is None:
                raise CommandError("There is no import that can be undone.")
            self.stdout.write(undoing.summary(undoing.undo(classroom=classroom, import_id=last.pk)))
