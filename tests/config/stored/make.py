"""Stores a database of today, which every later version must open: python -m tests.config.stored.make

It writes the backup for the version in pyproject.toml. Never replace the backup of a version that has been released.
"""

import json
import tomllib
from importlib import import_module
from pathlib import Path

from tests.benchmarks.scratch import scratch_database

FOLDER = Path(__file__).parent


def play_every_game():
    from analytics import aggregation
    from games import catalogue, play
    from games.rules.game import Strength
    from tests import cast, playing

    classroom = cast.make_class(cast.make_teacher(), "Stored class")
    students = cast.make_students(classroom, 8)
    for slug in catalogue.kits():
        for seed, (options, size) in enumerate(import_module(f"tests.games.contract.{slug.replace('-', '_')}").SETUPS):
            players = students[:size] if seed % 2 == 0 or size == 1 else [*students[: size - 1], Strength.GENTLE]
            finished = playing.play_on(playing.open_table(slug, players, seed=seed, **options), seed=seed)
            half = finished.match.last_event // 2
            match = playing.open_table(slug, players, seed=seed, **options)
            playing.play_on(match, until=lambda table, half=half: table.match.last_event >= half, seed=seed)
            if seed == 1:
                play.pause(match_id=match.pk)
        if slug == "frax":
            # The later games stay unread, as after a crash.
            aggregation.bring_up_to_date()


def scores():
    """Of the finished games, by match id."""
    from games import play
    from games.models import Match

    tables = play.load_all(Match.objects.order_by("pk"))
    return {str(each.match.pk): list(map(str, each.standing.scores)) for each in tables if not each.is_open}


def main():
    version = tomllib.loads((FOLDER.parents[2] / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    with scratch_database():
        from django.core.management import call_command

        from tests.config.stored.school_life import live_through_a_term

        live_through_a_term()
        play_every_game()
        call_command("backup", str(FOLDER / f"{version}.jsonl.gz"), overwrite=True)
        (FOLDER / f"{version}.scores.json").write_text(json.dumps(scores()) + "\n")


if __name__ == "__main__":
    main()
