from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from classrooms import mail
from classrooms.address import configured_address
from classrooms.management.accounts import teacher_named


class Command(BaseCommand):
    help = "Prints a one-time link where a teacher chooses a new password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("email", nargs="?", default="")
        parser.add_argument("--port", type=int, default=8000, help="the port that `serve` uses")

    def handle(self, *args: Any, email: str, port: int, **options: Any) -> None:
        teacher = teacher_named(email)
        address = configured_address() or f"http://127.0.0.1:{port}"
        self.stdout.write(f"While Fraction Table is running, open this link once:\n{address}{mail.reset_path(teacher)}")
