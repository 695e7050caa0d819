from dataclasses import replace

from games.rules.written import Written

SETUPS = [
    ({}, 2),
    ({"level": "easy", "pairs": 4, "boards": 1}, 1),
    ({"level": "hard", "face_down": True, "pairs": 8}, 2),
]


def scramble(state, seat, chance):
    for other in set(range(len(state.players))) - {seat}:
        state = state.with_player(other, read=(), read_first_time=chance.randint(0, 9), right_judgements=0)
    if seat != state.turn.seat:
        state = state.with_turn(
            unread=chance.choice([None, *state.turn.picked]),
            tries=chance.randint(0, 3),
            reading=Written(chance.randint(1, 9), 7),
            says_equal=chance.choice([None, True, False]),
        )
    if not state.settings.face_down:
        return state
    hidden = set(state.free) - set(state.seen)
    return replace(
        state, cards=tuple(chance.choice(state.cards) if at in hidden else card for at, card in enumerate(state.cards))
    )
