"""Django's SQLite backend, with a transaction that starts as soon as the write lock is free.

SQLite's own wait sleeps for longer each time, up to 100 ms, so a move would go on waiting for a lock that nobody holds.
"""

import sqlite3
import time
from functools import lru_cache
from typing import Any

from django.db.backends.sqlite3 import base

ASK_SECONDS = 0.002
LONGEST_REMEMBERED = 4000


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

    def convert_query(self, query: str, *, param_names: Any = None) -> str:
        if param_names is None and len(query) <= LONGEST_REMEMBERED:
            return _with_question_marks(query)
        return super().convert_query(query, param_names=param_names)

    def _begin(self, deadline: float) -> Any:
        while True:
            try:
                return super().execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError as error:
                is_held = error.sqlite_errorcode in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_BUSY_RECOVERY)
                if not is_held or time.monotonic() > deadline:
                    raise
            time.sleep(ASK_SECONDS)


# Moves and boards ask the same few things again and again.
@lru_cache(maxsize=256)
def _with_question_marks(query: str) -> str:
    return base.FORMAT_QMARK_REGEX.sub("?", query).replace("%%", "%")


class DatabaseWrapper(base.DatabaseWrapper):
    def create_cursor(self, name: str | None = None) -> Any:
        return self.connection.cursor(factory=Cursor)
