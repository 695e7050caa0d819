"""Whom a table is waiting for, for how long, and what they might do."""

from games.rules.amounts import fraction
from games.rules.capture.board import first_free
from games.rules.capture.dice import both_ways, fractions_of
from games.rules.capture.moves import Build, CannotMove, Colour, Roll, ShowMe, TimeOut
from games.rules.capture.solver import placements
from games.rules.capture.state import State
from games.rules.capture.turn import MISSES_BEFORE_SHOWING
from games.rules.capture.view import scores
from games.rules.game import Pace, Standing

SECONDS_TO_ROLL = 20
# A computer player waits for the last move to be drawn before it rolls, and for its dice to land before it colours.
SECONDS_TO_FOLLOW = 0.9


def waiting(state: State) -> tuple[int, ...]:
    return (state.seat,) if state.is_playing else ()


def phase(state: State, seat: int | None) -> str:
    """The table's phase outlasts a player's tries, so that nobody sees them and they don't restart the turn timer."""
    if state.ending:
        return "over"
    if seat is not None and seat != state.seat:
        return f"{state.turn}.watch"
    if state.dice is None:
        return f"{state.turn}.roll"
    return f"{state.turn}.move" if seat is None else f"{state.turn}.move.{state.tries}"


def pace(state: State) -> Pace:
    is_timed = state.settings.minutes is not None
    if state.dice is None:
        return Pace(computer=SECONDS_TO_FOLLOW, thinking=10, limit=SECONDS_TO_ROLL if is_timed else None)
    limit = state.settings.turn_seconds if is_timed else None
    return Pace(computer=SECONDS_TO_FOLLOW, thinking=90, limit=limit, continues_turn=True)


def standing(state: State) -> Standing:
    return Standing(
        round=state.round,
        rounds=state.round if state.is_last_round else None,
        scores=tuple(map(fraction, scores(state))),
        is_over=state.ending is not None,
        minutes=state.settings.minutes,
    )


def timeout(state: State, seat: int) -> TimeOut:
    return TimeOut()


def moves(state: State, seat: int) -> list[object]:
    """A spread: a colouring for each result that the roll can have, and each kind of miss."""
    if seat not in waiting(state):
        return []
    if state.dice is None:
        return [Roll()]
    plays = [way.play(result) for way in placements(state.board, seat, state.dice) for result in way.results]
    spread: list[object] = [Colour(play.fraction, play.sections) for play in plays]
    spread += [*map(Build, both_ways(state.dice)), CannotMove()]
    if one_section := first_free(state.board, dict.fromkeys(range(len(state.board)), 1))[:1]:
        spread.append(Colour(fractions_of(state.dice)[-1], one_section))
    if state.misses >= MISSES_BEFORE_SHOWING:
        spread.append(ShowMe())
    return spread
