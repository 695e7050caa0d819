"""Every stored database must still open, replay and finish. tests/config/stored/make.py says how one is made."""

import json
import tomllib
from itertools import product
from pathlib import Path

import pytest
from django.core.management import call_command

from analytics import aggregation
from classrooms.models import Teacher
from games import catalogue, play
from games.models import Match
from tests import cast, playing
from tests.config import lesson
from tests.serving import PROJECT

VERSION = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
STORED = sorted((Path(__file__).parent / "stored").glob("*.jsonl.gz"))


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.name)
def test_a_stored_database_opens_replays_and_finishes(laptop, path):
    call_command("restore", path)
    lesson.assert_whole()
    scores = json.loads(path.with_name(path.name.replace(".jsonl.gz", ".scores.json")).read_text())
    tables = play.load_all(Match.objects.order_by("pk"))
    finished = (each for each in tables if not each.is_open)
    assert {str(each.match.pk): list(map(str, each.standing.scores)) for each in finished} == scores
    assert [play.standing_of(each.match) for each in tables] == [each.standing for each in tables]
    is_todays = path.name == f"{VERSION}.jsonl.gz"
    games = catalogue.kits() if is_todays else ("frax", "capture", "divide-the-dollar", "war", "match")
    assert {(each.match.game, each.is_open) for each in tables} >= set(product(games, (True, False)))

    teacher = cast.client_for(Teacher.objects.get())
    for table in tables:
        if table.is_open:
            assert teacher.get(f"/tables/{table.match.pk}/").status_code == 200
            play.resume(match_id=table.match.pk)
            assert playing.play_on(table.match).standing.is_over
    for match in {each.match.game: each.match for each in tables}.values():
        assert teacher.get(f"/tables/{match.pk}/replay/").status_code == 200
    lesson.assert_whole()
    aggregation.bring_up_to_date()
    assert aggregation.seconds_behind() == 0
