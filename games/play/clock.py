"""A table's clock: all that the table keeps besides the game itself. Times are seconds since the epoch."""

from collections.abc import Collection
from dataclasses import dataclass

from games.rules.frozen import replace
from games.rules.game import Pace

MISSES_BEFORE_STAND_IN = 2
# From the offer of help until the table moves on, and the longest that a child who is still working is waited for.
GRACE, LONGEST_GRACE = 1, 3


@dataclass(frozen=True, slots=True)
class Deadlines:
    help_at: float | None
    timeout_at: float | None


@dataclass(frozen=True, slots=True)
class Sitting:
    """One player's time in a seat."""

    number: int = 0  # how many had the seat before
    rounds: int = 0  # a bit for each round in which the child moved, so that a long game's clock stays small

    @property
    def rounds_played(self) -> tuple[int, ...]:
        return tuple(each for each in range(self.rounds.bit_length()) if self.rounds >> each & 1)


@dataclass(frozen=True, slots=True)
class Clock:
    patience: int
    missed: tuple[int, ...]  # time-outs in a row, by seat
    phase: str = ""
    asked: int = 0  # how many seats this phase began by waiting for
    phase_at: float = 0
    moved_at: float = 0  # anyone's last move
    answered_at: float = 0  # when a child last finished answering
    saved_at: float = 0
    ends_at: float | None = None
    paused_at: float | None = None
    is_finishing: bool = False
    offered_help: tuple[int, ...] = ()
    stand_ins: tuple[int, ...] = ()
    is_covered: bool = False  # the game is over, and its end screen is hidden for a pause
    is_awaited: bool = False  # the lesson is waiting for this table to finish
    is_away: bool = False  # a child who plays alone has closed the page, and the clock stands as it was saved
    is_played_out: bool = False  # to its end, and not stopped
    sittings: tuple[Sitting, ...] = ()  # by seat; none in a match from before they were kept
    is_shared: bool = False  # its lesson lets children share devices
    holders: tuple[int, ...] = ()  # the seats whose child has a shared device in hand

    @property
    def stopped_at(self) -> float | None:
        return self.saved_at if self.is_away else self.paused_at

    def sitting(self, seat: int) -> Sitting:
        return self.sittings[seat] if self.sittings else Sitting()

    def with_move(self, seat: int, round: int) -> "Clock":
        """The seat's child has moved in that round."""
        sitting = self.sitting(seat)
        return self._with_sitting(seat, Sitting(sitting.number, sitting.rounds | 1 << round))

    def with_newcomer(self, seat: int) -> "Clock":
        return self._with_sitting(seat, Sitting(self.sitting(seat).number + 1))

    def _with_sitting(self, seat: int, sitting: Sitting) -> "Clock":
        if not self.sittings or self.sittings[seat] == sitting:
            return self
        return replace(self, sittings=(*self.sittings[:seat], sitting, *self.sittings[seat + 1 :]))

    def later(self, seconds: float) -> "Clock":
        """As if `seconds` had not passed."""
        return replace(
            self,
            phase_at=self.phase_at + seconds,
            moved_at=self.moved_at + seconds,
            answered_at=self.answered_at + seconds,
            ends_at=None if self.ends_at is None else self.ends_at + seconds,
        )

    def with_missed(self, seat: int, count: int) -> "Clock":
        if self.missed[seat] == count:
            return self
        return replace(self, missed=(*self.missed[:seat], count, *self.missed[seat + 1 :]))

    def with_stand_in(self, seat: int, wanted: bool) -> "Clock":
        if (seat in self.stand_ins) == wanted:
            return self
        others = set(self.stand_ins) - {seat}
        return replace(self, stand_ins=tuple(sorted(others | {seat} if wanted else others)))

    def deadlines(self, pace: Pace, *, children: Collection[int], waiting: Collection[int]) -> Deadlines:
        """When the children who haven't answered are offered help, and when the table goes on without them."""
        slow = sum(seat in waiting for seat in children)
        done = len(children) - slow
        limit = None if pace.limit is None or not slow else self.phase_at + pace.limit
        if not slow or not (done or self.is_awaited):
            # Nobody is kept waiting, so a child may think for as long as they like.
            return Deadlines(None, limit)
        # One quick child must not hurry a table where most are still working.
        patience = self.patience if slow <= done or not done else 3 * self.patience
        help_at = max(self.phase_at + pace.thinking, self.answered_at) + patience
        timeout_at = min(max(help_at, self.moved_at) + GRACE * self.patience, help_at + LONGEST_GRACE * self.patience)
        if pace.is_rest:
            return Deadlines(None, min(help_at, limit or help_at))
        if limit is not None:
            # The child can see a turn timer, so all of its time is theirs.
            return Deadlines(max(help_at, limit - GRACE * self.patience), limit)
        return Deadlines(help_at, timeout_at)
