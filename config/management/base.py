from contextlib import suppress
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import Error, connection

from config.database import outages, schema


class DatabaseCommand(BaseCommand):
    """Explains a database that is out of order in one line, with no traceback."""

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        except Error as error:
            if outages.find(error) is None:
                raise
            raise CommandError(explain(error)) from error

    def report(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()


def explain(error: Error) -> str | None:
    """None if the fault is the program's own."""
    name = connection.settings_dict["NAME"]
    if outage := outages.find(error):
        return f"The database {name} can't be used: {_reason(outage)}"
    with suppress(Error):
        if schema.is_behind():
            return f"The database {name} is new or from an older version. Start `fraction-table serve` once first."
    return None


def _reason(outage: Error) -> str:
    if outages.is_damage(outage):
        return f"{outage}. Bring back a backup with `fraction-table restore FILE --overwrite`."
    if connection.vendor == "postgresql":
        # The pool only says that it timed out. A connection made directly says why, such as a wrong password.
        driver = connection.Database  # type: ignore[attr-defined]
        try:
            driver.connect(**connection.get_connection_params()).close()
        except driver.Error as error:
            return outages.describe(error)
    return outages.describe(outage)
