"""A game's state and clock as JSON text. The last text seen for each match is remembered, to save decoding it."""

import json
import threading
from typing import Any, TypeVar, cast

from games import history
from games.models import Match
from games.rules import formats

T = TypeVar("T")

MOST_REMEMBERED = 2000

# The text itself is compared, so a rolled-back or restored match can never be read stale.
_remembered: dict[tuple[int, type], tuple[str, Any]] = {}
_lock = threading.Lock()


def write(match_id: int, value: object) -> str:
    text = formats.snapshot_text(value)
    _remember(match_id, text, value)
    return text


def read(match_id: int, shape: type[T], text: str) -> T:
    known_text, value = _remembered.get((match_id, shape), ("", None))
    if known_text != text or value is None:
        value = formats.read_snapshot(shape, json.loads(text))
        _remember(match_id, text, value)
    return cast(T, value)


def read_state(match: Match, shape: type[T]) -> T:
    """A snapshot from 0.1.0 lacks the tallies that games have gained since, so it is made again from the events."""
    if not formats.is_stamped(match.snapshot) and _remembered.get((match.pk, shape), ("",))[0] != match.snapshot:
        rules, records = history.rules_of(match), match.events.filter(number__lte=match.last_event).order_by("number")
        events = (history.read_event(rules, each) for each in records)
        _remember(match.pk, match.snapshot, rules.after(history.opening_state(match), events))
    return read(match.pk, shape, match.snapshot)


def _remember(match_id: int, text: str, value: object) -> None:
    key = (match_id, type(value))
    with _lock:
        _remembered.pop(key, None)
        _remembered[key] = (text, value)
        if len(_remembered) > MOST_REMEMBERED:
            del _remembered[next(iter(_remembered))]
