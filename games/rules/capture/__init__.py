"""Fraction Capture: roll a fraction, colour exactly that much, and take more than half of a square."""

from games.rules.capture import bots, events, flow, moves, state, turn, view
from games.rules.game import Game

CAPTURE = Game(
    slug="capture",
    sizes=state.SIZES,
    settings_type=state.Settings,
    state_type=state.State,
    seat_moves=(moves.Roll, moves.Build, moves.Colour, moves.CannotMove, moves.ShowMe),
    event_types=(
        events.TurnBegan,
        events.Rolled,
        events.Built,
        events.Missed,
        events.Coloured,
        events.Passed,
        events.SatOut,
        events.LastRoundCalled,
        events.Ended,
    ),
    start=state.start,
    decide=turn.decide,
    evolve=state.evolve,
    view=view.view,
    moves=flow.moves,
    waiting=flow.waiting,
    phase=flow.phase,
    pace=flow.pace,
    standing=flow.standing,
    bot=bots.bot,
    timeout=flow.timeout,
    forget=state.forget,
)
