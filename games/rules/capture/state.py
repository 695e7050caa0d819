"""A table of Fraction Capture, and how each event changes it."""

from dataclasses import dataclass
from enum import StrEnum

from games.rules.capture import events
from games.rules.capture.board import Board, Colouring, coloured, new_board
from games.rules.capture.dice import Dice
from games.rules.capture.solver import fits
from games.rules.frozen import replace
from games.rules.written import Written

SIZES = range(2, 4)


class BoardSize(StrEnum):
    SHORT = "short"
    STANDARD = "standard"

    @property
    def empty(self) -> Board:
        return new_board(2 if self is BoardSize.SHORT else 4)


@dataclass(frozen=True, slots=True)
class Settings:
    board: BoardSize = BoardSize.SHORT
    minutes: int | None = None
    turn_seconds: int = 90  # only in a timed game
    miss_next_turn: bool = True  # having no move costs the next turn as well
    running_total: bool = False


@dataclass(frozen=True, slots=True)
class Turn:
    """A finished turn, as the whole table saw it. It has no fraction if there was no move."""

    number: int
    seat: int
    dice: Dice
    fraction: Written | None = None
    sections: Colouring = ()


@dataclass(frozen=True, slots=True)
class Tip:
    """For one player's eyes until they roll again: a move that they were shown, or theirs beside a tidier one."""

    board: Board  # before the move
    fraction: Written
    sections: Colouring
    tidier: Colouring = ()


@dataclass(frozen=True, slots=True)
class Player:
    sits_out: bool = False
    rolls_without_move: int = 0
    tip: Tip | None = None


@dataclass(frozen=True, slots=True)
class State:
    settings: Settings
    board: Board
    players: tuple[Player, ...]
    round: int = 0
    turn: int = 0  # 0 until the game begins
    seat: int = 0
    dice: Dice | None = None
    doubles: tuple[int, ...] = ()
    # Known to the player whose turn it is, and to nobody else.
    fraction: Written | None = None
    miss: events.Missed | None = None
    misses: int = 0
    tries: int = 0  # fractions built and misses, this turn

    last: Turn | None = None
    sat_out: tuple[int, ...] = ()  # since the last turn
    is_last_round: bool = False
    ending: events.Ending | None = None

    @property
    def is_playing(self) -> bool:
        return self.turn > 0 and self.ending is None


def start(settings: Settings, size: int) -> State:
    return State(settings, settings.board.empty, (Player(),) * size)


def evolve(state: State, event: object) -> State:
    match event:
        case events.TurnBegan(seat, round):
            return replace(state, seat=seat, round=round, turn=state.turn + 1)
        case events.Rolled(seat, dice, doubles):
            state = _with_player(state, seat, replace(state.players[seat], tip=None))
            return replace(state, dice=dice, doubles=doubles)
        case events.Built(fraction=fraction):
            return replace(state, fraction=fraction, miss=None, tries=state.tries + 1)
        case events.Missed():
            kept = _fraction_after(state, event)
            return replace(state, fraction=kept, miss=event, misses=state.misses + 1, tries=state.tries + 1)
        case events.Coloured(seat, fraction, sections):
            tip = Tip(state.board, fraction, sections, event.tidier) if event.tidier or event.shown else None
            state = replace(state, board=coloured(state.board, seat, sections))
            return _turn_over(_with_player(state, seat, Player(tip=tip)), fraction, sections)
        case events.Passed(seat):
            player = Player(state.settings.miss_next_turn, state.players[seat].rolls_without_move + 1)
            return _turn_over(_with_player(state, seat, player), None, ())
        case events.SatOut(seat):
            state = _with_player(state, seat, replace(state.players[seat], sits_out=False))
            return replace(state, sat_out=(*state.sat_out, seat))
        case events.LastRoundCalled():
            return replace(state, is_last_round=True)
        case events.Ended(ending):
            return replace(state, ending=ending)
    raise TypeError(f"{event!r} is not an event of Fraction Capture")


def forget(state: State, seat: int) -> State:
    """A turn under way starts again from its dice. The last move stays on the board, but is no longer anyone's."""
    state = _with_player(state, seat, replace(state.players[seat], tip=None))
    if state.last and state.last.seat == seat:
        state = replace(state, last=None)
    return replace(state, fraction=None, miss=None, misses=0, tries=0) if seat == state.seat else state


def _fraction_after(state: State, miss: events.Missed) -> Written | None:
    """A player goes on with their fraction, unless the miss shows that they need the other one."""
    if miss.mistake is events.Mistake.COULD_MOVE:
        return state.fraction if state.fraction and fits(state.board, state.fraction) else None
    return miss.fraction if miss.mistake is events.Mistake.WRONG_SUM else None


def _with_player(state: State, seat: int, player: Player) -> State:
    return replace(state, players=(*state.players[:seat], player, *state.players[seat + 1 :]))


def _turn_over(state: State, fraction: Written | None, sections: Colouring) -> State:
    assert state.dice is not None
    last = Turn(state.turn, state.seat, state.dice, fraction, sections)
    return replace(state, last=last, sat_out=(), dice=None, doubles=(), fraction=None, miss=None, misses=0, tries=0)
