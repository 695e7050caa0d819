import gzip
import io
import json
import os
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from uuid import uuid4

import pytest
from django.core.management import CommandError, call_command
from django.db import connection, models
from django.test.utils import isolate_apps

from analytics import aggregation
from classrooms.models import Student
from config.database import backup, backup_file, progress, restore, schema
from games.models import Event
from tests import cast, playing
from tests.config import lesson


def run(*arguments):
    call_command(*map(str, arguments), stdout=(output := io.StringIO()))
    return output.getvalue()


def fill():
    """A class with a co-teacher, a finished game and its reports, and a half-played game, which is returned."""
    students = lesson.new_class(2)
    students[0].enrolments.get().classroom.co_teachers.add(cast.make_teacher('Zoë "Z" O\'Neil\t\\N 王 🙂'))
    playing.play_on(playing.open_table("frax", students, rounds=3))
    aggregation.bring_up_to_date()
    match = playing.open_table("capture", students)
    playing.play_on(match, until=lambda table: table.match.last_event > 8)
    return match


def rewritten(path, change):
    lines = gzip.decompress(path.read_bytes()).splitlines()
    path.write_bytes(gzip.compress("\n".join(map(json.dumps, change([json.loads(each) for each in lines]))).encode()))


@pytest.mark.slow
@pytest.mark.parametrize(("source", "target"), [("sqlite", "postgres"), ("postgres", "sqlite")])
def test_a_backup_restores_every_row_into_the_other_database_and_play_goes_on(install, tmp_path, source, target):
    with install(source).connected():
        match = fill()
        original = lesson.everything()
        run("backup", tmp_path / "backup")
    with install(target, is_new=True).connected():
        assert "revoke those API tokens" in run("restore", tmp_path / "backup")
        assert lesson.everything() == original
        playing.play_on(match)
        fill()  # new rows get ids that are free
        lesson.assert_whole()


def test_a_backup_made_during_play_is_of_one_instant_and_stops_nobody(either, install, tmp_path, monkeypatch):
    def let_play_go_on(self, rows):
        lesson.every_table_moves(tables)

    with either.serve() as server, lesson.in_full_swing(server.url) as tables:
        lesson.every_table_moves(tables, 5)
        earlier = [move for table in tables for move in table.acknowledged]
        with monkeypatch.context() as patch:
            patch.setattr(progress.Progress, "add", let_play_go_on)
            run("backup", tmp_path / "backup")
        with pytest.raises(CommandError, match="is running on this database"):
            run("restore", tmp_path / "backup", "--overwrite")
    with install("sqlite").connected():
        run("restore", tmp_path / "backup")
        lesson.assert_whole(earlier)
        aggregation.bring_up_to_date()
        lesson.assert_reports_equal_a_rebuild()


def test_restore_overwrites_only_when_told_and_only_with_a_whole_backup(either, tmp_path):
    good, bad = tmp_path / "good", tmp_path / "bad"
    fill()
    original = lesson.everything()
    run("backup", good)
    lesson.new_class(1)
    later = lesson.everything()
    with connection.cursor() as cursor:
        cursor.execute("CREATE TABLE library_books (title text)")

    with pytest.raises(CommandError, match="--overwrite"):
        run("restore", good)

    def orphan_the_students(lines):
        rows = lines[1 + next(n for n, line in enumerate(lines) if "classrooms_student" in str(line)[:40])]
        rows[0][0] = 999
        return lines

    bad.write_bytes(good.read_bytes())
    rewritten(bad, orphan_the_students)
    with pytest.raises(CommandError, match="points to one that is missing"):
        run("restore", bad, "--overwrite")
    assert lesson.everything() == later

    said = run("restore", good, "--overwrite")
    assert lesson.everything() == original
    assert "library_books" in connection.introspection.table_names()
    run("restore", said.partition("was saved as ")[2].partition(" (kept")[0], "--overwrite")
    assert lesson.everything() == later


def test_files_that_cannot_be_restored_are_named_for_what_they_are(laptop, tmp_path):
    good, bad = tmp_path / "good", tmp_path / "bad"
    fill()
    original = lesson.everything()
    run("backup", good)
    whole = good.read_bytes()

    def refused(why, path=bad):
        with pytest.raises(CommandError, match=why):
            run("restore", path, "--overwrite")

    refused("can't be read", tmp_path / "nowhere")
    refused("can't be read", tmp_path)
    refused("not a backup", laptop.sqlite)
    for content in (b"", b"Ada,Okafor\n", gzip.compress(b"[1]\n"), gzip.compress(b"\xff\0")):
        bad.write_bytes(content)
        refused("not a backup")
    middle = len(whole) // 2
    for content in (whole[:20], whole[:middle], whole[:-3], whole[:middle] + b"\xaa\x55" + whole[middle + 2 :]):
        bad.write_bytes(content)
        refused("damaged or incomplete")
    for change, why in (
        (lambda lines: lines[:-1], "as many rows"),
        (lambda lines: [lines[0] | {backup_file.MARK: 2}, *lines[1:]], "newer"),
        (lambda lines: [lines[0] | {"migrations": [["games", "9999_future"]]}, *lines[1:]], "newer"),
    ):
        bad.write_bytes(whole)
        rewritten(bad, change)
        refused(why)
    assert lesson.everything() == original


def test_a_backup_of_an_older_schema_is_upgraded_as_it_is_restored(laptop, install, tmp_path):
    fill()
    events = list(Event.objects.order_by("pk").values())
    call_command("migrate", "analytics", "zero", verbosity=0)
    call_command("migrate", "contenttypes", "0001", verbosity=0)  # which has a column that was later dropped
    run("backup", tmp_path / "backup")
    with install("postgres").connected():
        run("restore", tmp_path / "backup")
        assert not schema.is_behind()
        assert list(Event.objects.order_by("pk").values()) == events
        aggregation.bring_up_to_date()
        lesson.assert_reports_equal_a_rebuild()


def test_a_damaged_database_is_set_aside_and_restored(laptop, tmp_path):
    lesson.new_class(3)
    run("backup", tmp_path / "backup")
    connection.close()
    laptop.sqlite.write_bytes(b"scrambled" * 1000)
    with pytest.raises(CommandError, match="restore FILE --overwrite"):
        run("serve", "--port", "0")
    run("restore", tmp_path / "backup", "--overwrite")
    assert Student.objects.count() == 3
    assert next(laptop.data.glob("*.replaced-*[0-9]")).read_bytes().startswith(b"scrambled")


def test_backup_harms_no_file_and_shows_its_progress(laptop, tmp_path, monkeypatch):
    monkeypatch.setattr(progress, "WORTH_SHOWING", 1)
    monkeypatch.setattr(backup, "BATCH_ROWS", 2)
    fill()
    assert run("backup").count("%") == 20
    run("backup")
    first, second = (laptop.data / "backups").iterdir()
    assert os.name == "nt" or first.stat().st_mode & 0o077 == 0
    for arguments, why in (
        ([first], "exists already"),
        ([f"{tmp_path}/stick/"], "no folder"),
        ([laptop.sqlite, "--overwrite"], "the database itself"),
        ([tmp_path / "no such folder" / "backup"], "can't be written"),
    ):
        with pytest.raises(CommandError, match=why):
            run("backup", *arguments)

    before = first.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(progress.Progress, "add", lambda self, rows: pytest.fail("interrupted"))
        with pytest.raises(pytest.fail.Exception):
            run("backup", first, "--overwrite")
    assert (first.read_bytes(), set(first.parent.iterdir())) == (before, {first, second})
    assert run("restore", first, "--overwrite").count("Restoring") == 20


@isolate_apps("config")
def test_every_kind_of_column_survives_for_the_models_to_come(either, tmp_path):
    values = {
        "binary": (models.BinaryField(null=True), b"\0\xff"),
        "flag": (models.BooleanField(null=True), False),
        "day": (models.DateField(null=True), date(2024, 2, 29)),
        "moment": (models.DateTimeField(null=True), datetime(2024, 1, 2, 3, 4, 5, 678901, UTC)),
        "hour": (models.TimeField(null=True), time(9, 0, 0, 1)),
        "length": (models.DurationField(null=True), timedelta(days=2, microseconds=3)),
        "price": (models.DecimalField(max_digits=5, decimal_places=2, null=True), Decimal("1.10")),
        "share": (models.FloatField(null=True), 1 / 3),
        "key": (models.UUIDField(null=True), uuid4()),
        "json": (models.JSONField(null=True), {"a": ["\n", None, 1.5]}),
    }
    meta = type("Meta", (), {"app_label": "config"})
    fields = {name: field for name, (field, _value) in values.items()}
    model = type("Sample", (models.Model,), {"__module__": __name__, "Meta": meta, **fields})
    with connection.schema_editor() as editor:
        editor.create_model(model)
    model.objects.create(**{name: value for name, (_field, value) in values.items()})
    model.objects.create()
    model.objects.create(json=models.Value(None, models.JSONField()))
    original = list(model.objects.order_by("pk").values())

    with backup_file.writing(tmp_path / "backup", backup_file.Header(datetime.now(UTC), set(), 3)) as write:
        write(*backup.batches_of(model))
    model.objects.all().delete()
    with connection.cursor() as cursor:
        restore.insert(cursor, model, *backup_file.read_batches(tmp_path / "backup"))
    assert list(model.objects.order_by("pk").values()) == original
    assert model.objects.filter(json__isnull=True).count() == 1
