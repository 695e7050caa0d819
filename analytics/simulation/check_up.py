"""A simulated child at a check-up."""

from random import Random

from analytics.simulation.child import Child
from analytics.simulation.questions import reply
from games.rules.check_up.state import State


def next_move(child: Child, state: State, _seat: int, chance: Random) -> object:
    assert state.question is not None
    return reply(child, state.question, chance)
