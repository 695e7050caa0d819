"""An erased name leaves SQLite's files without stopping a lesson, and the teacher is told if it hasn't yet."""

import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from classrooms.names import Name
from classrooms.privacy import database_file
from classrooms.students import add_students
from config import tasks
from tests import cast
from tests.classrooms.pages import url, words
from tests.playing import open_table

NOT_YET = "Traces may still be in the database's file"


@pytest.fixture
def erase(laptop):
    """Erases a child through the page. Gives what the page says, and whether the whole file was rewritten."""
    classroom = cast.make_class(cast.make_teacher())
    [child] = add_students(classroom=classroom, names=[Name("Xanthippe", "Quillfeather")])
    teacher = cast.client_for(classroom.owner)

    def run():
        assert is_in_the_files()
        with CaptureQueriesContext(connection) as queries:
            done = teacher.post(url("erase-student", child))
        was_rewritten = any(each["sql"] == "VACUUM" for each in queries)
        return words(teacher.get(done.url)), was_rewritten

    run.classmates = cast.make_students(classroom, 2)
    return run


def is_in_the_files():
    database = Path(connection.settings_dict["NAME"])
    return any(b"Quillfeather" in path.read_bytes() for path in (database, Path(f"{database}-wal")) if path.exists())


def test_a_small_file_that_nobody_is_using_is_rewritten_at_once(erase):
    said, was_rewritten = erase()
    assert (was_rewritten, is_in_the_files(), NOT_YET in said) == (True, False, False)


def test_during_a_backup_the_teacher_is_told_and_the_name_goes_afterwards(erase):
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM classrooms_student").fetchall()
        said, was_rewritten = erase()
        assert (was_rewritten, NOT_YET in said, database_file.is_clear()) == (False, True, False)
    tasks.tidy_up()
    assert (is_in_the_files(), database_file.is_clear()) == (False, True)


def test_with_the_disk_nearly_full_the_teacher_is_told(erase, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=100_000))
        said, was_rewritten = erase()
    assert (was_rewritten, NOT_YET in said) == (False, True)
    tasks.tidy_up()
    assert database_file.is_clear()


def test_in_mid_lesson_the_rows_are_overwritten_and_the_rewriting_waits(erase):
    open_table("frax", erase.classmates)
    said, was_rewritten = erase()
    assert (was_rewritten, is_in_the_files(), NOT_YET in said) == (False, False, True)
    tasks.tidy_up()
    assert not database_file.is_clear()
    with time_machine.travel(timezone.now() + timedelta(hours=3)):
        tasks.tidy_up()
    assert database_file.is_clear()


def test_a_large_file_waits_until_no_child_is_signed_in(erase, monkeypatch):
    monkeypatch.setattr(database_file, "QUICK_BYTES", 1000)
    cast.student_cookie(erase.classmates[0])
    assert not erase()[1]
    tasks.tidy_up()
    assert not database_file.is_clear()
    with time_machine.travel(timezone.now() + timedelta(days=2)):
        tasks.tidy_up()
    assert database_file.is_clear()
