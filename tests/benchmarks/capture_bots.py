"""How strong Capture's computer players are: python -m tests.benchmarks.capture_bots [games]

Each seed is played twice with the seats swapped. The dice have their own generator, so both games see the same rolls.
"""

import sys
from collections import Counter
from functools import partial
from random import Random

from games.rules.capture import CAPTURE
from games.rules.capture.bots import richest_play
from games.rules.capture.moves import CannotMove, Colour, Roll
from games.rules.capture.solver import best_play
from games.rules.capture.state import BoardSize, Settings
from games.rules.game import Begin, Role, Strength


def _move(play):
    return Colour(play.fraction, play.sections) if play else CannotMove()


def greedy(view, chance):
    """Captures the most squares that it can, and settles ties by chance."""

    def worth(square, seat):
        return (square.captor == seat) + chance.random() / 1000

    return _move(richest_play(view.board, view.seat, view.dice, worth))


def tidy_greedy(view, chance):
    """Captures the most, then blocks the most, then wastes the least: the review's best move."""
    return _move(best_play(view.board, view.seat, view.dice))


def computer(strength, view, chance):
    return CAPTURE.bot(view, strength, chance)


gentle, steady, sharp = (partial(computer, each) for each in Strength)


def play(players, board, seed):
    dice, whims = Random(seed), Random(-seed - 1)
    state = CAPTURE.start(Settings(board), len(players))
    state = CAPTURE.after(state, CAPTURE.decide(state, Role.CLOCK, Begin(), dice))
    while not state.ending:
        move = players[state.seat](CAPTURE.view(state, state.seat), whims) if state.dice else Roll()
        state = CAPTURE.after(state, CAPTURE.decide(state, state.seat, move, dice))
    return CAPTURE.standing(state).scores


def contest(player, rival, board, games):
    """The player's wins, ties and losses."""
    tally = Counter()
    for seed in range(games // 2):
        for ours, theirs in (play((player, rival), board, seed), play((rival, player), board, seed)[::-1]):
            tally[(ours > theirs) - (ours < theirs)] += 1
    return tally[1], tally[0], tally[-1]


if __name__ == "__main__":
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    pairs = {
        "sharp v greedy": (sharp, greedy),
        "sharp v tidy greedy": (sharp, tidy_greedy),
        "steady v greedy": (steady, greedy),
        "gentle v greedy": (gentle, greedy),
    }
    for board in BoardSize:
        for name, pair in pairs.items():
            won, tied, lost = contest(*pair, board, games)
            print(f"{board:8} {name:19} won {won:4}  tied {tied:4}  lost {lost:4}", flush=True)
