"""Simulated children do a worksheet of eight sums, and are diagnosed as `diagnose` would.

python -m tests.benchmarks.eight_sums [--children N] [--seed N]
"""

import argparse
from math import gcd
from random import Random

from tests.benchmarks.scratch import set_up_django

SUMS = 8
# The denominators to draw from, and how many of the sums have like denominators.
WORKSHEETS = {
    "unlike, to sixths": (range(2, 7), 0),
    "unlike, to twelfths": (range(2, 13), 0),
    "2 like, to sixths": (range(2, 7), 2),
    "4 like, to sixths": (range(2, 7), 4),
}


def worksheet(name, chance):
    from games.rules.written import Written

    bottoms, like = WORKSHEETS[name]
    pairs = [[chance.choice(bottoms)] * 2 if number < like else chance.sample(bottoms, 2) for number in range(SUMS)]
    chance.shuffle(pairs)
    return [
        [Written(chance.choice([top for top in range(1, each) if gcd(top, each) == 1]), each) for each in pair]
        for pair in pairs
    ]


def named_among(child, sheet, how_many, seed):
    """What is named for each of so many such children. Each gets a worksheet of their own."""
    from analytics.diagnosis.observation import Shown
    from analytics.diagnosis.sums import observe_sum
    from analytics.simulation.arithmetic import add
    from tests.analytics.diagnosis.unsaved import named_in

    chance = Random(f"{seed} {sheet} {child}")
    return [
        named_in(observe_sum(tuple(map(Shown, each)), add(child, each, chance)) for each in worksheet(sheet, chance))
        for _ in range(how_many)
    ]


def without_a_rule():
    from analytics.simulation import Child

    return {
        "slips on 10%": Child(),
        "slips on 30%": Child(slips=0.3),
        "always slips": Child(slips=1),
        "guesses on half": Child(guesses=0.5),
        "always guesses": Child(guesses=1),
        "always writes 1/2": Child(always_writes="1/2"),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=1000, help="for each figure")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    set_up_django()
    from analytics.diagnosis.sums import RULES
    from analytics.simulation import Child

    def show(words, shares):
        print(f"{words:28}" + "".join(f"{share:22.1%}" for share in shares), flush=True)

    def share(found, test):
        return sum(map(test, found)) / given.children

    print(f"{'named with their rule':28}" + "".join(f"{sheet:>22}" for sheet in WORKSHEETS))
    misnamed = dict.fromkeys(WORKSHEETS, 0)
    rules = [*RULES, "adds-crosswise", "renames-by-adding"]
    for rule in rules:
        found = {sheet: named_among(Child(rule), sheet, given.children, given.seed) for sheet in WORKSHEETS}
        show(rule, [share(each, lambda named, rule=rule: rule in named) for each in found.values()])
        for sheet, each in found.items():
            misnamed[sheet] += share(each, lambda named, rule=rule: bool(named) and rule not in named) / len(rules)
    show("with another rule instead", misnamed.values())
    print("named with anything")
    for words, child in without_a_rule().items():
        show(words, [share(named_among(child, sheet, given.children, given.seed), bool) for sheet in WORKSHEETS])


if __name__ == "__main__":
    main()
