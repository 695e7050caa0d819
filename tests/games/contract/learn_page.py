from tests.games.contract import check_up

SETUPS = [({}, 1), ({"page": "number-line"}, 1), ({"page": "subtracting"}, 1)]


def scramble(state, seat, chance):
    return check_up.scramble(state, seat, chance)
