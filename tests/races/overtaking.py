"""Two actions at once, in an order that can be repeated: the second overtakes the first at a chosen query."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, contextmanager

from django.db import connection, transaction


class Gaps:
    """Counts the moments at which another connection could get in, and calls `interrupt` at one of them."""

    def __init__(self, at=None, interrupt=None):
        self.at, self.interrupt, self.count, self.first_write = at, interrupt, 0, None

    def __call__(self, execute, sql, *rest):
        if "SAVEPOINT" in sql or sql.startswith("PRAGMA"):
            return execute(sql, *rest)
        if self.first_write is None and (connection.in_atomic_block or not sql.startswith("SELECT")):
            self.first_write = self.count
        if connection.vendor == "sqlite":
            # A transaction is the one write lock, so nobody gets in during it.
            if not connection.connection.in_transaction:
                self._pass()
            return execute(sql, *rest)
        if self.first_write == self.count:
            self._pass()
        result = execute(sql, *rest)
        self._pass()
        return result

    def _pass(self):
        self.count += 1
        if self.count - 1 == self.at:
            self.interrupt()


class Overtaker:
    def __init__(self):
        self.thread, self.watcher = ThreadPoolExecutor(1), ThreadPoolExecutor(1)

    def race(self, first, second, at):
        """`second` runs until it ends or waits for a lock. Then `first` goes on. Gives what each gave."""
        started = []

        def interrupt():
            started.append(self.thread.submit(second))
            while not (wait(started, 0.005).done or self.watcher.submit(_is_anyone_waiting).result()):
                pass

        with connection.execute_wrapper(Gaps(at, interrupt)):
            answer = first()
        return answer, started[0].result() if started else second()

    def close(self):
        for each in (self.thread, self.watcher):
            each.submit(lambda: connection.close()).result()
            each.shutdown()


def _is_anyone_waiting():
    if connection.vendor == "sqlite":
        return False
    with connection.cursor() as sql:
        sql.execute("SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'")
        return bool(sql.fetchall())


@contextmanager
def kept_database():
    """Gives a function that puts every row back as it is now."""
    if connection.vendor == "sqlite":
        with closing(sqlite3.connect(":memory:")) as copy:
            connection.connection.backup(copy)
            yield lambda: copy.backup(connection.connection)
        return
    tables = connection.introspection.table_names()

    def for_each(statement):
        with transaction.atomic(), connection.cursor() as sql:
            sql.execute(";".join(statement.format(each) for each in tables))

    for_each('CREATE TEMPORARY TABLE "kept_{0}" AS TABLE "{0}"')
    try:
        yield lambda: for_each('DELETE FROM "{0}"; INSERT INTO "{0}" TABLE "kept_{0}"')
    finally:
        for_each('DROP TABLE "kept_{0}"')
