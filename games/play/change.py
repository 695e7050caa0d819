"""One change to a match, under its lock: moves are played in memory, then saved and told together."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from random import Random
from typing import Any

from django.db import transaction
from django.utils import timezone

from games import randomness, signals
from games.models import Event, Match
from games.play import gaps, holders, snapshots, storage
from games.play.clock import MISSES_BEFORE_STAND_IN
from games.play.table import Table, load
from games.rules import codec, formats
from games.rules.frozen import replace
from games.rules.game import Actor, DeviceTaken, FinishSoon, Role, SeatChanged

# A bound on the computer's moves in one change; whatever is left is due at once.
MOST_AUTOMATIC_MOVES = 200


class Change:
    def __init__(self, table: Table, *, now: datetime | None = None, chance: Random | None = None) -> None:
        self.table = table
        self.moment = now or timezone.now()
        self.now = self.moment.timestamp()
        self.chance = chance or randomness.source(table.match.pk, table.match.last_event)
        self.records: list[storage.NewEvent] = []
        # The page that made the move gets its view in the reply, and need not be told again.
        self.page = ""
        self._loaded = (table.clock, table.sitters, table.is_open)
        self._round = table.standing.round if table.clock.holders else 0

    def play(self, actor: Actor, move: Any, by: Event.By, *, move_id: str | None = None) -> None:
        """Raises Refusal, having changed nothing."""
        table = self.table
        events = table.rules.decide(table.state, actor, move, self.chance)
        if not events:
            return
        seat = None if isinstance(actor, Role) else actor
        if seat is not None and by == Event.By.STUDENT and not table.rules.pace(table.state).is_rest:
            table.clock = table.clock.with_move(seat, table.standing.round)
        self._record(events, seat, by, move_id)

    def forget(self, seat: int) -> None:
        """The seat has changed hands, and nothing of its last player's own may reach the next."""
        table = self.table
        table.clock = table.clock.with_newcomer(seat)
        if table.rules.forget(table.state, seat) != table.state:
            self._record([SeatChanged(seat)], None, Event.By.CLOCK)
        holders.put_down(table, [seat])

    def note_device_taken(self, seat: int) -> None:
        self._record([DeviceTaken(seat)], None, Event.By.CLOCK)

    def _record(self, events: Sequence[Any], seat: int | None, by: Event.By, move_id: str | None = None) -> None:
        table = self.table
        table.state = table.rules.after(table.state, events)
        for position, event in enumerate(events):
            table.match.last_event += 1
            self.records.append(
                storage.NewEvent(
                    number=table.match.last_event,
                    format=formats.current(),
                    kind=codec.kind_of(type(event)),
                    data=event,
                    by=by,
                    seat=seat,
                    move_id=None if position else move_id,
                    at=self.moment,
                )
            )
        if table.standing.is_over:
            table.match.finished_at = self.moment
            table.clock = replace(table.clock, is_played_out=True)
        self._wind_clock(seat, by)

    def finish_soon(self, role: Role) -> None:
        if self.table.is_open and not self.table.clock.is_finishing:
            self.table.clock = replace(self.table.clock, is_finishing=True, ends_at=None)
            self.play(role, FinishSoon(), Event.By(role.value))

    def time_out(self) -> None:
        """Moves the table on from the children it waits for. Whoever keeps missing gets a stand-in."""
        table, rules = self.table, self.table.rules
        phase, pace = table.clock.phase, rules.pace(table.state)
        queued = table.queued
        late = [seat for seat in table.waiting if seat in table.children and seat not in queued]
        holders.put_down(table, late)
        for seat in late:
            while table.clock.phase == phase and seat in table.waiting:
                self.play(seat, rules.timeout(table.state, seat), Event.By.CLOCK)
            if not pace.is_rest:
                missed = table.clock.missed[seat]
                missed = max(missed, 1) if pace.continues_turn else missed + 1
                table.clock = table.clock.with_missed(seat, missed).with_stand_in(
                    seat, missed >= MISSES_BEFORE_STAND_IN
                )
        if queued:
            table.clock = replace(table.clock, phase_at=self.now, offered_help=())

    def save(self) -> None:
        table, match = self.table, self.table.match
        self._let_computers_play()
        holders.end_goes(table, self._round)
        due_at = self._next_due()
        if not self.records and due_at == match.due_at and self._loaded == (table.clock, table.sitters, table.is_open):
            return
        table.clock = replace(table.clock, saved_at=self.now)
        match.version += 1
        match.due_at = due_at
        match.snapshot = snapshots.write(match.pk, table.state)
        match.clock = snapshots.write(match.pk, table.clock)
        storage.save(match, self.records)
        has_ended = self._loaded[-1] and not table.is_open
        transaction.on_commit(partial(_announce, table, self.page, bool(self.records), has_ended))

    def _wind_clock(self, seat: int | None, by: Event.By) -> None:
        table = self.table
        clock, waiting, changes = table.clock, table.waiting, dict[str, Any]()
        if seat is not None:
            changes.update(moved_at=self.now)
            if by == Event.By.STUDENT:
                clock = clock.with_missed(seat, 0)
                if seat not in waiting:
                    changes.update(answered_at=self.now)
        if (phase := table.rules.phase(table.state, None)) != clock.phase:
            changes.update(phase=phase, asked=len(waiting), phase_at=self.now, moved_at=self.now, offered_help=())
        table.clock = replace(clock, **changes)

    def _computer_turn(self) -> tuple[int, float] | None:
        """The next seat that the computer plays, and when. With no child there it waits for one, unless told to end."""
        table = self.table
        children = table.children
        seat = next((seat for seat in table.waiting if seat not in children), None)
        if seat is None or table.is_paused or not (children or table.clock.is_finishing):
            return None
        return seat, table.clock.moved_at + table.rules.pace(table.state).computer

    def _let_computers_play(self) -> None:
        table = self.table
        for _move in range(MOST_AUTOMATIC_MOVES):
            turn = self._computer_turn()
            if turn is None or turn[1] > self.now:
                return
            sitter = table.sitters[turn[0]]
            move = table.rules.bot(table.rules.view(table.state, sitter.seat), sitter.strength, self.chance)
            self.play(sitter.seat, move, Event.By.COMPUTER if sitter.computer else Event.By.STAND_IN)

    def _next_due(self) -> datetime | None:
        table = self.table
        if not table.is_open or table.is_paused or table.clock.is_away:
            return None
        turn, deadlines = self._computer_turn(), table.deadlines
        help_at = None if table.clock.offered_help else deadlines.help_at
        times = [each for each in (turn and turn[1], help_at, deadlines.timeout_at, table.clock.ends_at) if each]
        # A millisecond late, so that rounding never makes a table due before its time.
        return datetime.fromtimestamp(min(times) + 0.001, UTC) if times else None


@contextmanager
def changing(
    match_id: int, *, now: datetime | None = None, chance: Random | None = None, is_timer: bool = False
) -> Iterator[Change]:
    with transaction.atomic():
        change = Change(load(match_id, lock=True), now=now, chance=chance)
        if gaps.is_after_gap(change.table, change.now, is_timer=is_timer):
            gaps.skip(change.table, change.now)
        yield change
        change.save()


def _announce(table: Table, page: str, has_events: bool, has_ended: bool) -> None:
    # The move is saved: a receiver that fails is logged, and the child still hears "yes".
    signals.table_changed.send_robust(Match, table=table, page=page)
    if has_events:
        signals.events_saved.send_robust(Match, match_id=table.match.pk)
    if has_ended:
        signals.match_finished.send_robust(Match, match_id=table.match.pk)
