"""A game's state and clock as JSON text. The last text seen for each match is remembered, to save decoding it."""

import json
import threading
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

from games import history
from games.models import Match
from games.rules import codec, formats

T = TypeVar("T")

MOST_REMEMBERED = 2000


class _Seen(NamedTuple):
    text: str | None
    value: Any
    parts: codec.Parts


_NOTHING = _Seen(None, None, ())


class Snapshots:
    """The text itself is compared, so a rolled-back or restored match can never be read stale."""

    def __init__(self) -> None:
        self._seen: dict[tuple[int, type], _Seen] = {}
        self._lock = threading.Lock()

    def write(self, match_id: int, value: object) -> str:
        """A move changes little of a game, so most of the last text serves again."""
        text, parts = codec.as_json_reusing(value, self._seen.get((match_id, type(value)), _NOTHING).parts)
        text = formats.stamped(text)
        self._remember(match_id, _Seen(text, value, parts))
        return text

    def read(self, match_id: int, shape: type[T], text: str, make: Callable[[], T] | None = None) -> T:
        """`make` gives the value, if the text can't."""
        seen = self._seen.get((match_id, shape), _NOTHING)
        if seen.text != text:
            if make:
                seen = _Seen(text, make(), ())
            elif seen.text:
                value = formats.read_snapshot_after(seen.value, json.loads(seen.text), json.loads(text))
                seen = _Seen(text, value, seen.parts)
            else:
                seen = _Seen(text, formats.read_snapshot(shape, json.loads(text)), ())
            self._remember(match_id, seen)
        return cast(T, seen.value)

    def _remember(self, match_id: int, seen: _Seen) -> None:
        key = (match_id, type(seen.value))
        with self._lock:
            self._seen.pop(key, None)
            self._seen[key] = seen
            if len(self._seen) > MOST_REMEMBERED:
                del self._seen[next(iter(self._seen))]


_remembered = Snapshots()
write, read = _remembered.write, _remembered.read


def read_state(match: Match, shape: type[T]) -> T:
    """A snapshot from 0.1.0 lacks the tallies that games have gained since, so it is made again from the events."""

    def replay() -> Any:
        rules, records = history.rules_of(match), match.events.filter(number__lte=match.last_event).order_by("number")
        return rules.after(history.opening_state(match), (history.read_event(rules, each) for each in records))

    return read(match.pk, shape, match.snapshot, None if formats.is_stamped(match.snapshot) else replay)
