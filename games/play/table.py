"""A match in memory: its game, its clock and who sits where."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeVar

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from classrooms import avatars
from classrooms.prepared import prepared
from games import catalogue, characters
from games.models import Match, Occupancy
from games.play import snapshots, storage
from games.play.clock import Clock, Deadlines
from games.rules import formats
from games.rules.frozen import replace
from games.rules.game import Game, Pace, Standing, Strength

T = TypeVar("T")

ROBOTS = tuple(each.short_name for each in characters.CHARACTERS.values())
# How many times as long the table waits for a child whose teacher has given them more time.
MORE_TIME = 2


@dataclass(frozen=True, slots=True)
class Sitter:
    """Who has a seat: a student, a computer player, or, after an erasure, neither."""

    seat: int
    student_id: int | None
    student_name: str | None
    computer: str
    character: str = ""
    avatar: str | None = None
    has_more_time: bool | None = None
    shared_device: str | None = field(default=None, repr=False)
    # Worked out once, since every screen asks for every seat's.
    robot: characters.Character | None = field(init=False, repr=False, compare=False)
    face: str = field(init=False, repr=False, compare=False)  # the static path of its picture

    def __post_init__(self) -> None:
        robot = (characters.CHARACTERS.get(self.character) or characters.of_seat(self.seat)) if self.computer else None
        object.__setattr__(self, "robot", robot)
        object.__setattr__(self, "face", robot.picture if robot else avatars.picture(self.avatar))

    @classmethod
    def of(cls, occupancy: Occupancy) -> "Sitter":
        if (student := occupancy.student) is None:
            return cls(occupancy.seat, None, None, occupancy.computer, occupancy.character)
        own = (student.avatar, student.has_more_time, student.shared_device)
        return cls(occupancy.seat, student.pk, student.display_name, "", "", *own)

    @property
    def name(self) -> str:
        return self.robot.name if self.robot else self.student_name or _("A classmate")

    @property
    def strength(self) -> Strength:
        return Strength(self.computer or Strength.GENTLE)


@dataclass(slots=True)
class Table:
    match: Match
    rules: Game[Any, Any, Any]
    state: Any
    clock: Clock
    sitters: tuple[Sitter, ...]
    # A state, and what the rules have said of it: one move asks the same things for every seat.
    _known: tuple[Any, dict[Any, Any]] = field(default=(None, {}), init=False, repr=False, compare=False)

    def _ask(self, rule: Callable[..., T], *more: Any) -> T:
        state, said = self._known
        if state is not self.state:
            state, said = self._known = (self.state, {})
        answer: T | None = said.get(key := (rule, more))
        if answer is None:
            answer = said[key] = rule(state, *more)
        return answer

    def view(self, seat: int | None) -> Any:
        return self._ask(self.rules.view, seat)

    @property
    def standing(self) -> Standing:
        return self._ask(self.rules.standing)

    @property
    def is_open(self) -> bool:
        return self.match.finished_at is None

    @property
    def is_paused(self) -> bool:
        return self.clock.paused_at is not None and self.is_open

    @property
    def waiting(self) -> tuple[int, ...]:
        return self._ask(self.rules.waiting) if self.is_open else ()

    @property
    def children(self) -> tuple[int, ...]:
        """The seats where a child is playing now."""
        return tuple(each.seat for each in self.sitters if each.student_id and each.seat not in self.clock.stand_ins)

    @property
    def without_device(self) -> tuple[int, ...]:
        """The seats that are waited for, and whose child has yet to be passed the device that they share."""
        if not self.clock.is_shared:
            return ()
        awaited = (seat for seat in self.children if seat in self.waiting and seat not in self.clock.holders)
        return tuple(seat for seat in awaited if self.sitters[seat].shared_device)

    @property
    def queued(self) -> tuple[int, ...]:
        """Those of them who can't have it yet, since it is another child's go. Their clock hasn't started."""
        without = self.without_device
        line = [self.sitters[seat].shared_device for seat in (*self.clock.holders, *without)]
        return tuple(seat for at, seat in enumerate(without, len(self.clock.holders)) if line[at] in line[:at])

    @property
    def pace(self) -> Pace:
        """The game's own, slowed while it waits for a child who has more time."""
        pace = self._ask(self.rules.pace)
        if self.without_device:
            pace = replace(pace, limit=None)
        if not self._gives_more_time:
            return pace
        return replace(pace, thinking=MORE_TIME * pace.thinking, limit=pace.limit and MORE_TIME * pace.limit)

    @property
    def deadlines(self) -> Deadlines:
        clock = replace(self.clock, patience=MORE_TIME * self.clock.patience) if self._gives_more_time else self.clock
        return clock.deadlines(self.pace, children=self.children, waiting=self.waiting)

    @property
    def _gives_more_time(self) -> bool:
        return any(each.has_more_time and each.seat in self.waiting for each in self.sitters)

    def students_at(self, seats: Iterable[int]) -> dict[int, int]:
        """Student ids by seat, for those of the seats that have a student."""
        return {seat: student for seat in seats if (student := self.sitters[seat].student_id)}

    def seat_of(self, student_id: int) -> int | None:
        return next((each.seat for each in self.sitters if each.student_id == student_id), None)


def load(match_id: int, *, lock: bool = False) -> Table:
    """Raises Match.DoesNotExist."""
    return _table(storage.read_match(match_id, lock=lock), read_sitters(match_id))


def load_all(matches: QuerySet[Match]) -> list[Table]:
    """Any number of tables, in two queries."""
    return tables_of(list(matches.defer("settings")))


def tables_of(matches: Sequence[Match]) -> list[Table]:
    seats = defaultdict(list)
    for row in _seats([match.pk for match in matches]):
        seats[row[0]].append(row[1:])
    return [_table(match, _sitters(tuple(seats[match.pk]))) for match in matches]


def standing_of(match: Match) -> Standing:
    """For a list. Any snapshot holds this much, so one from 0.1.0 isn't made again from its events."""
    rules = catalogue.kit(match.game).rules
    return rules.standing(formats.read_snapshot(rules.state_type, json.loads(match.snapshot)))


def read_sitters(match_id: int) -> tuple[Sitter, ...]:
    return _sitters(tuple(storage.read_seats(match_id)))


# A table has the same people at move after move.
@lru_cache(maxsize=snapshots.MOST_REMEMBERED)
def _sitters(seats: tuple[tuple[Any, ...], ...]) -> tuple[Sitter, ...]:
    return tuple(Sitter(*seat) for seat in seats)


@prepared
def _seats(match_ids: list[int]) -> QuerySet[Occupancy, tuple[Any, ...]]:
    """Each seat's match, and then the fields of a `Sitter`."""
    rows = Occupancy.objects.filter(match__in=match_ids, last_event=None).order_by("seat")
    columns = ("student__display_name", "computer", "character", "student__avatar", "student__has_more_time")
    return rows.values_list("match_id", "seat", "student_id", *columns, "student__shared_device")


def _table(match: Match, sitters: Iterable[Sitter]) -> Table:
    rules = catalogue.kit(match.game).rules
    state = snapshots.read_state(match, rules.state_type)
    return Table(match, rules, state, snapshots.read(match.pk, Clock, match.clock), tuple(sitters))
