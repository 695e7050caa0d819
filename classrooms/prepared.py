"""Queries that are asked every few seconds. The ORM takes far longer to write one than the database to run it."""

from collections.abc import Callable, Collection, Hashable, Iterator
from functools import lru_cache, wraps
from itertools import count, islice
from typing import Any, ParamSpec, TypeVar

from django.db.models import QuerySet

from classrooms import sql
from classrooms.row_reader import RowReader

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
        sizes: list[int | None] = []
        ids: list[Any] = []
        for each in arguments:
            is_several = type(each) is not int and isinstance(each, Collection)
            sizes.append(len(each) if is_several else None)
            ids += each if is_several else (each,)
        if 0 in sizes or len(ids) > MOST_IDS or not _are_ids(ids):
            return list(make(*arguments, **shape))
        return write(tuple(sizes), **shape).run(ids)

    return rows


def _are_ids(values: list[Any]) -> bool:
    return set(map(type, values)) <= {int} and max(map(abs, values), default=0) <= _LARGEST_ID


def _stand_ins(sizes: tuple[int | None, ...]) -> Iterator[int | list[int]]:
    numbers = count(_FIRST_STAND_IN)
    for size in sizes:
        yield next(numbers) if size is None else list(islice(numbers, size))


class _Written:
    def __init__(self, queryset: QuerySet[Any, Any]) -> None:
        compiler = queryset.query.get_compiler("default")
        self.sql, self.values = compiler.as_sql()
        self.reader = RowReader(queryset, compiler)

    def run(self, ids: list[int]) -> list[Any]:
        given = dict(enumerate(ids, _FIRST_STAND_IN))
        values = [given.get(each, each) if type(each) is int else each for each in self.values]
        return self.reader.read(sql.run(self.sql, values))
