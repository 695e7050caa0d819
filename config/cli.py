"""The `fraction-table` command: Django's management commands under the product's name."""

import os
import sys
import threading
from importlib import metadata

USAGE = """\
Fraction Table: fraction games for a class, and reports for its teacher.

  fraction-table serve           start it, for this machine only
  fraction-table serve --lan     start it for a classroom
  fraction-table serve --demo    start it with a sample class
  fraction-table backup [FILE]   copy everything into one file
  fraction-table restore FILE    bring a backup back
  fraction-table help [COMMAND]  list every command, or explain one

Its data is in {folder}"""

INTERRUPTED = 130  # what shells give for Ctrl+C


def main() -> None:
    try:
        _run(sys.argv[1:])
    except KeyboardInterrupt:
        print("Stopped before it had finished.", file=sys.stderr)
        sys.exit(INTERRUPTED)


def _run(arguments: list[str]) -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    import django
    from django.conf import settings
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line
    from django.db import Error, connections

    if arguments in (["--version"], ["version"]):
        return print(_version())
    try:
        folder = settings.DATA_FOLDER  # loads the settings, whose faults Django would report as "Unknown command"
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    if arguments in ([], ["--help"], ["-h"]):
        return print(USAGE.format(folder=folder))
    if arguments[0] == "serve":
        # Only its threads use the database. Django's own store also serves coroutines, and is slow to look in.
        connections._connections = threading.local()  # type: ignore[attr-defined]
    django.setup()
    from config.access_log import logged_command

    try:
        with logged_command(arguments[0]):
            return execute_from_command_line(["fraction-table", *arguments])
    except Error as error:
        from config.management.base import explain

        if "--traceback" in arguments or not (explanation := explain(error)):
            raise
        sys.exit(explanation)


def _version() -> str:
    try:
        return f"Fraction Table {metadata.version('fraction-table')}"
    except metadata.PackageNotFoundError:
        return "Fraction Table, from a checkout that is not installed"
