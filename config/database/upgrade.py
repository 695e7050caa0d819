"""Bringing the database up to date at a start, in this process's turn."""

from django.core.management import call_command
from django.core.management.base import CommandError
from django.db import connection

from config.database import safety_copies, schema, sharing
from config.database.progress import Report
from games.models import Event
from games.rules import formats


def bring_up_to_date(*, report: Report) -> None:
    applied = schema.applied()
    if newer := schema.unknown(applied):
        raise CommandError(
            f"The database {connection.settings_dict['NAME']} was last used by a newer Fraction Table ({newer[0]}). "
            "Install that version again, or `fraction-table restore` a backup from before the upgrade."
        )
    if ("games", "0001_initial") in applied:
        _refuse_newer_games()
    if not schema.is_behind():
        return
    if connection.vendor == "sqlite":
        if sharing.is_used_by_another():
            raise CommandError("An older Fraction Table is still running on this data. Stop it, then start this one.")
        if applied:
            copy = safety_copies.make(before="upgrade", report=report)
            report(f"The database is being upgraded. Its backup: {safety_copies.where(copy)}")
    call_command("migrate", verbosity=0, interactive=False)


def _refuse_newer_games() -> None:
    """A newer version may have changed no table. If it played here at all, it wrote the last event."""
    latest = Event.objects.order_by("pk").values_list("format", flat=True).last() or 1
    if latest > formats.current():
        raise CommandError(
            f"The database {connection.settings_dict['NAME']} holds games from a newer Fraction Table, in format "
            f"{latest}. Install that version again, or `fraction-table restore` a backup from before the upgrade."
        )
