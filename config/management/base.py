from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import Error, connection

from config.database import outages


class DatabaseCommand(BaseCommand):
    """Explains a database that is out of order in one line, with no traceback."""

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        except Error as error:
            if (outage := outages.find(error)) is None:
                raise
            name = connection.settings_dict["NAME"]
            raise CommandError(f"The database {name} can't be used: {_reason(outage)}") from error

    def report(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()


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
