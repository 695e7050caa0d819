"""Reading before a transaction what it will need, since most of a small query's time is Django's work on it."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from django.db import connection

Result = TypeVar("Result")


class ReadAhead(Generic[Result]):
    """`read` must only read, and depend on nothing that changes but the rows that it reads."""

    def __init__(self, read: Callable[[], Result]) -> None:
        self._read = read
        self._seen: list[tuple[str, Any, list[Any]]] = []
        with connection.execute_wrapper(self._note):
            self.at_first = read()

    def still(self) -> Result:
        """What `read` would give now. It is called again only if one of its queries gives other rows."""
        is_same = all(_rows(sql, given) == rows for sql, given, rows in self._seen)
        return self.at_first if is_same else self._read()

    def _note(self, execute: Callable[..., Any], sql: str, given: Any, *rest: Any) -> Any:
        self._seen.append((sql, given, _rows(sql, given)))
        return execute(sql, given, *rest)


def _rows(sql: str, given: Any) -> list[Any]:
    """On the driver's own cursor, which no wrapper watches."""
    with connection.cursor() as cursor, connection.wrap_database_errors:
        cursor.cursor.execute(sql, given)
        return list(cursor.cursor.fetchall())
