"""Divide the Dollar as the table runs it: bid, call, see the result."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Any

from games.rules.frax.moves import Call, Word
from games.rules.game import Actor, Begin, FinishSoon, Game, Pace, Role, Standing, Strength
from games.rules.refusal import Refusal, gettext_noop
from games.rules.warm_ups import steps
from games.rules.warm_ups.dollar.state import (
    CARDS,
    DOLLAR,
    EVENTS,
    BidMade,
    BidsShown,
    Called,
    RoundOpened,
    RoundSettled,
    Settings,
    Stage,
    State,
    evolve,
    forget,
    start,
)
from games.rules.warm_ups.dollar.view import View, view

FAIR_SHARE = DOLLAR // 2


@dataclass(frozen=True, slots=True)
class Bid:
    cents: int


def decide(state: State, actor: Actor, move: Any, chance: Random) -> list[Any]:
    if isinstance(actor, Role):
        if isinstance(move, Begin) and not state.round:
            return [RoundOpened(1)]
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
        case Stage.BID, Bid(cents):
            if state.settings.in_fractions and cents not in CARDS:
                raise Refusal("no-such-bid", gettext_noop("Bid one of the fraction cards."), field="cents")
            if not 1 <= cents <= DOLLAR:
                raise Refusal("no-such-bid", gettext_noop("Bid from 1 to 100 cents."), field="cents")
            return BidMade(seat, cents)
        case Stage.CALL, Call(call):
            return Called(seat, call, player.has_help)
        case Stage.CALL, steps.NotSure() if not player.has_help:
            return steps.NotSureSaid(seat)
        case Stage.CALL, steps.Pass():
            return steps.Passed(seat)
        case Stage.RESULT, steps.Next():
            return steps.Readied(seat)
    raise steps.not_now()


def _next_stage(state: State) -> Any:
    if state.stage is Stage.BID:
        return BidsShown()
    if state.stage is Stage.CALL:
        return RoundSettled(state.right_call is Word.SCORE)
    is_last = state.is_finishing or state.round == state.settings.rounds
    return steps.Ended() if is_last else RoundOpened(state.round + 1)


def moves(state: State, seat: int) -> list[Any]:
    if seat not in state.waiting:
        return []
    if state.stage is Stage.BID:
        return [Bid(cents) for cents in (CARDS if state.settings.in_fractions else range(5, DOLLAR + 1, 5))]
    if state.stage is Stage.CALL:
        return [*map(Call, Word), *([] if state.players[seat].has_help else [steps.NotSure()])]
    return [steps.Next()]


def phase(state: State, seat: int | None) -> str:
    table = f"{state.round}.{state.stage}"
    if seat is None:
        return table
    player = state.players[seat]
    return f"{table}.{'wait' if not player.is_asked else 'helped' if player.has_help else 'asked'}"


def standing(state: State) -> Standing:
    scores = tuple(Fraction(player.cents, DOLLAR) for player in state.players)
    return Standing(state.round, state.settings.rounds, scores, state.stage is Stage.OVER)


def bot(seen: View, strength: Strength, chance: Random) -> Any:
    """Gentle bids about half, and steady nearer it. Sharp asks for what its rival leaves, but is never bullied."""
    if seen.stage is not Stage.BID:
        return steps.Pass() if seen.stage is Stage.CALL else steps.Next()
    wish = chance.randrange(40 if strength is Strength.STEADY else 25, 61, 5)
    if strength is Strength.SHARP and seen.own:
        rival = max((bids[1 - seen.own.seat] for bids in seen.past[-2:]), default=FAIR_SHARE)
        wish = max(DOLLAR - rival, chance.choice((40, 45, FAIR_SHARE)))
    return Bid(max((cents for cents in CARDS if cents <= wish), default=min(CARDS)) if seen.in_fractions else wish)


def timeout(state: State, seat: int) -> Any:
    return {Stage.BID: Bid(FAIR_SHARE), Stage.CALL: steps.Pass()}.get(state.stage, steps.Next())


DIVIDE_THE_DOLLAR: Game[Settings, State, View] = Game(
    slug="divide-the-dollar",
    sizes=range(2, 3),
    settings_type=Settings,
    state_type=State,
    seat_moves=(Bid, Call, steps.NotSure, steps.Next),
    event_types=EVENTS,
    start=start,
    decide=decide,
    evolve=evolve,
    forget=forget,
    view=view,
    moves=moves,
    waiting=lambda state: state.waiting,
    phase=phase,
    pace=lambda state: Pace(thinking=10, is_rest=state.stage is Stage.RESULT),
    standing=standing,
    bot=bot,
    timeout=timeout,
)
