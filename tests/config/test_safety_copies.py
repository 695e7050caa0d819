"""What is kept of an erased child: nothing in the database, and the automatic copies for a limited time."""

import sqlite3
from contextlib import closing
from datetime import timedelta

import time_machine
from django.core.management import call_command
from django.utils import timezone

from config import environment
from config.database import backup, safety_copies
from tests.serving import wait_until


def test_sqlite_overwrites_what_it_deletes_however_it_was_built(tmp_path, monkeypatch):
    monkeypatch.delenv("DATABASE_URL", raising=False)
    chosen = environment.database(tmp_path)
    with closing(sqlite3.connect(chosen["NAME"])) as database:
        database.executescript(f"PRAGMA secure_delete=OFF; {chosen['OPTIONS']['init_command']}")
        database.executescript("CREATE TABLE names (name); INSERT INTO names VALUES ('Okafor'), ('Rivera')")
        database.executescript("DELETE FROM names WHERE name = 'Okafor'")
    assert [name in chosen["NAME"].read_bytes() for name in (b"Okafor", b"Rivera")] == [False, True]


def test_only_the_last_three_of_a_kind_are_kept(laptop):
    call_command("backup")
    copies = [safety_copies.make(before="upgrade", report=str) for _time in range(4)]
    assert [each.exists() for each in copies] == [False, True, True, True]
    assert len(list(backup.in_usual_folder())) == 4


def test_serve_deletes_automatic_copies_after_their_time_and_nothing_else(laptop):
    def copies(age):
        with time_machine.travel(timezone.now() - age):
            made = [safety_copies.make(before=each, report=str) for each in ("upgrade", "restore")]
            aside = safety_copies.set_database_aside()
        laptop.sqlite.write_bytes(aside.read_bytes())
        (killed := made[0].with_name(f"{made[0].name}.x1y2.part")).touch()
        return [*made, aside, killed]

    old, recent = (copies(safety_copies.KEPT_FOR + timedelta(hours=hours)) for hours in (1, -1))
    with time_machine.travel(timezone.now() - timedelta(days=400)):
        call_command("backup")
    (renamed := old[0].with_name(f"mine-{old[0].name}")).touch()
    with laptop.serve():
        wait_until(lambda: not any(each.exists() for each in old), what="the tidying")
    assert all(each.exists() for each in (*recent, renamed, *laptop.data.glob("backups/fraction-table-*")))
    assert len(list(backup.in_usual_folder())) == 5
