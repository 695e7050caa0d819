"""What `serve` and its settings do before the first request."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from classrooms.models import Invitation, Student
from config import environment
from config.database import backup_file, schema, sharing, upgrade
from tests import playing, serving
from tests.config import lesson


@pytest.mark.slow
def test_two_servers_started_at_once_on_a_new_laptop_do_no_harm(install):
    with install("sqlite", is_new=True).connected() as laptop, ExitStack() as processes:
        servers = [processes.enter_context(laptop.start("serve", "--port", "0")) for _each in range(2)]
        for server in servers:
            serving.wait_for_address(server)
        assert sum("already running" in server.output() for server in servers) == 1
        assert all(Invitation.objects.get().key in server.output() for server in servers)
        assert not (laptop.data / "backups").exists()
        with lesson.in_full_swing(*(server.url for server in servers)) as tables:
            lesson.every_table_moves(tables, 20)
        lesson.assert_whole([move for table in tables for move in table.acknowledged])
        assert not any("Traceback" in server.output() for server in servers)


def test_serve_backs_sqlite_up_before_it_migrates(laptop):
    playing.open_table("frax", lesson.new_class(4))
    call_command("migrate", "analytics", "zero", verbosity=0)
    older = schema.applied()
    with sharing.in_use(), pytest.raises(CommandError, match="older Fraction Table is still running"):
        upgrade.bring_up_to_date(report=print)

    with laptop.serve() as server:
        assert httpx.get(f"{server.url}/readyz", trust_env=False, timeout=60).json()["ready"]
    upgrade.bring_up_to_date(report=print)  # with nothing to migrate, there is no second backup
    (copy,) = (laptop.data / "backups").iterdir()
    assert str(copy) in server.output()
    assert backup_file.read_header(copy).migrations == older
    Student.objects.all().delete()
    call_command("restore", copy, overwrite=True)
    assert Student.objects.count() == 4


def test_an_upgrade_whose_backup_fails_changes_nothing(laptop):
    call_command("migrate", "analytics", "zero", verbosity=0)
    (laptop.data / "backups").write_text("in the way")
    with pytest.raises(CommandError, match="can't be made"):
        upgrade.bring_up_to_date(report=print)
    assert schema.is_behind()


def test_a_newer_versions_database_is_refused_and_can_be_rolled_back(either, tmp_path):
    lesson.new_class(1)
    call_command("backup", tmp_path / "backup")
    MigrationRecorder(connection).record_applied("games", "9999_future")
    with connection.cursor() as cursor:
        cursor.execute("CREATE TABLE games_future (id integer)")
    with pytest.raises(CommandError, match="newer Fraction Table"):
        call_command("serve", port=0)
    call_command("restore", tmp_path / "backup", overwrite=True)
    upgrade.bring_up_to_date(report=print)
    assert "games_future" not in connection.introspection.table_names()


def test_starts_that_race_agree_on_one_secret_key(tmp_path, monkeypatch):
    monkeypatch.delenv("FRACTION_TABLE_SECRET_KEY", raising=False)
    (tmp_path / "secret-key").touch()  # as a power cut may leave it
    together = threading.Barrier(8)

    def start(_number):
        together.wait()
        return environment.secret_key(tmp_path)

    with ThreadPoolExecutor(8) as threads:
        (key,) = set(threads.map(start, range(8)))
    assert len(key) >= 50


@pytest.mark.parametrize("command", ["worker", "beat"])
def test_workers_say_that_they_need_redis(command, settings):
    settings.REDIS_URL = ""
    with pytest.raises(CommandError, match="needs REDIS_URL"):
        call_command(command)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("FRACTION_TABLE_URL", "fractions.example.org"),
        ("FRACTION_TABLE_URL", "https://example.org/fractions"),
        ("FRACTION_TABLE_URL", "https://example.org:port"),
        ("DATABASE_URL", "mysql://user:hunter2@host/name"),
        ("DATABASE_URL", "postgres://user:hunter2#@host/name"),
        ("DATABASE_URL", "hunter2"),
        ("DATABASE_URL", "sqlite://:memory:"),
        ("REDIS_URL", "localhost:6379"),
        ("REDIS_URL", "redis://:hunter2@host:port/0"),
        ("REDIS_URL", "redis://host:6379/fractions"),
        ("FRACTION_TABLE_MAIL_PORT", "smtp"),
    ],
)
def test_a_bad_setting_is_named(name, value, monkeypatch, tmp_path):
    def read_all():
        environment.public_url()
        environment.database(tmp_path)
        environment.redis_url()
        environment.number("FRACTION_TABLE_MAIL_PORT", 587)

    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=f"^{name} must be") as refusal:
        read_all()
    assert "hunter2" not in str(refusal.value)


def test_the_public_address_is_written_as_browsers_write_it(monkeypatch):
    monkeypatch.setenv("FRACTION_TABLE_URL", "HTTPS://Fractions.Example.org:443/")
    assert environment.public_url() == "https://fractions.example.org"
