from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from classrooms.management.accounts import teacher_named
from classrooms.models import Role


class Command(BaseCommand):
    help = "Makes a teacher an administrator, who manages the school's accounts and reads every class's reports."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("email", nargs="?", default="")

    def handle(self, *args: Any, email: str, **options: Any) -> None:
        teacher = teacher_named(email)
        teacher.role = Role.ADMINISTRATOR
        teacher.save(update_fields=["role"])
        self.stdout.write(f"{teacher.name} ({teacher.email}) is an administrator, and has “School” in their menu.")
        if not teacher.address_proved_at:
            self.stdout.write("Nobody has proved that address. Check that its owner is the one who signs in with it.")
