"""Reading a match on from its cursor. Nothing here writes."""

import json
import logging
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import F, QuerySet

from analytics.diagnosis.record import Entry, Place
from analytics.models import Cursor
from analytics.observers import every_observer
from classrooms.prepared import prepared
from games import catalogue
from games.models import Event, Occupancy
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
    settings: Any
    last_event: int
    finished_at: datetime | None
    assignment: int
    classroom: int
    is_trial: bool


class Happened(NamedTuple):
    match: int
    number: int
    kind: str
    data: Any
    by: str
    seat: int | None
    move_id: str | None
    at: datetime
    format: int = 1


@dataclass(slots=True)
class Reading:
    was_at: int
    cursor: Cursor  # as it is to be saved
    found: list[tuple[int, Entry]] = field(default_factory=list)  # with the student's id


def read(match_ids: Collection[int], give_way: Callable[[], object]) -> list[Reading]:
    """What is new in these matches, in three queries however many they are."""
    give_way()
    starts = [Start(*row) for row in _starts(match_ids)]
    wanted = [start.match for start in starts if start.position < start.last_event and not _is_ignored(start)]
    events: dict[int, list[Happened]] = defaultdict(list)
    seats: dict[int, list[tuple[Any, ...]]] = defaultdict(list)
    if wanted:
        give_way()
        for happened in map(Happened._make, _unread(wanted)):
            events[happened.match].append(happened)
        # Read after the events, so that no seat has changed hands unseen.
        for match, *seat in _seats(wanted):
            seats[match].append(tuple(seat))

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


@prepared
def _starts(match_ids: Collection[int]) -> QuerySet[Cursor, Any]:
    of_match = (f"match__{name}" for name in ("game", "size", "settings", "last_event", "finished_at", "assignment"))
    of_session = (f"match__assignment__{name}" for name in ("classroom", "is_trial"))
    cursors = Cursor.objects.filter(pk__in=match_ids, is_open=True)
    return cursors.values_list("match", "position", "bookmark", *of_match, *of_session)


@prepared
def _unread(match_ids: Collection[int]) -> QuerySet[Event, Any]:
    new = Event.objects.filter(match__cursor__in=match_ids, number__gt=F("match__cursor__position"))
    return new.order_by("match", "number").values_list(*Happened._fields)


@prepared
def _seats(match_ids: Collection[int]) -> QuerySet[Occupancy, Any]:
    occupancies = Occupancy.objects.filter(match__in=match_ids, student__isnull=False)
    return occupancies.values_list("match", "seat", "first_event", "last_event", "student")


def _is_ignored(start: Start) -> bool:
    return start.is_trial or start.game not in every_observer()


def _read_one(start: Start, events: Sequence[Happened], seats: Sequence[tuple[Any, ...]]) -> Reading | None:
    if _is_ignored(start) or (start.finished_at and start.position >= start.last_event):
        return Reading(start.position, Cursor(match_id=start.match, position=start.position, is_open=False))
    if not events or events[0].number != start.position + 1:
        return None  # nothing new, or another worker has moved the cursor meanwhile

    rules, observer = catalogue.kit(start.game).rules, every_observer()[start.game]
    if start.bookmark:
        stored, times = _BOOKMARK.split(start.bookmark)[1:3]
        state, asked_at = _bookmarked.read(start.match, rules.state_type, stored), json.loads(times)
    else:
        state = rules.start(formats.read_snapshot(rules.settings_type, start.settings), start.size)
        asked_at = [events[0].at.timestamp()] * start.size

    found: list[tuple[int, Entry]] = []
    phase, seconds = rules.phase(state, None), 0.0
    for happened in events:
        event = formats.read_event(rules, happened.kind, happened.data, happened.format)
        at, seat = happened.at.timestamp(), happened.seat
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
    bookmark = f"[{_bookmarked.write(start.match, state)},{codec.as_json(asked_at)}]" if is_open else ""
    cursor = Cursor(match_id=start.match, position=position, bookmark=bookmark, is_open=is_open)
    return Reading(start.position, cursor, found)


def _student(seats: Sequence[tuple[Any, ...]], seat: int, number: int) -> int | None:
    held = (
        who for at, first, last, who in seats if at == seat and first <= number and (last is None or number <= last)
    )
    return next(held, None)
