"""Makes of a query's rows what the ORM would, having worked out once how. For `prepared`."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from operator import itemgetter
from typing import Any

from django.db.models import BooleanField, DateTimeField, Model, QuerySet
from django.db.models.base import ModelState
from django.db.models.expressions import Col
from django.db.models.query import FlatValuesListIterable, ModelIterable, ValuesListIterable

from classrooms import sql

Row = Sequence[Any]


class RowReader:
    """For models, with what they select and annotate, and for `values_list`. The compiler has written its SQL."""

    def __init__(self, queryset: QuerySet[Any, Any], compiler: Any) -> None:
        self.compiler, self.converters = compiler, _converters(compiler)
        self.make: Callable[[Row], Any]
        kind = queryset._iterable_class
        if kind is ModelIterable:
            self.make = _ModelMaker(compiler.klass_info, compiler.select, compiler.annotation_col_map)
        elif kind is FlatValuesListIterable:
            self.make = itemgetter(0)
        elif kind is ValuesListIterable and not compiler.has_extra_select:
            self.make = tuple
        else:
            raise TypeError("Only models and the plain tuples or values of values_list can be prepared.")

    def read(self, rows: Iterable[Row]) -> list[Any]:
        if self.converters:
            rows = self.compiler.apply_converters(rows, self.converters)
        return list(map(self.make, rows))


def _converters(compiler: Any) -> dict[int, Any]:
    """SQLite's driver has made a table's own booleans and times already. Django would check each one again."""
    found: dict[int, Any] = compiler.get_converters([column for column, *_rest in compiler.select])
    for at, (_functions, column) in list(found.items()):
        if compiler.connection.vendor == "sqlite" and type(column) is Col:
            if type(column.target) is BooleanField:
                del found[at]
            elif type(column.target) is DateTimeField:
                found[at] = ([_in_utc], column)
    return found


def _in_utc(moment: datetime | None, _column: object, _connection: object) -> datetime | None:
    return sql.aware(moment)


class _ModelMaker:
    """Fills a model as unpickling does, so no `__init__` is called and no signal is sent."""

    def __init__(self, about: dict[str, Any], select: Sequence[Any], annotations: dict[str, int]) -> None:
        self.about, self.model = about, about["model"]
        columns = {select[at][0].target.attname: at for at in about["select_fields"]} | annotations
        self.names, self.pk_at = tuple(columns), columns[self.model._meta.pk.attname]
        # With one more, since a lone item would come in no tuple.
        self.values = itemgetter(*columns.values(), self.pk_at)
        self.related = [_ModelMaker(each, select, {}) for each in about.get("related_klass_infos", ())]

    def __call__(self, row: Row) -> Model | None:
        if row[self.pk_at] is None:
            return None
        made: Model = object.__new__(self.model)
        made._state = state = ModelState()
        state.adding, state.db = False, "default"
        vars(made).update(zip(self.names, self.values(row), strict=False))
        for maker in self.related:
            other = maker(row)
            maker.about["local_setter"](made, other)
            if other is not None:
                maker.about["remote_setter"](other, made)
        return made
