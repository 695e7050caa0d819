"""Locks between processes on one machine. They are SQLite's, which work on every system and end with their process."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path


@contextmanager
def alone(path: Path) -> Iterator[None]:
    """Waits until nobody else holds the lock."""
    with closing(_open(path)) as lock:
        # Waiting here rather than inside SQLite lets Ctrl+C through.
        while not _take(lock):
            time.sleep(0.05)
        yield


@contextmanager
def shared(path: Path) -> Iterator[None]:
    with closing(_open(path, timeout=10)) as lock:
        lock.execute("BEGIN")
        lock.execute("SELECT count(*) FROM sqlite_master").fetchall()
        yield


def is_held(path: Path) -> bool:
    with closing(_open(path)) as lock:
        return not _take(lock)


def _open(path: Path, timeout: float = 0) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=timeout, isolation_level=None)


def _take(lock: sqlite3.Connection) -> bool:
    try:
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True
