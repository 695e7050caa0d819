"""What one seat's screen shows, built only from what that seat may know."""

import time
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from typing import Any

from django.template import Engine
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from classrooms.fixed_language import FixedLanguage
from games import catalogue
from games.play import Table
from games.play.storage import shown_seat as shown_seat


@dataclass(frozen=True, slots=True)
class Screen:
    """Two equal screens render alike, so an unchanged one is never sent again."""

    match_id: int
    game: str
    seat: int | None
    names: tuple[str, ...]
    view: Any
    phase: str
    round: int
    rounds: int | None
    is_over: bool
    is_stopped: bool  # by the teacher, before its end
    is_paused: bool
    is_finishing: bool
    has_stand_in: bool
    offered_help: bool
    was_timed_out: bool  # and hasn't moved since
    faces: tuple[str, ...] = ()  # static paths, by seat
    rounds_played: tuple[int, ...] = ()  # once the game is over, those in which this child moved
    # For a child who made no move, the end as an onlooker sees it: their own would praise them for another's play.
    onlookers_view: Any = None

    @classmethod
    def of(cls, table: Table, seat: int | None, *, hide_names: bool = False) -> "Screen":
        standing, clock, is_open = table.standing, table.clock, table.is_open
        played = _rounds_played(table, seat) if standing.is_over and seat is not None else None
        return cls(
            match_id=table.match.pk,
            game=table.match.game,
            seat=seat,
            names=seat_names(table, hide=hide_names),
            view=table.view(seat),
            phase=table.rules.phase(table.state, seat),
            round=standing.round,
            rounds=standing.rounds,
            is_over=standing.is_over,
            is_stopped=not is_open and not standing.is_over,
            is_paused=table.is_paused or clock.is_covered,
            is_finishing=clock.is_finishing and is_open,
            has_stand_in=is_open and seat in clock.stand_ins,
            offered_help=seat in clock.offered_help and seat in table.waiting,
            was_timed_out=seat is not None and clock.missed[seat] > 0,
            # An avatar tells who a child is, as their name does.
            faces=() if hide_names else tuple(map(attrgetter("face"), table.sitters)),
            rounds_played=played or (),
            onlookers_view=table.view(None) if played == () else None,
        )

    @property
    def progress(self) -> str:
        if self.is_over:
            return ""
        if self.is_finishing:
            return _("Finishing soon")
        if self.rounds == 1:
            return ""
        return _progress_in(get_language(), self.game, self.round, self.rounds)

    @property
    def veil(self) -> str:
        """What covers a child's game, if anything."""
        if self.seat is None:
            return ""
        return "paused" if self.is_paused else "stopped" if self.is_stopped else "away" if self.has_stand_in else ""

    @property
    def is_after_game(self) -> bool:
        return (self.is_over or self.is_stopped) and self.seat is not None and not self.is_paused

    def render(self) -> str:
        context = {
            "screen": self,
            "match_id": self.match_id,
            "game_template": catalogue.kit(self.game).template("table"),
            "veil": self.veil,
            "view": self.view,
            "seat": self.seat,
            "names": self.names,
            "faces": self.faces,
            "offered_help": self.offered_help,
        }
        if self.onlookers_view is not None:
            # Nor does the seat's score stand beside their name and face.
            names = tuple(_seat_name(at) if at == self.seat else name for at, name in enumerate(self.names))
            context |= {"view": self.onlookers_view, "seat": None, "names": names, "faces": ()}
        page = Engine.get_default().get_template("games/table/screen.html")
        return FixedLanguage(context).draw(page, page.nodelist)


@lru_cache(maxsize=256)
def _progress_in(_language: str, game: str, round: int, rounds: int | None) -> str:
    return catalogue.kit(game).progress(round, rounds)


def _rounds_played(table: Table, seat: int) -> tuple[int, ...]:
    clock = table.clock
    return clock.sitting(seat).rounds_played if clock.sittings else tuple(range(1, table.standing.round + 1))


def _seat_name(seat: int) -> str:
    return _("Seat %(number)s") % {"number": seat + 1}


def seat_names(table: Table, *, hide: bool = False) -> tuple[str, ...]:
    if hide:
        return tuple(_seat_name(each.seat) for each in table.sitters)
    return tuple(map(attrgetter("name"), table.sitters))


def place(match_id: int, seat: int | None) -> str:
    """Names where a page is. A page that learns of another place loads itself afresh."""
    return f"{match_id}.{'watch' if seat is None else seat}"


def status(table: Table, seat: int | None) -> dict[str, Any]:
    """The little that changes within a phase: how many are ready, never who, and the time left."""
    clock, waiting, pace = table.clock, table.waiting, table.pace
    now = clock.stopped_at or time.time()
    has_turn_timer = pace.limit is not None and not pace.is_rest and seat in waiting
    return {
        "place": place(table.match.pk, seat),
        "version": table.match.version,
        "ready": _ready(max(0, clock.asked - len(waiting)), clock.asked) if clock.asked > 1 and waiting else "",
        "game_seconds": max(0, round(clock.ends_at - now)) if clock.ends_at and table.is_open else None,
        "turn_seconds": max(0, round(clock.phase_at + (pace.limit or 0) - now)) if has_turn_timer else None,
        "paused": table.is_paused,
    }


def _ready(ready: int, asked: int) -> str:
    return _ready_in(get_language(), ready, asked)


@lru_cache(maxsize=256)
def _ready_in(_language: str, ready: int, asked: int) -> str:
    return ngettext("%(ready)s of %(all)s ready", "%(ready)s of %(all)s ready", ready) % {"ready": ready, "all": asked}


def update(table: Table, seat: int | None) -> dict[str, Any]:
    return status(table, seat) | {"html": Screen.of(table, seat).render()}
