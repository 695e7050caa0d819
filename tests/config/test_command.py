"""The command as a teacher meets it: one clear line, never a traceback."""

import os
import signal
import socket

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from config import cli
from config.database import progress
from tests.config import lesson


@pytest.fixture
def command(monkeypatch):
    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["fraction-table", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            cli.main()
        return stop.value.code

    return run


def test_with_no_command_it_says_how_to_start_and_where_the_data_is(monkeypatch, capsys, settings):
    monkeypatch.setattr("sys.argv", ["fraction-table"])
    cli.main()
    said = capsys.readouterr().out
    assert "fraction-table serve --lan" in said
    assert str(settings.DATA_FOLDER) in said


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(CommandError, match=f"Port {port} is in use"):
            call_command("serve", port=port)


def test_any_command_explains_a_database_that_is_new_or_damaged(install, command):
    with install("sqlite", is_new=True).connected() as laptop:
        assert "Start `fraction-table serve` once" in command("rebuild_reports")
        connection.close()
        laptop.sqlite.write_bytes(b"scrambled" * 1000)
        assert "Bring back a backup" in command("rebuild_reports")


def test_a_database_folder_that_is_gone_is_named(laptop, tmp_path):
    connection.settings_dict["NAME"] = tmp_path / "unplugged" / "fraction-table.sqlite3"
    with pytest.raises(CommandError, match="unplugged doesn't exist"):
        call_command("serve", port=0)


def test_ctrl_c_in_mid_restore_changes_nothing(either, command, tmp_path, monkeypatch, capsys):
    def interrupt(self, rows):
        if self.doing == "Restoring":
            raise KeyboardInterrupt

    call_command("backup", tmp_path / "backup")
    lesson.new_class(2)
    before = lesson.everything()
    monkeypatch.setattr(progress.Progress, "add", interrupt)
    assert command("restore", tmp_path / "backup", "--overwrite") == cli.INTERRUPTED
    assert capsys.readouterr().err == "Stopped before it had finished.\n"
    assert lesson.everything() == before


@pytest.mark.skipif(os.name == "nt", reason="Windows can't send Ctrl+C to just one process")
def test_ctrl_c_stops_the_server_quietly_with_a_stream_open(laptop):
    (student,) = lesson.new_class(1)
    with laptop.serve() as server:
        heard = lesson.Page(student, server.url).listen()
        assert heard.get(timeout=60) == 200
        welcome = server.output()
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
    assert server.output() == welcome
