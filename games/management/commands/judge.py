import codecs
import io
import json
import sys
from argparse import ArgumentParser
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.utils.translation import gettext as _

from games import catalogue
from games.rules.refusal import Refusal


class Command(BaseCommand):
    help = "Reads one JSON case a line and prints one verdict a line, by the rules of live play."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", nargs="?", default="-", help="the cases; standard input if left out")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        with ExitStack() as stack:
            try:
                source = sys.stdin.buffer if file == "-" else stack.enter_context(Path(file).open("rb"))
            except OSError as error:
                raise CommandError(f"{file}: {error.strerror}") from error
            for number, line in enumerate(text_lines(source), start=1):
                if line.strip():
                    self.stdout.write(json.dumps(verdict_on(line, number)))
                    self.stdout.flush()


def text_lines(source: Any) -> io.TextIOWrapper:
    """UTF-8, or the UTF-16 that Windows PowerShell saves."""
    buffered = source if hasattr(source, "peek") else io.BufferedReader(source)
    is_utf16 = buffered.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    return io.TextIOWrapper(buffered, encoding="utf-16" if is_utf16 else "utf-8-sig", errors="replace")


def verdict_on(line: str, number: int) -> dict[str, Any]:
    try:
        case = json.loads(line)
    except (ValueError, RecursionError) as error:
        return {"error": _("This line isn't JSON: %(reason)s") % {"reason": error}, "line": number}
    judges = {slug: kit.judge for slug, kit in catalogue.kits().items() if kit.judge}
    game = case.get("game") if isinstance(case, dict) else None
    if not isinstance(game, str) or game not in judges:
        return {"error": _("“game” must be one of: %(games)s.") % {"games": ", ".join(judges)}, "line": number}
    try:
        return judges[game](case)
    except Refusal as refusal:
        return {"error": refusal.explain(_), "line": number}
