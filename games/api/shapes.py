"""Each game's view, moves, events and options as JSON Schema, read off the classes that `rules.codec` encodes."""

import dataclasses
import inspect
import re
import types
import typing
from collections.abc import Iterable
from enum import Enum
from fractions import Fraction
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from games import catalogue
from games.api import options
from games.rules import codec
from games.rules.decks.cards import Card
from games.rules.written import Written

Schema = dict[str, Any]

_PLAIN = {int: "integer", float: "number", bool: "boolean", str: "string", types.NoneType: "null"}
_TEXTS = {Fraction: "Fraction", Written: "Fraction", Card: "PlayingCard"}
_REMARK = re.compile(r"^    (\w+): .*  # (.*)$", re.MULTILINE)
_SHARED = {
    "Fraction": {
        "type": "string",
        "pattern": r"^-?([0-9]+ )?[0-9]+(/[0-9]+)?$",
        "description": "A number as it is written. 2/4 and 1/2 are equal in value, and are different answers.",
        "examples": ["2/4", "1 1/2", "3"],
    },
    "PlayingCard": {
        "type": "string",
        "description": "A numeral card is its fraction. A picture card is described, since reading it is the task.",
        "examples": ["3/4", "5 dots, 3 filled", "6 slices, 1 left"],
    },
}


def ref(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


def field_for(name: str, **arguments: Any) -> serializers.DictField:
    """An object that is one of `components`. The rules read it, so the serializer doesn't."""

    @extend_schema_field(ref(name))
    class Shaped(serializers.DictField):
        pass

    return Shaped(**arguments)


def components() -> dict[str, Schema]:
    found: dict[str, Schema] = dict(_SHARED)
    games = [_Game(kit, found) for kit in catalogue.every_kit().values()]
    for part in ("View", "Move", "TeacherMove", "Event", "Options"):
        each = [ref(game.name + part) for game in games if game.name + part in found]
        found[f"Any{part}"] = {"description": "The one for the game that is being played.", "anyOf": each}
    found["AnyMove"]["examples"] = [{"kind": "play-card", "card": 0}, {"kind": "give-total", "total": "1 1/2"}]
    return dict(sorted(found.items()))


class _Game:
    """Adds one game's shapes to `found`, under names that start with its own."""

    def __init__(self, kit: catalogue.Kit, found: dict[str, Schema]) -> None:
        self.name, self.found, rules = kit.slug.title().replace("-", ""), found, kit.rules
        self._add("View", self._object(typing.get_type_hints(rules.view)["return"]))
        self._add("Options", options.schema(kit))
        self._union("Move", rules.seat_moves)
        self._union("TeacherMove", rules.teacher_moves)
        self._union("Event", rules.event_types)

    def _add(self, name: str, schema: Schema) -> Schema:
        if self.found.setdefault(self.name + name, schema) != schema:
            raise TypeError(f"Two shapes are called {self.name}{name}")
        return ref(self.name + name)

    def _union(self, part: str, shapes: Iterable[type]) -> None:
        by_kind = {}
        for shape in shapes:
            kind, schema = codec.kind_of(shape), self._object(shape, may_omit=part != "Event")
            schema["properties"] = {"kind": {"type": "string", "const": kind}} | schema["properties"]
            schema["required"].insert(0, "kind")
            by_kind[kind] = self._add(shape.__name__ + part, schema)
        if by_kind:
            mapping = {kind: each["$ref"] for kind, each in by_kind.items()}
            choice = {"propertyName": "kind", "mapping": mapping}
            self._add(part, {"oneOf": list(by_kind.values()), "discriminator": choice})

    def _object(self, shape: Any, *, may_omit: bool = False) -> Schema:
        """Its docstring, and the comment beside each field, are the descriptions."""
        hints, fields = typing.get_type_hints(shape), dataclasses.fields(shape)
        remarks = {name: {"description": text} for name, text in _REMARK.findall(inspect.getsource(shape))}
        return {
            "type": "object",
            **_described(shape),
            "properties": {each.name: self._value(hints[each.name]) | remarks.get(each.name, {}) for each in fields},
            "required": [each.name for each in fields if not may_omit or each.default is dataclasses.MISSING],
        }

    def _value(self, shape: Any) -> Schema:
        origin, arguments = typing.get_origin(shape), typing.get_args(shape)
        if origin in (types.UnionType, typing.Union):
            return {"anyOf": [self._value(each) for each in arguments]}
        if origin is tuple and arguments[-1] is Ellipsis:
            return {"type": "array", "items": self._value(arguments[0])}
        if origin is tuple:
            places = [self._value(each) for each in arguments]
            return {"type": "array", "prefixItems": places, "minItems": len(places), "maxItems": len(places)}
        if shape in _PLAIN:
            return {"type": _PLAIN[shape]}
        if shape in _TEXTS:
            return ref(_TEXTS[shape])
        if issubclass(shape, Enum):
            values = [each.value for each in shape]
            return {"type": _PLAIN[type(values[0])], "enum": values}
        if hasattr(shape, "parse"):
            return self._add(shape.__name__, {"type": "string", **_described(shape)})
        return self._add(shape.__name__, self._object(shape))


def _described(shape: type) -> Schema:
    text = inspect.cleandoc(shape.__doc__ or "")
    # A dataclass with no docstring is given its signature for one.
    return {} if text.startswith(f"{shape.__name__}(") else {"description": text}
