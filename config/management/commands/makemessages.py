from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser
from django.core.management.commands import makemessages
from django.utils.translation import to_locale


class Command(makemessages.Command):
    """Django's command with this project's choices, so that a catalogue changes only when its words do."""

    msgmerge_options = [*makemessages.Command.msgmerge_options, "--no-fuzzy-matching"]

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.set_defaults(add_location="file", no_wrap=True, no_obsolete=True)

    def handle(self, *args: Any, **options: Any) -> None:
        options["ignore_patterns"] = [*options["ignore_patterns"], "tests", "docs", "dist"]
        # The source's own language has a folder, for its formats, and needs no catalogue. `--all` would ignore this.
        options |= {"all": False, "exclude": [*options["exclude"], to_locale(settings.LANGUAGE_CODE)]}
        super().handle(*args, **options)
