"""Reading a match on from its cursor. Nothing here writes."""

import json
import logging
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple

from analytics.aggregation import queries
from analytics.diagnosis.record import Entry, Place
from analytics.observers import every_observer
from classrooms import sql
from games import catalogue
from games.models import Event
from games.play.snapshots import Snapshots
from games.rules import codec, formats
from games.rules.game import DeviceTaken

logger = logging.getLogger(__name__)

# A JSON pair: the game, and when each seat was last asked something.
_BOOKMARK = re.compile(r"\[(\{.*\}), ?(\[.*\])\]")
_bookmarked = Snapshots()


class Start(NamedTuple):
    """A cursor, with what is needed of its match."""

    match: int
    position: int
    bookmark: str
    game: str
    size: int
    settings: str | None  # JSON, until there is a bookmark
    last_event: int
    finished_at: datetime | None
    assignment: int
    classroom: int
    is_trial: bool
    snapshot: str = ""  # the game at `last_event`


class Happened(NamedTuple):
    match: int
    number: int
    kind: str
    data: str  # JSON
    by: str
    seat: int | None
    move_id: str | None
    at: datetime  # in UTC, which SQLite doesn't say
    format: int = 1


class Moved(NamedTuple):
    """A cursor, as it is to be saved."""

    pk: int
    position: int
    bookmark: str
    is_open: bool


@dataclass(slots=True)
class Reading:
    was_at: int
    cursor: Moved
    found: list[tuple[int, Entry]] = field(default_factory=list)  # with the student's id


def read(match_ids: Collection[int], give_way: Callable[[], object]) -> list[Reading]:
    """What is new in these matches, in three queries however many they are."""
    give_way()
    starts = list(map(Start._make, queries.cursors(match_ids)))
    wanted = [start.match for start in starts if start.position < start.last_event and not _is_ignored(start)]
    events: dict[int, list[Happened]] = defaultdict(list)
    seats: dict[int, list[tuple[Any, ...]]] = defaultdict(list)
    if wanted:
        give_way()
        for happened in map(Happened._make, queries.unread_events(wanted)):
            events[happened.match].append(happened)
        # Read after the events, so that no seat has changed hands unseen.
        for row in queries.childrens_seats(wanted):
            seats[row[0]].append(row)

    readings = []
    for start in starts:
        give_way()
        try:
            if reading := _read_one(start, events[start.match], seats[start.match]):
                readings.append(reading)
        except Exception:
            # One match that can't be read must not hold up the school. Its class's report says that it is behind.
            logger.exception("Match %s could not be read for reports", start.match)
    return readings


def _is_ignored(start: Start) -> bool:
    return start.is_trial or start.game not in every_observer()


def _read_one(start: Start, events: Sequence[Happened], seats: Sequence[tuple[Any, ...]]) -> Reading | None:
    if _is_ignored(start) or (start.finished_at and start.position >= start.last_event):
        return Reading(start.position, Moved(start.match, start.position, "", is_open=False))
    if not events or events[0].number != start.position + 1:
        return None  # nothing new, or another worker has moved the cursor meanwhile

    rules, observer = catalogue.kit(start.game).rules, every_observer()[start.game]
    if start.bookmark:
        stored, times = _BOOKMARK.split(start.bookmark)[1:3]
        state, asked_at = _bookmarked.read(start.match, rules.state_type, stored), json.loads(times)
    else:
        state = rules.start(formats.read_snapshot(rules.settings_type, json.loads(start.settings or "")), start.size)
        asked_at = [_time(events[0])] * start.size

    found: list[tuple[int, Entry]] = []
    phase, seconds = rules.phase(state, None), 0.0
    for happened in events:
        event = _event(start.game, happened.kind, happened.data, happened.format)
        at, seat = _time(happened), happened.seat
        if seat is not None and (student := _student(seats, seat, happened.number)):
            is_own = happened.by == Event.By.STUDENT
            if happened.move_id or not is_own:
                seconds, asked_at[seat] = round(at - asked_at[seat], 2), at
            for part, seen in enumerate((observer.observe if is_own else observer.observe_unfinished)(state, event)):
                where = (start.match, happened.number, part, rules.standing(state).round)
                place = Place(at, *where, start.assignment, start.classroom)
                found.append((student, Entry(place, seen, seconds if observer.is_timed else None)))
        if type(event) is DeviceTaken:
            asked_at[event.seat] = at
        state = rules.evolve(state, event)
        if phase != (phase := rules.phase(state, None)):
            asked_at = [at] * start.size

    position = events[-1].number
    is_open = not (start.finished_at and position >= start.last_event)
    bookmark = f"[{_as_text(start, position, state)},{codec.as_json(asked_at)}]" if is_open else ""
    return Reading(start.position, Moved(start.match, position, bookmark, is_open), found)


def _as_text(start: Start, position: int, state: Any) -> str:
    """Mostly the reading has caught up with play, which has written this state out already.

    One from the first event writes its own, so that a rebuild rests on nothing but events.
    """
    if start.bookmark and position == start.last_event and formats.is_stamped(start.snapshot):
        _bookmarked.read(start.match, type(state), start.snapshot, make=lambda: state)
        return start.snapshot
    return _bookmarked.write(start.match, state)


# Most events are the same few calls, cards and questions.
@lru_cache(maxsize=512)
def _event(game: str, kind: str, data: str, stored_as: int) -> Any:
    return formats.read_event(catalogue.kit(game).rules, kind, json.loads(data), stored_as)


def _time(happened: Happened) -> float:
    return sql.aware(happened.at).timestamp()


def _student(seats: Sequence[tuple[Any, ...]], seat: int, number: int) -> int | None:
    for _match, at, first, last, student in seats:
        if at == seat and first <= number and (last is None or number <= last):
            return int(student)
    return None
