"""Who wins FRAX under the Classroom rules, and how well its questions fit. Seeded, through the real rules.

python -m tests.benchmarks.classroom [--games N] [--only wins|others|throwing|fit|naming|decks]
"""

import argparse
import os
from functools import partial
from random import Random
from statistics import mean, median

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
django.setup()

from analytics.simulation import Child  # noqa: E402
from games.rules.decks.deck import SIZES  # noqa: E402
from games.rules.decks.levels import LEVELS  # noqa: E402
from games.rules.game import Strength  # noqa: E402
from tests.benchmarks.classroom import measures  # noqa: E402
from tests.benchmarks.classroom.children import Pupil, bold, largest, smallest, thoughtful  # noqa: E402
from tests.benchmarks.classroom.table import PRESETS, Seat, play  # noqa: E402

PLANTED = (
    *("add-across", "numerators-not-converted", "keep-larger-denominator", "convert-then-add-across"),
    *("multiply", "numerators-only", "part-to-part", "counts-the-missing-part"),
    *("equal-fails", "improper-is-small", "bigger-numbers-win", "gap-thinking"),
)


def row(name, measure, games, form="{:.2f}"):
    found = [measure(level, size, games, Random(f"{name} {level} {size}")) for level, size in PRESETS]
    cells = " ".join(f"{form.format(each):>8}" for each in found)
    print(f"{name:48}{cells}  median {form.format(median(found))}, mean {form.format(mean(found))}", flush=True)


def heading(title):
    print(f"\n{title:48}" + " ".join(f"{f'{level}-{size}':>8}" for level, size in PRESETS))


def wins(games):
    heading("multiple of an even share")
    row("the weakest at a mixed table", measures.weakest, games)
    row("thoughtful among largest", measures.one_among, games)
    heading("share of games won")
    row("always wrong, largest card (or tied)", measures.always_wrong, games, "{:.0%}")
    row("90% right, against gentle", measures.mostly_right, games, "{:.0%}")


def others(games):
    games //= 5
    heading("share of games won")
    row("always wrong, in turns (or tied)", partial(measures.always_wrong, play="turn-based"), games, "{:.0%}")
    row("90% right, in turns", partial(measures.mostly_right, play="turn-based"), games, "{:.0%}")
    for strength in (Strength.STEADY, Strength.SHARP):
        always_wrong = partial(measures.always_wrong, against=strength)
        row(f"always wrong, against {strength} (or tied)", always_wrong, games, "{:.0%}")
        row(f"90% right, against {strength}", partial(measures.mostly_right, against=strength), games, "{:.0%}")
    heading("multiple of an even share")
    row("the weakest at a mixed table, in turns", partial(measures.weakest, play="turn-based"), 5 * games)
    in_turns = partial(measures.one_among, play="turn-based")
    row("thoughtful among largest, in turns", in_turns, games)
    row("the same, keeping to a share of the goal", partial(in_turns, makes_room=False), games)
    for one, among in ((largest, bold), (largest, thoughtful), (smallest, thoughtful)):
        row(f"{one.__name__} among {among.__name__}", partial(measures.one_among, one=one, among=among), games)


def throwing(games):
    heading("missing on purpose: multiple of an even share")
    for name, way in measures.WAYS_TO_THROW.items():
        row(name, partial(measures.throwing, **way), games // 5)
    row("every second game", measures.throwing_whole_games, games // 5)


def fit(games):
    heading("right in games 3 and 4 / offered a harder deck")
    pupils = [Pupil(each) for each in (1.2, 2, 3, 4, 5, 6)] + [Pupil(each, is_sudden=True) for each in (2, 3, 4)]
    for pupil in pupils:
        found = [measures.settling(*each, pupil, games // 16, Random(f"{pupil.ability} {each}")) for each in PRESETS]
        name = f"ability {pupil.ability}{', sudden' * pupil.is_sudden}"
        print(f"{name:48}" + " ".join(f"{right:4.0%}/{100 * ready:<3.0f}" for right, ready in found), flush=True)
    heading("a child who adds only like denominators")
    found = [measures.climbing(*each, games // 16, Random(str(each))) for each in PRESETS]
    print(f"{'rounds between harder questions':48}" + " ".join(f"{median(gaps):8.1f}" for gaps, _ in found))
    print(f"{'harder sums in game 2 after learning':48}" + " ".join(f"{mean(each):8.0%}" for _, each in found))
    heading("taps in a round")
    row("median", partial(usual_taps, summary=median), games, "{:.0f}")
    row("8 or fewer", partial(usual_taps, summary=lambda taps: mean(each <= 8 for each in taps)), games, "{:.0%}")


def usual_taps(level, size, games, chance, summary):
    seats = [Seat(Pupil(ability)) for ability in measures.MIXED[:size]]
    for _ in range(games // 25):
        play(level, seats, chance)
    return summary([measures.taps(step) for seat in seats for game in seat.games for step, _ in game])


def naming(games):
    children = {pattern: Child(pattern) for pattern in PLANTED}
    children |= {"slips on 10%": Child(), "slips on 25%": Child(slips=0.25), "only guesses": Child(guesses=1)}
    print(
        f"\nof {games // 16 * 4} after three games on hard-4: named / as one of two / number named with something else"
    )
    print(f"{'':28}{'separate':>20}{'classroom':>20}")
    for name, child in children.items():
        cells = []
        for rules in ("separate", "classroom"):
            found = measures.named_after("hard", 4, child, games // 4, Random(f"naming {name}"), rules=rules)
            rightly = mean(any(name in finding for finding in each) for each in found)
            jointly = mean(any({name} < finding for finding in each) for each in found)
            wrongly = sum(any(name not in finding for finding in each) for each in found)
            cells.append(f"{rightly:8.1%} /{jointly:4.0%} /{wrongly:4}")
        print(f"{name:28}" + "".join(cells), flush=True)


def decks(games):
    print("\nrounds that score, with any card and with a fair share")
    for level in LEVELS.values():
        for size in SIZES:
            chance = Random(f"{level.slug} {size}")
            habits = (lambda values, share, chance=chance: chance.choice(values), thoughtful)
            rates = [measures.scoring_rate(level.slug, size, each, games // 4, chance) for each in habits]
            outside = "  outside its band" * bool(level.miss(*rates))
            print(f"{level.slug}-{size}: {rates[0]:.0%} {rates[1]:.0%}{outside}", flush=True)


def main():
    parts = {each.__name__: each for each in (wins, others, throwing, fit, naming, decks)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each figure of wins; the rest are in proportion")
    parser.add_argument("--only", choices=list(parts))
    arguments = parser.parse_args()
    for name, measure in parts.items():
        if arguments.only in (None, name):
            measure(arguments.games)


if __name__ == "__main__":
    main()
