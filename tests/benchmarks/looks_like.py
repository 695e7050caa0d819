"""How often "looks like", or a name, falls on simulated children who have no faulty rule. Also two look-alike rules.

python -m tests.benchmarks.looks_like [--children N] [--seed N]
"""

import argparse
from functools import partial
from random import Random

from tests.benchmarks import eight_sums
from tests.benchmarks.scratch import set_up_django

# The problems of Siegler and Pyke (2013).
SHORT_SHEET = ("3/5+1/5", "4/5+3/5", "3/5+1/4", "2/3+3/5", "3/5-1/5", "4/5-3/5", "3/5-1/4", "2/3-3/5")


def on_paper(problems, child, seed):
    from analytics.diagnosis.questions import observe_answer
    from analytics.simulation.questions import answer
    from tests.analytics.diagnosis.answers import asked

    chance = Random(seed)
    return [[observe_answer(each, answer(child, each, chance)) for each in map(asked, problems(chance))]]


def eight(chance):
    return ["+".join(map(str, each)) for each in eight_sums.worksheet("2 like, to sixths", chance)]


def verdicts(setting, child, how_many, seed):
    from tests.analytics.diagnosis.unsaved import record_of

    found = []
    while len(found) < how_many:
        found += [record_of(seen).verdict() for seen in setting(child, seed=f"{seed} {len(found)}")]
    return found


def ids(findings):
    return {pattern for finding in findings for pattern in finding.patterns}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=400, help="for each figure")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    set_up_django()
    from analytics.simulation import Child
    from tests.analytics.diagnosis.unsaved import answers_at_a_table

    war = partial(answers_at_a_table, "war", size=2, games=1)
    settings = {
        "4 sums, 4 differences": partial(on_paper, lambda chance: chance.sample(SHORT_SHEET, len(SHORT_SHEET))),
        "8 sums": partial(on_paper, eight),
        "a game of War": war,
        "a game of FRAX": partial(answers_at_a_table, "frax", size=4, games=1, deck="hard"),
    }
    careless = {"slips on 10%": Child(), "slips on 30%": Child(slips=0.3), "always guesses": Child(guesses=1)}
    print(f"{'looks like (named)':20}" + "".join(f"{each:>24}" for each in settings))
    for words, child in careless.items():
        cells = []
        for setting in settings.values():
            found = verdicts(setting, child, given.children, given.seed)
            named, suspected = (sum(map(bool, each)) / len(found) for each in zip(*found, strict=True))
            cells.append(f"{suspected:.1%} ({named:.1%})")
        print(f"{words:20}" + "".join(f"{each:>24}" for each in cells), flush=True)

    print("\nHolders who use the rule on 75% of chances, at War")
    pair = ("smaller-denominator-wins", "gap-thinking")
    for held, other in (pair, pair[::-1]):
        for games in (1, 3):
            found = verdicts(partial(war, games=games), Child(held, uses=0.75), given.children, given.seed)
            named = [ids(each.named) for each in found]
            rightly = sum(held in each for each in named) / len(found)
            instead = sum(other in each and held not in each for each in named) / len(found)
            print(f"{held:26} {games} games: named {rightly:.1%}, named {other} instead {instead:.1%}", flush=True)


if __name__ == "__main__":
    main()
