from dataclasses import replace

from games.rules.capture.dice import fractions_of
from games.rules.capture.events import Missed, Mistake
from games.rules.capture.state import Tip
from games.rules.written import Written

SETUPS = [
    ({}, 2),
    ({"miss_next_turn": False, "running_total": True}, 3),
    ({"board": "standard", "minutes": 10}, 2),
    ({"board": "standard"}, 3),
]


def scramble(state, seat, chance):
    """Other players' tips, and the tries of whoever is moving."""
    tips = [None, Tip(state.board, Written(1, 2), ((0, 0),))]
    players = tuple(
        player if index == seat else replace(player, tip=chance.choice(tips))
        for index, player in enumerate(state.players)
    )
    if seat == state.seat or state.dice is None:
        return replace(state, players=players)
    fraction, misses = chance.choice(fractions_of(state.dice)), chance.randint(1, 4)
    miss = Missed(state.seat, Mistake.WRONG_SUM, misses, fraction, ((0, 0),))
    return replace(state, players=players, fraction=fraction, miss=miss, misses=misses, tries=misses + 1)
