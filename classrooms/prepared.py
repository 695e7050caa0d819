"""Queries that are asked every few seconds. The ORM takes far longer to write one than the database to run it."""

from collections.abc import Callable, Collection, Hashable, Iterator
from copy import copy
from functools import lru_cache, wraps
from itertools import count, islice
from typing import Any, ParamSpec, TypeVar

from django.db import connections
from django.db.models import QuerySet
from django.db.models.query import ValuesListIterable

P = ParamSpec("P")
Row = TypeVar("Row")

MOST_IDS = 64
_LARGEST_ID = 2**63 - 1
# Stand for ids while a query is written. No row has one of them.
_FIRST_STAND_IN = 2**62


def prepared(build: Callable[P, QuerySet[Any, Row]]) -> Callable[P, list[Row]]:
    """Gives the rows of the queryset that `build` makes, whose SQL is written once.

    Positional arguments are ids or collections of ids, which `build` may only hand to the ORM. Whatever else shapes
    the query must be a keyword argument, and has SQL of its own for each value: so never the time.
    """
    make: Callable[..., QuerySet[Any, Row]] = build

    @lru_cache(maxsize=2 * MOST_IDS)
    def write(sizes: tuple[int | None, ...], **shape: Hashable) -> _Written:
        return _Written(make(*_stand_ins(sizes), **shape))

    @wraps(build)
    def rows(*arguments: Any, **shape: Any) -> list[Row]:
        sizes = tuple(len(each) if isinstance(each, Collection) else None for each in arguments)
        ids = [pk for each in arguments for pk in (each if isinstance(each, Collection) else (each,))]
        if 0 in sizes or len(ids) > MOST_IDS or not all(type(pk) is int and abs(pk) <= _LARGEST_ID for pk in ids):
            return list(make(*arguments, **shape))
        return write(sizes, **shape).run(ids)

    return rows


def _stand_ins(sizes: tuple[int | None, ...]) -> Iterator[int | list[int]]:
    numbers = count(_FIRST_STAND_IN)
    for size in sizes:
        yield next(numbers) if size is None else list(islice(numbers, size))


class _Written:
    """The ORM still converts the values and makes any models, with a compiler that has done its work already."""

    def __init__(self, queryset: QuerySet[Any, Any]) -> None:
        self.queryset, self.compiler = queryset, queryset.query.get_compiler("default")
        self.sql, self.values = self.compiler.as_sql()
        compiler: Any = self.compiler
        self.is_of_tuples = queryset._iterable_class is ValuesListIterable and not compiler.has_extra_select
        self.converters = compiler.get_converters([column for column, *_rest in compiler.select])

    def run(self, ids: list[int]) -> list[Any]:
        given = dict(enumerate(ids, _FIRST_STAND_IN))
        values = [given.get(each, each) if type(each) is int else each for each in self.values]
        if self.is_of_tuples:
            with connections["default"].cursor() as cursor:
                cursor.execute(self.sql, values)
                rows = cursor.fetchall()
            return list(map(tuple, self.compiler.apply_converters(rows, self.converters)) if self.converters else rows)
        compiler: Any = copy(self.compiler)
        compiler.connection, compiler.as_sql = connections["default"], lambda: (self.sql, values)
        queryset: Any = self.queryset.all()
        queryset.query.get_compiler = lambda using: compiler
        return list(queryset)
