"""Noticing that a request or a command has used children's data.

It goes by the tables that its SQL names, so a new page, endpoint or command can't forget to say.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from typing import Any

from django.db import connection

from classrooms.models import Enrolment, Expiry, LogEntry, Student, Teacher


@dataclass(slots=True)
class Use:
    way: LogEntry.Way
    # Asked late: the API knows its caller only once the view has begun.
    who: Callable[[], Teacher | str]
    what: Callable[[], str]
    has_read: bool = False
    has_written: bool = False
    has_erased: bool = False

    def __call__(self, execute: Callable[..., Any], sql: Any, *rest: Any) -> Any:
        if not self.has_written and isinstance(sql, str):
            reads, writes = _patterns()
            self.has_written = bool(writes.match(sql))
            self.has_read = self.has_read or bool(reads.search(sql))
        return execute(sql, *rest)


current: ContextVar[Use | None] = ContextVar("use", default=None)


@contextmanager
def watching(use: Use) -> Iterator[Use]:
    token = current.set(use)
    try:
        with connection.execute_wrapper(use):
            yield use
    finally:
        current.reset(token)


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """A child's own row and every row that points at it. Counting a class's enrolments shows nobody."""
    pointing = {each.related_model for each in Student._meta.get_fields(include_hidden=True) if each.auto_created}
    tables = {model._meta.db_table for model in (Student, *pointing) if isinstance(model, type) and model is not Expiry}
    read, written = "|".join(tables - {Enrolment._meta.db_table}), "|".join(tables)
    return (
        re.compile(rf'(?:FROM|JOIN) "?(?:{read})\b'),
        re.compile(rf'\s*(?:INSERT (?:OR \w+ )?INTO|UPDATE|DELETE FROM) "?(?:{written})\b'),
    )
