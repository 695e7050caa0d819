from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from classrooms import merging
from classrooms.management.importing import refusing
from classrooms.models import Student


class Command(BaseCommand):
    help = "Merges two records of one child, keeping both histories. A student's number ends the address of their page."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("keep", type=int, help="the number of the student whose name and card stay")
        parser.add_argument("other", type=int, help="the number of the other")

    def handle(self, *args: Any, **options: Any) -> None:
        with refusing():
            keep, other = (_student(options[name]) for name in ("keep", "other"))
            merging.merge(keep=keep, other=other)
        self.stdout.write(f"Student {keep.pk} now holds both histories.")


def _student(number: int) -> Student:
    if found := Student.objects.filter(pk=number, enrolments__isnull=False).first():
        return found
    raise CommandError(f"No student has the number {number}.")
