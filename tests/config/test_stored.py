"""Every stored database must still open, replay and finish. tests/config/stored/make.py says how one is made."""

import json
import tomllib
from collections import Counter
from itertools import product

import pytest
from django.apps import apps
from django.core.management import call_command
from django.urls import reverse

from analytics import aggregation
from classrooms import privacy
from classrooms.models import Classroom, Student, Teacher
from config.database import backup_file
from games import catalogue, play
from games.models import Match
from tests import cast, playing
from tests.config import lesson
from tests.config.stored import make
from tests.serving import PROJECT

VERSION = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
STORED = sorted(make.FOLDER.glob("*.jsonl.gz"))


def rows_by_table():
    models = apps.get_models(include_auto_created=True)
    ours = (each for each in models if each._meta.app_label in ("classrooms", "games", "analytics", "config"))
    return {each._meta.db_table: each._base_manager.count() for each in ours}


def test_this_version_has_a_stored_database_with_rows_in_every_table(db):
    filled = {batch.table for batch in backup_file.read_batches(make.FOLDER / f"{VERSION}.jsonl.gz") if batch.rows}
    assert rows_by_table().keys() - filled == set()


@pytest.mark.slow
@pytest.mark.parametrize("path", STORED, ids=lambda path: path.name)
def test_a_stored_database_opens_replays_and_finishes(laptop, path):
    call_command("restore", path)
    rows = Counter(batch.table for batch in backup_file.read_batches(path) for _row in batch.rows)
    assert {table: count for table, count in rows_by_table().items() if count < rows[table]} == {}
    lesson.assert_whole()
    scores = json.loads(path.with_name(path.name.replace(".jsonl.gz", ".scores.json")).read_text())
    tables = play.load_all(Match.objects.order_by("pk"))
    assert make.scores() == scores
    assert [play.standing_of(each.match) for each in tables] == [each.standing for each in tables]
    is_todays = path.name == f"{VERSION}.jsonl.gz"
    games = catalogue.kits() if is_todays else ("frax", "capture", "divide-the-dollar", "war", "match")
    assert {(each.match.game, each.is_open) for each in tables} >= set(product(games, (True, False)))

    teachers = {each.pk: cast.client_for(each) for each in Teacher.objects.all()}
    for classroom in Classroom.objects.all():
        for name in ("classrooms:class", "analytics:class-report", "games:today"):
            assert teachers[classroom.owner_id].get(reverse(name, args=[classroom.pk]), follow=True).status_code == 200
    for student in Student.objects.all():
        assert student.given in str(privacy.export(student=student))

    def opens(match, page=""):
        return teachers[match.assignment.classroom.owner_id].get(f"/tables/{match.pk}/{page}").status_code == 200

    for table in tables:
        if table.is_open:
            assert opens(table.match)
            play.resume(match_id=table.match.pk)
            assert playing.play_on(table.match).standing.is_over
    for match in {each.match.game: each.match for each in tables}.values():
        assert opens(match, "replay/")
    lesson.assert_whole()
    aggregation.bring_up_to_date()
    assert aggregation.seconds_behind() == 0
