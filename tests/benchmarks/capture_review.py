"""CPU time of reviewing one move on the standard board, both fractions: python -m tests.benchmarks.capture_review"""

import statistics
import time
from random import Random

from games.rules.capture import CAPTURE
from games.rules.capture.board import effects
from games.rules.capture.events import Coloured
from games.rules.capture.review import review_move
from games.rules.capture.solver import Play
from games.rules.capture.state import BoardSize, Settings
from games.rules.game import Begin, Role

GAMES = 100


def positions():
    """Every colouring of games played at random. These leave more squares open than good play, so they cost more."""
    for seed in range(GAMES):
        chance = Random(seed)
        state = CAPTURE.start(Settings(BoardSize.STANDARD), 2 + seed % 2)
        state = CAPTURE.after(state, CAPTURE.decide(state, Role.CLOCK, Begin(), chance))
        while not state.ending:
            events = CAPTURE.decide(state, state.seat, chance.choice(CAPTURE.moves(state, state.seat)), chance)
            if isinstance(events[0], Coloured):
                yield state.board, state.seat, Play(events[0].fraction, events[0].sections)
            state = CAPTURE.after(state, events)


def milliseconds(position):
    effects.cache_clear()
    began = time.process_time()
    review_move(*position)
    return 1000 * (time.process_time() - began)


if __name__ == "__main__":
    times = [milliseconds(position) for position in positions()]
    cuts = statistics.quantiles(times, n=100)
    print(f"{len(times)} moves: median {cuts[49]:.1f} ms, 95th percentile {cuts[94]:.1f} ms, most {max(times):.1f} ms")
