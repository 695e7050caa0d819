"""What a seat may know. The board is open to all; a player's tries, misses and tips are theirs alone."""

from dataclasses import dataclass

from games.rules.capture.board import CUTS, WHOLE, Board, Colouring, captors, counts
from games.rules.capture.dice import Dice, fractions_of
from games.rules.capture.events import Ending, Mistake
from games.rules.capture.solver import Placements, fits, sixtieths
from games.rules.capture.state import State, Tip, Turn
from games.rules.capture.turn import MISSES_BEFORE_SHOWING
from games.rules.written import Written


@dataclass(frozen=True, slots=True)
class Miss:
    """`pieces` are what was coloured; after a false "I can't move", sizes that would make `fraction`."""

    mistake: Mistake
    fraction: Written
    pieces: tuple[Written, ...] = ()


@dataclass(frozen=True, slots=True)
class View:
    seat: int | None
    board: Board
    scores: tuple[int, ...]
    sits_out: tuple[bool, ...]
    turn: int
    to_move: int | None
    dice: Dice | None
    doubles: tuple[int, ...]
    last: Turn | None
    sat_out: tuple[int, ...]
    running_total: bool
    is_last_round: bool
    ending: Ending | None

    fraction: Written | None
    miss: Miss | None
    tries: int
    may_be_shown: bool
    tip: Tip | None

    @property
    def is_onlookers(self) -> bool:
        return self.seat is None

    @property
    def is_my_turn(self) -> bool:
        return self.seat is not None and self.seat == self.to_move

    @property
    def step(self) -> str:
        """What this seat is doing: "roll", "build", "colour", or "watch" when it isn't its turn."""
        if not self.is_my_turn:
            return "watch"
        return "roll" if self.dice is None else "build" if self.fraction is None else "colour"

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, score in enumerate(self.scores) if self.ending and score == max(self.scores))


def view(state: State, seat: int | None) -> View:
    is_mine = state.is_playing and seat == state.seat
    return View(
        seat=seat,
        board=state.board,
        scores=scores(state),
        sits_out=tuple([player.sits_out for player in state.players]),
        turn=state.turn,
        to_move=state.seat if state.is_playing else None,
        dice=state.dice,
        doubles=state.doubles,
        last=state.last,
        sat_out=state.sat_out,
        running_total=state.settings.running_total,
        is_last_round=state.is_last_round,
        ending=state.ending,
        fraction=state.fraction if is_mine else None,
        miss=_miss(state) if is_mine else None,
        tries=state.tries if is_mine else 0,
        may_be_shown=is_mine and state.misses >= MISSES_BEFORE_SHOWING,
        tip=None if seat is None else state.players[seat].tip,
    )


def scores(state: State) -> tuple[int, ...]:
    return tuple(map(captors(state.board).count, range(len(state.players))))


def pieces(board: Board, colouring: Colouring) -> tuple[Written, ...]:
    """A colouring as the terms of a sum, one for each square."""
    return tuple(Written(count, board[index].parts) for index, count in counts(colouring).items())


def _miss(state: State) -> Miss | None:
    if state.miss is None or state.dice is None:
        return None
    if state.miss.fraction:
        return Miss(state.miss.mistake, state.miss.fraction, pieces(state.board, state.miss.sections))
    fraction = state.fraction or next(each for each in fractions_of(state.dice) if fits(state.board, each))
    return Miss(state.miss.mistake, fraction, _plainest_pieces(state.board, state.seat, fraction))


def _plainest_pieces(board: Board, seat: int, fraction: Written) -> tuple[Written, ...]:
    """Free sections that make the fraction: of one size if they can be, and the fraction's own size first."""
    for parts in (fraction.bottom, *CUTS):
        needed, left_over = divmod(sixtieths(fraction), WHOLE // parts)
        if not left_over and needed <= sum(square.free for square in board if square.parts == parts):
            return (Written(needed, parts),)
    ways = Placements(board, seat, fraction)
    return pieces(board, ways.play(min(ways.results)).sections)
