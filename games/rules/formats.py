"""Opening what an earlier version stored: events, and the snapshots of a match's settings, state and clock.

A new field with a default needs nothing here. For any other change, add an `Upgrade`. Stored rows are never rewritten:
each is brought up to date as it is read.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar, cast

from games.rules import codec
from games.rules.game import Game
from games.rules.refusal import Refusal, gettext_noop

T = TypeVar("T")
Json = dict[str, Any]

_STAMP = "_format"  # a snapshot without it is in format 1


@dataclass(frozen=True, kw_only=True)
class Upgrade:
    """From one format to the next."""

    event: Callable[[str, Json], Json] = lambda game, tagged: tagged
    snapshot: Callable[[type, Json], Json] = lambda shape, data: data


UPGRADES: list[Upgrade] = []  # the first leads from format 1 to 2


class NewerFormat(Refusal):
    def __init__(self, found: int) -> None:
        message = gettext_noop(
            "This game was saved by a newer Fraction Table, in format %(found)s. This version reads formats up to "
            "%(known)s. Install the newer version to open it."
        )
        super().__init__("newer-format", message, found=found, known=current())


def current() -> int:
    return 1 + len(UPGRADES)


def read_event(rules: Game[Any, Any, Any], kind: str, data: Json, stored_as: int) -> Any:
    tagged = {**data, "kind": kind}
    for upgrade in _since(stored_as):
        tagged = upgrade.event(rules.slug, tagged)
    return codec.decode_tagged(rules.event_types, tagged)


def read_snapshot(shape: type[T], data: Json) -> T:
    for upgrade in _since(data.get(_STAMP, 1)):
        data = upgrade.snapshot(shape, data)
    return codec.decode(shape, data)


def read_snapshot_after(earlier: T, earlier_data: Json, data: Json) -> T:
    """A move changes little of a game, so most of what was read before it serves again."""
    if data.get(_STAMP) == earlier_data.get(_STAMP) == current():
        return cast(T, codec.decode_changes(type(earlier), data, earlier_data, earlier))
    return read_snapshot(type(earlier), data)


def is_stamped(text: str) -> bool:
    """False for a snapshot from 0.1.0."""
    return text.startswith(f'{{"{_STAMP}"')


def snapshot(value: object) -> Json:
    return {_STAMP: current(), **codec.encode(value)}


def stamped(text: str) -> str:
    """A dataclass's JSON text as a snapshot."""
    return f'{{"{_STAMP}":{current()},{text[1:]}'


def _since(stored_as: int) -> Sequence[Upgrade]:
    if stored_as > current():
        raise NewerFormat(stored_as)
    return UPGRADES[stored_as - 1 :]
