"""The deck builder's forecast and balancing, on decks made at random: python -m tests.benchmarks.frax_decks"""

import statistics
import time
from fractions import Fraction
from random import Random

from games.rules.decks import simulation
from games.rules.decks.balance import balance
from games.rules.decks.deck import SIZES, Deck
from games.rules.decks.forecast import forecast
from games.rules.decks.levels import LEVELS
from games.rules.refusal import Refusal

LONG_GAMES = 6000
HABITS = (simulation.any_card, simulation.fair_share)


def random_deck(players, chance):
    bottoms = chance.sample(range(2, 13), chance.randint(1, 4))
    faces = {f"{chance.randrange(1, bottom)}/{bottom}": 0 for bottom in bottoms for _ in range(4)}
    for face in chance.choices(sorted(faces), k=chance.randint(8 * players, 12 * players)):
        faces[face] += 1
    usual = players * sum(Fraction(face) * count for face, count in faces.items()) / sum(faces.values())
    goals = {f"{min(32, max(1, round(4 * usual) + chance.randint(-2, 3)))}/4": chance.randint(1, 3) for _ in range(4)}
    return Deck.dealt_evenly(players, faces, ["numeral", "dots"], goals)


def timed(work, *arguments):
    start = time.process_time()
    result = work(*arguments)
    return result, time.process_time() - start


def long_rates(deck, games=LONG_GAMES):
    return [simulation.scoring_rate(deck, habit, games, seed=12345) for habit in HABITS]


def main():
    chance = Random(1)
    decks = [random_deck(players, chance) for players in (*SIZES, *SIZES, 8, 8, 8, 8, 8, 8)]
    errors, seconds = [], []
    for deck in decks:
        expected, took = timed(forecast, deck)
        seconds += [took] * (deck.players == 8)
        errors += [abs(a - b) for a, b in zip((expected.any_card, expected.fair_share), long_rates(deck), strict=True)]
    print(f"forecast, 8 players: median {statistics.median(seconds) * 1000:.0f} ms, worst {max(seconds) * 1000:.0f} ms")
    print(f"against {LONG_GAMES} games, {len(decks)} decks: worst {max(errors) * 100:.1f} points")

    changes, seconds, inside = [], [], 0
    for deck in decks:
        for level in LEVELS.values():
            try:
                proposal, took = timed(balance, deck, level)
            except Refusal:
                continue
            changes.append(proposal.changes)
            seconds.append(took)
            inside += level.miss(*long_rates(proposal.deck, LONG_GAMES // 4)) == 0
    print(f"balancing: {len(changes)} of {len(decks) * len(LEVELS)} found, {inside} within both bands in a longer run")
    print(f"changes: median {statistics.median(changes):.0f}, most {max(changes)}")
    print(f"time: median {statistics.median(seconds):.1f} s, worst {max(seconds):.1f} s")


if __name__ == "__main__":
    main()
