"""A move from a child or a teacher."""

import re
from dataclasses import dataclass
from datetime import datetime
from random import Random

from django.utils.translation import gettext

from games.models import Event
from games.play import storage
from games.play.change import changing
from games.play.table import Table
from games.rules import codec
from games.rules.game import Role
from games.rules.refusal import Refusal, gettext_noop

_MOVE_ID = re.compile(r"[A-Za-z0-9_-]{1,48}")


@dataclass(frozen=True, slots=True)
class Outcome:
    table: Table
    seat: int | None
    refusal: Refusal | None = None
    is_repeat: bool = False  # accepted before, so not played again

    @property
    def message(self) -> str:
        if self.is_repeat:
            return gettext("We already have that move.")
        return self.refusal.explain(gettext) if self.refusal else ""


def submit(
    *,
    match_id: int,
    student_id: int,
    move_id: object,
    phase: object,
    move: object,
    page: str = "",
    now: datetime | None = None,
    chance: Random | None = None,
) -> Outcome:
    """Plays a child's move, given as JSON. A refused or repeated move changes nothing."""
    with changing(match_id, now=now, chance=chance) as change:
        table = change.table
        seat = table.seat_of(student_id)
        try:
            if seat is None:
                raise Refusal("not-seated", gettext_noop("You aren't at this table any more."))
            earlier = table.clock.sitting(seat).number
            stored_id = _stored_id(f"{seat}.{earlier}" if earlier else seat, move_id)
            if storage.was_played(match_id, stored_id):
                return Outcome(table, seat, is_repeat=True)
            _check_open(table)
            if table.is_paused:
                raise Refusal("paused", gettext_noop("The game is paused. Look at your teacher."))
            if phase != table.rules.phase(table.state, seat):
                raise Refusal("stale", gettext_noop("The game has moved on. Here is what's next."))
            change.play(seat, codec.decode_move(table.rules.seat_moves, move), Event.By.STUDENT, move_id=stored_id)
        except Refusal as refusal:
            return Outcome(table, seat, refusal)
        table.clock = table.clock.with_stand_in(seat, False)
        change.page = page
        return Outcome(table, seat)


def submit_as_teacher(*, match_id: int, move_id: object, move: object) -> Outcome:
    """Plays one of the game's `teacher_moves`. The caller has checked that the match is the teacher's."""
    with changing(match_id) as change:
        table = change.table
        try:
            stored_id = _stored_id(Role.TEACHER, move_id)
            if storage.was_played(match_id, stored_id):
                return Outcome(table, None, is_repeat=True)
            _check_open(table)
            chosen = codec.decode_move(table.rules.teacher_moves, move)
            change.play(Role.TEACHER, chosen, Event.By.TEACHER, move_id=stored_id)
        except Refusal as refusal:
            return Outcome(table, None, refusal)
        return Outcome(table, None)


def _stored_id(actor: int | str, move_id: object) -> str:
    """Two clients may both count their moves from 1, even in one seat, so an id is kept with its sender."""
    if not isinstance(move_id, str) or not _MOVE_ID.fullmatch(move_id):
        raise Refusal("bad-id", gettext_noop("A move needs an id of up to 48 letters and digits."), field="id")
    return f"{actor}:{move_id}"


def _check_open(table: Table) -> None:
    if not table.is_open:
        raise Refusal("over", gettext_noop("This game has finished."))
