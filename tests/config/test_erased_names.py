"""An erased name leaves SQLite's files without stopping a lesson, and the teacher is told if it hasn't yet."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext

from classrooms.models import Student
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
    """Erases a child through the page, and gives what the page then says."""
    classroom = cast.make_class(cast.make_teacher())
    [child] = add_students(classroom=classroom, names=[Name("Xanthippe", "Quillfeather")])
    teacher = cast.client_for(classroom.owner)

    def run(*, follow=True):
        assert is_in_the_files()
        return words(teacher.post(url("erase-student", child), follow=follow))

    run.classroom = classroom
    return run


def is_in_the_files():
    database = Path(connection.settings_dict["NAME"])
    return any(b"Quillfeather" in path.read_bytes() for path in (database, Path(f"{database}-wal")) if path.exists())


def test_in_mid_lesson_the_name_goes_at_once_and_the_games_are_not_copied(erase):
    open_table("frax", cast.make_students(erase.classroom, 2))
    with CaptureQueriesContext(connection) as queries:
        said = erase()
        assert not any("VACUUM" in each["sql"] or '* FROM main."games_event"' in each["sql"] for each in queries)
    assert (is_in_the_files(), NOT_YET in said) == (False, False)


def test_a_stray_copy_between_other_rows_goes_too(erase):
    """Splitting a page leaves such copies by chance. This one is left on purpose."""
    others = cast.make_students(erase.classroom, 200)
    with connection.cursor() as sql:
        sql.execute("PRAGMA secure_delete=OFF")
        Student.objects.filter(pk=others[100].pk).update(family="Quillfeather" + "x" * 40)
        Student.objects.filter(pk=others[100].pk).delete()
        sql.execute("PRAGMA secure_delete=ON")
    before = list(Student.objects.exclude(given="Xanthippe").order_by("pk").values())
    erase(follow=False)
    connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")
    assert is_in_the_files()
    tasks.tidy_up()
    assert not is_in_the_files()
    assert list(Student.objects.order_by("pk").values()) == before
    assert connection.cursor().execute("PRAGMA foreign_key_check").fetchall() == []
    assert connection.cursor().execute("PRAGMA foreign_keys").fetchone() == (1,)


def test_during_a_backup_the_teacher_is_told_and_the_name_goes_afterwards(erase):
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM classrooms_student").fetchall()
        assert (NOT_YET in erase(), database_file.is_clear()) == (True, False)
    tasks.tidy_up()
    assert (is_in_the_files(), database_file.is_clear()) == (False, True)


def test_with_the_disk_full_the_teacher_is_told_and_no_row_is_lost(erase):
    cast.make_students(erase.classroom, 2)

    def full(execute, sql, *rest):
        if sql.startswith('INSERT INTO main."classrooms_student" SELECT'):
            raise OperationalError("database or disk is full")
        return execute(sql, *rest)

    with connection.execute_wrapper(full):
        assert NOT_YET in erase()
    assert Student.objects.count() == 2
    tasks.tidy_up()
    assert (is_in_the_files(), database_file.is_clear()) == (False, True)


def test_a_table_is_rewritten_by_copying_its_rows_and_indexes_as_they_are(erase):
    plans = []

    def explain(execute, sql, *rest):
        if sql.startswith(("INSERT INTO main.", "INSERT INTO twin.")):
            plans.append({step[1] for step in connection.connection.execute(f"EXPLAIN {sql}")})
        return execute(sql, *rest)

    with connection.execute_wrapper(explain):
        erase()
    assert len(plans) == 2 * len(database_file.tables_with_names())
    assert all(plan & {"RowCell", "RowData"} for plan in plans)
    assert connection.cursor().execute("PRAGMA integrity_check").fetchall() == [("ok",)]
