"""A match in memory: its game, its clock and who sits where."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games import catalogue
from games.models import Match, Occupancy
from games.play import snapshots, storage
from games.play.clock import Clock, Deadlines
from games.rules.game import Game, Standing, Strength

ROBOTS = ("Pip", "Dot", "Bolt", "Gizmo", "Zip", "Nova", "Cog", "Echo")


@dataclass(frozen=True, slots=True)
class Sitter:
    """Who has a seat: a student, a computer player, or, after an erasure, neither."""

    seat: int
    student_id: int | None
    student_name: str | None
    computer: str

    @classmethod
    def of(cls, occupancy: Occupancy) -> "Sitter":
        name = occupancy.student.display_name if occupancy.student else None
        return cls(occupancy.seat, occupancy.student_id, name, occupancy.computer)

    @property
    def name(self) -> str:
        if self.computer:
            return _("Robot %(name)s") % {"name": ROBOTS[self.seat]}
        return self.student_name or _("A classmate")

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

    @property
    def standing(self) -> Standing:
        return self.rules.standing(self.state)

    @property
    def is_open(self) -> bool:
        return self.match.finished_at is None

    @property
    def is_paused(self) -> bool:
        return self.is_open and self.clock.paused_at is not None

    @property
    def waiting(self) -> tuple[int, ...]:
        return self.rules.waiting(self.state) if self.is_open else ()

    @property
    def children(self) -> tuple[int, ...]:
        """The seats where a child is playing now."""
        return tuple(each.seat for each in self.sitters if each.student_id and each.seat not in self.clock.stand_ins)

    @property
    def deadlines(self) -> Deadlines:
        return self.clock.deadlines(self.rules.pace(self.state), children=self.children, waiting=self.waiting)

    def seat_of(self, student_id: int) -> int | None:
        return next((each.seat for each in self.sitters if each.student_id == student_id), None)


def load(match_id: int, *, lock: bool = False) -> Table:
    """Raises Match.DoesNotExist."""
    return _table(storage.read_match(match_id, lock=lock), read_sitters(match_id))


def load_all(matches: QuerySet[Match]) -> list[Table]:
    """Any number of tables, in two queries."""
    found = list(matches.defer("settings"))
    sitters = _sitters_by_match([match.pk for match in found])
    return [_table(match, sitters[match.pk]) for match in found]


def read_sitters(match_id: int) -> tuple[Sitter, ...]:
    return tuple(Sitter(*seat) for seat in storage.read_seats(match_id))


def _sitters_by_match(match_ids: list[int]) -> dict[int, list[Sitter]]:
    rows = Occupancy.objects.filter(match__in=match_ids, last_event=None).order_by("seat")
    sitters = defaultdict(list)
    for match_id, seat, student_id, name, computer in rows.values_list(
        "match_id", "seat", "student_id", "student__display_name", "computer"
    ):
        sitters[match_id].append(Sitter(seat, student_id, name, computer))
    return sitters


def _table(match: Match, sitters: Iterable[Sitter]) -> Table:
    rules = catalogue.kit(match.game).rules
    state = snapshots.read(match.pk, rules.state_type, match.snapshot)
    return Table(match, rules, state, snapshots.read(match.pk, Clock, match.clock), tuple(sitters))
