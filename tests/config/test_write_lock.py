"""Waiting for SQLite's one writer."""

import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest
from django.db import OperationalError, connection, transaction

from config.database.sqlite3 import base

pytestmark = pytest.mark.sqlite


@pytest.fixture
def holder(transactional_db):
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as other:
        other.execute("BEGIN IMMEDIATE")
        yield other


def watch_sleeps(monkeypatch, each_time=lambda count: None):
    """On a clock of its own."""
    slept = []

    def sleep(seconds):
        slept.append(seconds)
        each_time(len(slept))

    monkeypatch.setattr(base, "time", SimpleNamespace(sleep=sleep, monotonic=lambda: sum(slept)))
    return slept


def longest_wait_ms():
    return connection.cursor().execute("PRAGMA busy_timeout").fetchone()[0]


def test_a_writer_asks_as_often_after_a_long_wait_as_after_a_short_one(holder, monkeypatch):
    slept = watch_sleeps(monkeypatch, lambda count: count == 200 and holder.rollback())
    with transaction.atomic():
        assert (slept, longest_wait_ms()) == ([0.002] * 200, 20_000)


def test_a_writer_gives_up_at_the_usual_limit(holder, monkeypatch):
    slept = watch_sleeps(monkeypatch)
    with pytest.raises(OperationalError, match="locked"), transaction.atomic():
        pass
    assert (round(sum(slept)), longest_wait_ms()) == (20, 20_000)
