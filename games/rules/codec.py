"""Frozen dataclasses to JSON values and back, led by their annotations.

It knows int, float, bool, str, Fraction, enums, tuples, `X | None`, dataclasses, and any class with `parse(text)`,
which is stored as its `str`. A missing field takes its default, so a new field with a default opens old records.
"""

import dataclasses
import json
import math
import re
import types
import typing
from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from fractions import Fraction
from functools import cache, lru_cache
from itertools import repeat
from operator import attrgetter, itemgetter
from typing import Any, TypeVar

from games.rules.refusal import Refusal, gettext_noop

T = TypeVar("T")
Convert = Callable[[Any], Any]
# For each field: its value, its `"name":value` text and, for a tuple of dataclasses, the text of each.
Part = tuple[Any, str, list[str]]
Parts = Sequence[Part]
_UNWRITTEN: Part = (object(), "", [])

_FRACTION = re.compile(r"-?[0-9]{1,18}(/[1-9][0-9]{0,17})?")


def encode(value: object) -> Any:
    """The JSON value of a dataclass, or of anything that may stand in one."""
    if isinstance(value, tuple):
        return [encode(item) for item in value]
    shape: Any = type(value)
    return _encoder(shape)(value)


def as_json(value: object) -> str:
    """`encode(value)` as text, several times faster: the json module walks the tuples and plain values itself."""
    return _json.encode(value)


def as_json_reusing(value: object, earlier: Parts) -> tuple[str, Parts]:
    """`as_json` of a dataclass, with its parts. One that is the very object that it was earlier isn't written again."""
    shape: Any = type(value)
    names, read = _fields(shape)
    fields = zip(names, read(value), earlier or repeat(_UNWRITTEN), strict=False)
    parts = [old if old[0] is field else _part(name, field, old) for name, field, old in fields]
    return f"{{{','.join(map(itemgetter(1), parts))}}}", parts


def _part(name: str, value: Any, old: Part) -> Part:
    if type(value) in (int, float) and math.isfinite(value):
        return value, f'"{name}":{value!r}', []
    if not (type(value) is tuple and value and hasattr(value[0], "__dataclass_fields__")):
        return value, f'"{name}":{_json.encode(value)}', []
    known = dict(zip(map(id, old[0]), old[2], strict=True)) if old[2] else {}
    texts = [known.get(id(each)) or _json.encode(each) for each in value]
    return value, f'"{name}":[{",".join(texts)}]', texts


def decode(shape: type[T], data: object) -> T:
    """Reads `data` as a `shape`, or refuses with the name of the field that is wrong."""
    return typing.cast(T, _decoder(typing.cast(Any, shape))(data))


def decode_changes(shape: Any, data: Any, earlier_data: Any, earlier: Any) -> Any:
    """As `decode`, where `earlier` was read from `earlier_data`. Its parts that haven't changed serve again."""
    if data == earlier_data:
        return earlier
    if type(data) is type(earlier_data) is dict and data.keys() == earlier_data.keys():
        shape = typing.cast(Any, type(earlier))
        fields = ((name, hint) for name, hint in _hints(shape).items() if name in data)
        return shape(**{n: decode_changes(hint, data[n], earlier_data[n], getattr(earlier, n)) for n, hint in fields})
    if type(data) is type(earlier_data) is list and typing.get_args(shape)[1:] == (...,):
        each = typing.get_args(shape)[0]
        known = [decode_changes(each, *three) for three in zip(data, earlier_data, earlier, strict=False)]
        return (*known, *map(_decoder(each), data[len(known) :]))
    return decode(shape, data)


def kind_of(shape: type) -> str:
    """A move's or event's public name: PlayCard is "play-card". Renaming the class changes the stored format."""
    return _dashed(shape.__name__)


def encode_tagged(value: object) -> dict[str, Any]:
    return {"kind": kind_of(type(value)), **encode(value)}


def decode_tagged(shapes: Iterable[type], data: object) -> Any:
    """Reads `{"kind": ..., fields}` as the one of `shapes` that it names."""
    kind = data.get("kind") if isinstance(data, dict) else None
    for shape in shapes:
        if kind_of(shape) == kind:
            return decode(shape, data)
    raise Refusal("unknown-move", gettext_noop("That isn't a move in this game."), field="kind")


def decode_move(shapes: Iterable[type], data: Any) -> Any:
    """As `decode_tagged`, for what a client sent: a field that the move doesn't have is refused, not dropped."""
    move = decode_tagged(shapes, data)
    if unknown := data.keys() - {"kind", *move.__dataclass_fields__}:
        raise Refusal("unknown-field", gettext_noop("This move has no “%(field)s”."), field=min(unknown)[:40])
    return move


@cache
def _dashed(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", name).lower()


@cache
def _encoder(shape: type) -> Convert:
    if issubclass(shape, Enum):
        return lambda value: value.value
    if shape is Fraction or hasattr(shape, "parse"):
        return str
    if dataclasses.is_dataclass(shape):
        names = [field.name for field in dataclasses.fields(shape)]
        return lambda value: {name: encode(getattr(value, name)) for name in names}
    if shape in (int, float, bool, str, types.NoneType):
        return lambda value: value
    raise TypeError(f"{shape} can't be stored")


@cache
def _fields(shape: Any) -> tuple[list[str], Convert]:
    """A dataclass's field names, and what reads all their values."""
    names = [field.name for field in dataclasses.fields(shape)]
    return names, attrgetter(*names) if len(names) > 1 else lambda value: [getattr(value, name) for name in names]


@cache
def _unwrapper(shape: type) -> Convert:
    if dataclasses.is_dataclass(shape) and not hasattr(shape, "parse"):
        names, read = _fields(shape)
        return lambda value: dict(zip(names, read(value), strict=True))
    return _encoder(shape)


def _unwrap(value: object) -> Any:
    shape: Any = type(value)
    return _unwrapper(shape)(value)


_json = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=_unwrap)


@cache
def _decoder(shape: Any) -> Convert:
    origin, arguments = typing.get_origin(shape), typing.get_args(shape)
    if origin in (types.UnionType, typing.Union):
        (inner,) = (_decoder(argument) for argument in arguments if argument is not types.NoneType)
        return lambda data: None if data is None else inner(data)
    if origin is tuple:
        return _tuple_decoder(arguments)
    if issubclass(shape, Enum):
        members = {member.value: member for member in shape}
        return lambda data: members[_expect(data, isinstance(data, str | int) and data in members)]
    if shape is Fraction:
        return lambda data: _fraction(_expect(data, isinstance(data, str)))
    if hasattr(shape, "parse"):
        return lambda data: shape.parse(_expect(data, isinstance(data, str)))
    if dataclasses.is_dataclass(shape):
        return _dataclass_decoder(shape)
    allowed = (int, float) if shape is float else (shape,)
    return lambda data: _expect(data, type(data) in allowed)


def _tuple_decoder(arguments: tuple[Any, ...]) -> Convert:
    if arguments[-1] is Ellipsis:
        each = _decoder(arguments[0])
        return lambda data: tuple(map(each, _expect(data, isinstance(data, list))))
    places = [_decoder(argument) for argument in arguments]

    def read(data: Any) -> tuple[Any, ...]:
        _expect(data, isinstance(data, list) and len(data) == len(places))
        return tuple(place(item) for place, item in zip(places, data, strict=True))

    return read


@cache
def _hints(shape: Any) -> dict[str, Any]:
    hints = typing.get_type_hints(shape)
    return {field.name: hints[field.name] for field in dataclasses.fields(shape)}


def _dataclass_decoder(shape: Any) -> Convert:
    hints = _hints(shape)
    fields = [
        (field.name, _decoder(hints[field.name]), field.default is field.default_factory is dataclasses.MISSING)
        for field in dataclasses.fields(shape)
    ]

    def read(data: Any) -> Any:
        _expect(data, isinstance(data, dict))
        values = {}
        for name, convert, required in fields:
            if name in data:
                try:
                    values[name] = convert(data[name])
                except Refusal as refusal:
                    refusal.details.setdefault("field", name)
                    raise
            elif required:
                raise Refusal("missing", gettext_noop("“%(field)s” is missing."), field=name)
        return shape(**values)

    return read


@lru_cache(maxsize=4096)
def _fraction(text: str) -> Fraction:
    return Fraction(_expect(text, bool(_FRACTION.fullmatch(text))))


def _expect(data: Any, fits: bool) -> Any:
    if not fits:
        raise _Unreadable
    return data


class _Unreadable(Refusal):
    def __init__(self) -> None:
        super().__init__("unreadable", gettext_noop("“%(field)s” holds the wrong kind of value."))

    def explain(self, translate: Callable[[str], str] = str) -> str:
        return translate(self.message) % {"field": self.details.get("field", "…")}
