"""A simulated child at a check-up."""

from random import Random

from analytics.simulation.child import Child
from analytics.simulation.questions import reply
from games.rules.check_up.state import State
from games.rules.warm_ups.steps import Next


def next_move(child: Child, state: State, _seat: int, chance: Random) -> object:
    return reply(child, state.question, chance) if state.question else Next()
