"""The target for a table's shared total: careful play reaches it, and always playing the largest card doesn't."""

from bisect import bisect_left
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import ceil

from games.rules.decks import simulation
from games.rules.decks.deck import Deck

GAMES = 200
STEPS_IN_A_WHOLE = 4
# Of the lines that part the habits nearly as well as the best one, the highest is the most fun to reach.
NEARLY = 0.03


def target(deck: Deck, rounds: int) -> Fraction:
    """For a game of this many rounds, in quarters."""
    return _targets(deck, ceil(rounds / simulation.ROUNDS) * simulation.ROUNDS)[rounds - 1]


def shared_totals(deck: Deck, habit: simulation.Habit, games: int, seed: int, rounds: int) -> list[list[int]]:
    """After each round, every game's shared total in whole quarters, sorted."""
    whole = simulation.units_in_a_whole(deck)
    running = [
        [won * STEPS_IN_A_WHOLE // whole for won in accumulate(total if total <= goal else 0 for total, goal in game)]
        for game in simulation.play(deck, habit, games, seed, rounds)
    ]
    return [sorted(after_round) for after_round in zip(*running, strict=True)]


def dividing_line(careful: list[int], greedy: list[int]) -> tuple[int, float]:
    """The line that best parts the two habits, and the share of careful games above it less that of greedy ones.

    At least half the careful games reach it, even with a deck on which greed pays.
    """
    lines = range(1, max(1, careful[len(careful) // 2]) + 1)
    gaps = {line: bisect_left(greedy, line) - bisect_left(careful, line) for line in lines}
    good_enough = max(gaps.values()) - NEARLY * len(careful)
    line = max(line for line in lines if gaps[line] >= good_enough)
    return line, gaps[line] / len(careful)


@lru_cache(maxsize=256)
def _targets(deck: Deck, rounds: int) -> tuple[Fraction, ...]:
    careful = shared_totals(deck, simulation.fair_share, GAMES, 0, rounds)
    greedy = shared_totals(deck, simulation.largest_card, GAMES, 0, rounds)
    lines = (dividing_line(*totals)[0] for totals in zip(careful, greedy, strict=True))
    return tuple(Fraction(line, STEPS_IN_A_WHOLE) for line in accumulate(lines, max))
