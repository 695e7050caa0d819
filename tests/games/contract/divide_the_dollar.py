from games.rules.frax.moves import Word
from games.rules.warm_ups.dollar.game import Bid
from games.rules.warm_ups.dollar.state import Stage

STAYS_WITH_SEAT = (Bid,)
SETUPS = [({}, 2), ({"in_fractions": True, "rounds": 12}, 2)]


def scramble(state, seat, chance):
    for other in {0, 1} - {seat}:
        state = state.with_player(
            other,
            is_asked=chance.random() < 0.5,
            call=chance.choice([None, *Word]),
            has_help=chance.random() < 0.5,
            right_calls=chance.randint(0, 9),
        )
        if state.stage is Stage.BID:
            state = state.with_player(other, bid=chance.choice([None, chance.randint(1, 100)]))
    return state
