from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError

from classrooms import mail
from classrooms.address import configured_address
from classrooms.models import Teacher


class Command(BaseCommand):
    help = "Prints a one-time link where a teacher chooses a new password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("email", nargs="?", default="")
        parser.add_argument("--port", type=int, default=8000, help="the port that `serve` uses")

    def handle(self, *args: Any, email: str, port: int, **options: Any) -> None:
        try:
            teachers = {teacher.email: teacher for teacher in Teacher.objects.real().order_by("email")}
        except DatabaseError as error:
            raise CommandError(f"The database can't be read ({error}). Has `serve` been run?") from None
        if not teachers:
            raise CommandError("There is no teacher yet. `serve` prints the link that makes the first.")
        teacher = teachers.get(email.strip().lower())
        if teacher is None:
            raise CommandError(f"Give one of these teachers' addresses: {', '.join(teachers)}")
        address = configured_address() or f"http://127.0.0.1:{port}"
        self.stdout.write(f"While Fraction Table is running, open this link once:\n{address}{mail.reset_path(teacher)}")
