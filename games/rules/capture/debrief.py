"""One player's game, looked back on: what they did well, their best move, and the moves that cost most."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from games.rules.capture.board import Board
from games.rules.capture.events import Coloured, Passed
from games.rules.capture.review import Review, review_move
from games.rules.capture.solver import Play
from games.rules.capture.state import State

COSTLY_MOVES_SHOWN = 2


@dataclass(frozen=True, slots=True)
class Moment:
    round: int
    seat: int
    board: Board  # before the move
    play: Play
    review: Review

    @classmethod
    def of(cls, before: State, event: Coloured) -> "Moment":
        play = Play(event.fraction, event.sections)
        return cls(before.round, event.seat, before.board, play, review_move(before.board, event.seat, play))

    @property
    def cost(self) -> tuple[int, Fraction]:
        return self.review.missed_captures, self.review.avoidable_waste

    @property
    def better(self) -> Play | None:
        if self.review.missed_captures:
            return self.review.best
        return self.review.tidier if self.review.avoidable_waste else None

    @property
    def uses_other_sizes(self) -> bool:
        return any(self.board[square].parts != self.play.fraction.bottom for square, _ in self.play.sections)


@dataclass(frozen=True, slots=True)
class Debrief:
    best: Moment | None
    costliest: tuple[Moment, ...]
    # Counts of things to be proud of.
    moves: int
    unbeatable: int  # best moves of their rolls
    in_other_sizes: int
    put_right: int  # turns finished unaided after a miss
    blocks: int
    true_passes: int


def debrief(history: Iterable[tuple[State, object]]) -> Debrief:
    """From the events that the player's own moves caused, each with the state before it."""
    turns = [(before, event) for before, event in history if isinstance(event, Coloured | Passed) and not event.shown]
    moments = [Moment.of(before, event) for before, event in turns if isinstance(event, Coloured)]
    best = max((each for each in moments if each.review.outcome.captures or not each.better), key=_pride, default=None)
    costly = [moment for moment in moments if moment.better and moment is not best]
    return Debrief(
        best=best,
        costliest=tuple(sorted(costly, key=lambda moment: moment.cost, reverse=True)[:COSTLY_MOVES_SHOWN]),
        moves=len(moments),
        unbeatable=sum(moment.review.is_best for moment in moments),
        in_other_sizes=sum(moment.uses_other_sizes for moment in moments),
        put_right=sum(event.attempt > 1 for _, event in turns),
        blocks=sum(moment.review.outcome.blocks for moment in moments),
        true_passes=len(turns) - len(moments),
    )


def _pride(moment: Moment) -> tuple[int, int, bool, int]:
    """The move that took most squares, and of those the one that left fewest behind."""
    outcome = moment.review.outcome
    return outcome.captures, -moment.review.missed_captures, not moment.better, outcome.blocks
