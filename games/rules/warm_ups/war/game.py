"""FRAX War as the table runs it: turn over, compare, see the result."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Any

from games.rules.game import Actor, Begin, FinishSoon, Game, Pace, Role, Standing
from games.rules.warm_ups import steps
from games.rules.warm_ups.war import battles
from games.rules.warm_ups.war.state import (
    EVENTS,
    BattleSettled,
    CardsTurned,
    Compared,
    Dealt,
    Larger,
    Settings,
    Stage,
    State,
    evolve,
    forget,
    start,
)
from games.rules.warm_ups.war.view import View, view


@dataclass(frozen=True, slots=True)
class Compare:
    larger: Larger


def decide(state: State, actor: Actor, move: Any, chance: Random) -> list[Any]:
    if isinstance(actor, Role):
        settings = state.settings
        if isinstance(move, Begin) and not state.round:
            pairs = battles.deal(settings.level, settings.with_pictures, settings.battles, chance)
            return [Dealt(pairs), CardsTurned(1)]
        if isinstance(move, steps.Welcome):
            return move.events
        if isinstance(move, FinishSoon):
            return [] if state.is_finishing or state.stage is Stage.OVER else [steps.FinishAsked()]
        raise steps.not_now()
    if actor not in state.waiting:
        raise steps.not_now()
    event = _answer(state, actor, move)
    return [event] if evolve(state, event).waiting else [event, _next_stage(state)]


def _answer(state: State, seat: int, move: Any) -> Any:
    player = state.players[seat]
    match state.stage, move:
        case Stage.COMPARE, Compare(larger):
            return Compared(seat, larger, player.has_help)
        case Stage.COMPARE, steps.NotSure() if not player.has_help:
            return steps.NotSureSaid(seat)
        case Stage.COMPARE, steps.Pass():
            return steps.Passed(seat)
        case Stage.RESULT, steps.Next():
            return steps.Readied(seat)
    raise steps.not_now()


def _next_stage(state: State) -> Any:
    if state.stage is Stage.COMPARE:
        return BattleSettled(state.taker)
    is_last = state.is_finishing or state.round == state.settings.battles
    return steps.Ended() if is_last else CardsTurned(state.round + 1)


def moves(state: State, seat: int) -> list[Any]:
    if seat not in state.waiting:
        return []
    if state.stage is Stage.COMPARE:
        return [*map(Compare, Larger), *([] if state.players[seat].has_help else [steps.NotSure()])]
    return [steps.Next()]


def phase(state: State, seat: int | None) -> str:
    table = f"{state.round}.{state.stage}"
    if seat is None:
        return table
    player = state.players[seat]
    return f"{table}.{'wait' if not player.is_asked else 'helped' if player.has_help else 'asked'}"


def standing(state: State) -> Standing:
    scores = tuple(Fraction(player.won) for player in state.players)
    return Standing(state.round, state.settings.battles, scores, state.stage is Stage.OVER)


def _without_answering(stage: Stage) -> steps.Pass | steps.Next:
    return steps.Pass() if stage is Stage.COMPARE else steps.Next()


WAR: Game[Settings, State, View] = Game(
    slug="war",
    sizes=range(2, 3),
    settings_type=Settings,
    state_type=State,
    seat_moves=(Compare, steps.NotSure, steps.Next),
    event_types=EVENTS,
    start=start,
    decide=decide,
    evolve=evolve,
    forget=forget,
    view=view,
    moves=moves,
    waiting=lambda state: state.waiting,
    phase=phase,
    pace=lambda state: Pace(thinking=8, is_rest=state.stage is Stage.RESULT),
    standing=standing,
    bot=lambda seen, _strength, _chance: _without_answering(seen.stage),
    timeout=lambda state, _seat: _without_answering(state.stage),
)
