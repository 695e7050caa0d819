"""Django's SQLite backend, with a transaction that starts as soon as the write lock is free.

SQLite's own wait sleeps for longer each time, up to 100 ms, so a move would go on waiting for a lock that nobody holds.
"""

import sqlite3
import time
from typing import Any

from django.db.backends.sqlite3 import base

ASK_SECONDS = 0.002


class Cursor(base.SQLiteCursorWrapper):
    def execute(self, query: str, params: Any = None) -> Any:
        if query != "BEGIN IMMEDIATE":
            return super().execute(query, params)
        (longest_ms,) = self.connection.execute("PRAGMA busy_timeout").fetchone()
        self.connection.execute("PRAGMA busy_timeout=0")
        try:
            return self._begin(time.monotonic() + longest_ms / 1000)
        finally:
            self.connection.execute(f"PRAGMA busy_timeout={longest_ms}")

    def _begin(self, deadline: float) -> Any:
        while True:
            try:
                return super().execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError as error:
                is_held = error.sqlite_errorcode in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_BUSY_RECOVERY)
                if not is_held or time.monotonic() > deadline:
                    raise
            time.sleep(ASK_SECONDS)


class DatabaseWrapper(base.DatabaseWrapper):
    def create_cursor(self, name: str | None = None) -> Any:
        return self.connection.cursor(factory=Cursor)
