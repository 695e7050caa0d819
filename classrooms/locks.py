"""The one order in which locks are taken: the school, then classes, then a class's rows, such as a session or a match.

Each lasts until its transaction ends. Only the holder of the school's lock may take a second class's, and only the
holder of a class's may take a second of its rows'. On SQLite a transaction is the only lock, so these just read afresh.
"""

from collections.abc import Collection
from typing import Any

from django.db import connection
from django.db.models import QuerySet

from classrooms.models import Classroom, Student

_SCHOOL = 0x5C4001  # any number that is no other advisory lock's


def school(*, is_shared: bool = False) -> None:
    """For a change to who is in a class or who teaches it, and for one that takes away what reports are made from.

    The reports' workers share it. No lesson needs it, so a long import holds up no class that it leaves alone.
    """
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT pg_advisory_xact_lock{'_shared' if is_shared else ''}(%s)", [_SCHOOL])
    elif not is_shared:
        turns = ((school_turns() or 0) + 1) % 2**31
        with connection.wrap_database_errors:
            connection.connection.execute(f"PRAGMA user_version={turns}")


def school_turns() -> int | None:
    """On SQLite, a count of the transactions that have held the school's lock alone, kept in the file's header."""
    if connection.vendor != "sqlite":
        return None
    connection.ensure_connection()
    with connection.wrap_database_errors:
        return int(connection.connection.execute("PRAGMA user_version").fetchone()[0])


def classroom(classroom: Classroom) -> None:
    """For any change within one class. It reads afresh what decides who may do what, or raises DoesNotExist."""
    row = Classroom.objects.select_for_update(no_key=True).values_list("archived_at", "owner")
    classroom.archived_at, classroom.owner_id = row.get(pk=classroom.pk)


def roster(of: Classroom) -> None:
    school()
    classroom(of)


def children(everyone: Collection[Student]) -> None:
    """The school, and every class that they have been in. Raises DoesNotExist if one of them has been erased."""
    ids = {each.pk for each in everyone}
    classes_of(found := Student.objects.filter(pk__in=ids))
    if found.in_sight().count() < len(ids):
        raise Student.DoesNotExist


def classes_of(students: QuerySet[Student]) -> None:
    school()
    theirs = Classroom.objects.filter(enrolments__student__in=students.values("pk")).values("pk")
    for_use(Classroom.objects.filter(pk__in=theirs))


def for_use(rows: QuerySet[Classroom] | QuerySet[Student]) -> None:
    if connection.features.has_select_for_update:
        list(rows.select_for_update(no_key=True, of=["self"]).order_by("pk").values_list("pk"))


def for_deleting(rows: QuerySet[Any]) -> None:
    """Nothing new can then come to point at them: whoever tries is told that they are gone."""
    if connection.features.has_select_for_update:
        list(rows.select_for_update(of=["self"]).order_by("pk").values_list("pk"))
