from dataclasses import replace

from games.rules.warm_ups.war.state import Feats, Larger

SETUPS = [({}, 2), ({"level": "easy", "battles": 20}, 2), ({"level": "hard", "with_pictures": True}, 2)]


def scramble(state, seat, chance):
    for other in {0, 1} - {seat}:
        state = state.with_player(
            other,
            is_asked=chance.random() < 0.5,
            answer=chance.choice([None, *Larger]),
            has_help=chance.random() < 0.5,
            feats=Feats(right=chance.randint(0, 9)),
        )
    to_come = tuple(chance.choice(state.pairs) for _ in state.pairs[state.round :])
    return replace(state, pairs=state.pairs[: state.round] + to_come)
