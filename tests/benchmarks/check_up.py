"""Simulated children sit the real check-up, and the real diagnosis judges their answers.

python -m tests.benchmarks.check_up [--children N] [--only time|grade-3|grade-4|grade-5|unlike|careless|levels|short]
"""

import argparse
import time
from collections import Counter
from functools import partial
from itertools import product
from random import Random
from statistics import median, quantiles

from tests.benchmarks.scratch import set_up_django

SEED = "measured"
GRADES = (3, 4, 5)
USES, SLIPS = 0.75, 0.1
TIRES_AFTER, TIRED_SLIPS = 15, 0.4
FIRST_CLASS = 30


def main():
    # Timing is first, so that it meets the pools before they are made.
    parts = {"time": timing, **{f"grade-{grade}": partial(patterns, grade) for grade in GRADES}}
    parts |= {"unlike": unlike, "careless": careless, "levels": levels, "short": short}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=100, help="for each figure")
    parser.add_argument("--only", choices=parts, nargs="+")
    arguments = parser.parse_args()
    set_up_django()
    for name in arguments.only or parts:
        print(f"\n{name}, --children {arguments.children}", flush=True)
        parts[name](arguments.children)


def sittings(how_many, name, child, how=None, **settings):
    from tests.analytics.sittings import sit

    return [(how or sit)(child, f"{SEED} {name} {settings} {n}", **settings) for n in range(how_many)]


def share(some, is_counted):
    return f"{sum(map(bool, map(is_counted, some))) / len(some):6.1%}"


def holder(*held, uses=USES, slips=SLIPS):
    from analytics.simulation import Child

    return Child(" ".join(held), uses=uses, slips=slips)


def tiring(*held):
    return lambda _question, number: holder(*held, slips=TIRED_SLIPS if number > TIRES_AFTER else SLIPS)


def grades_asking_about(pattern):
    from games.rules.check_up.blueprint import BLUEPRINTS

    return [grade for grade in GRADES if any(pool.showing(pattern) for pool in BLUEPRINTS[grade].steps)]


def each_pattern():
    """With the first grade that asks about it."""
    from games.rules.check_up.blueprint import CHECKABLE

    return [(pattern, grades_asking_about(pattern)[0]) for pattern in CHECKABLE]


def patterns(grade, how_many):
    from games.rules.check_up.blueprint import CHECKABLE
    from tests.analytics.sittings import sit_at_random

    print(f"{'':26} named, named or looks like, named at random")
    for pattern in (each for each in CHECKABLE if grade in grades_asking_about(each)):
        chosen = sittings(how_many, pattern, holder(pattern), grade=grade)
        at_random = sittings(how_many // 2, pattern, holder(pattern), sit_at_random, grade=grade)
        tiers = (
            [each.named for each in chosen],
            [each.named | each.suspected for each in chosen],
            [each.named for each in at_random],
        )
        print(f"{pattern:26}", *(share(some, lambda found, p=pattern: p in found) for some in tiers), flush=True)
        if pattern == "smaller-denominator-wins":
            print(
                f"{'  named gap-thinking':26}", *(share(some, lambda found: "gap-thinking" in found) for some in tiers)
            )


def unlike(how_many):
    """Children who differ from what the choosing assumes, each in the first grade that asks about their pattern."""
    from games.rules.check_up.blueprint import CHECKABLE
    from tests.analytics.sittings import sit_at_random

    def with_a_second_rule(pattern, grade, seed):
        others = [each for each in CHECKABLE if each != pattern and grade in grades_asking_about(each)]
        return holder(pattern, Random(seed).choice(others))

    children = {
        "two rules at once": with_a_second_rule,
        "a rule half the time": lambda pattern, _grade, _seed: holder(pattern, uses=0.5),
        "tiring": lambda pattern, _grade, _seed: tiring(pattern),
    }
    each_of = how_many // 10
    print(f"{each_of} for each pattern; named: chosen, at random; the lowest three when chosen")
    for name, make in children.items():
        named = {"chosen": Counter(), "random": Counter()}
        for (pattern, grade), seed in product(each_pattern(), range(each_of)):
            for how, counts in named.items():
                child, sit = make(pattern, grade, seed), sit_at_random if how == "random" else None
                counts[pattern] += pattern in sittings(1, f"{name} {pattern} {seed}", child, sit, grade=grade)[0].named
        shares = (f"{counts.total() / each_of / len(CHECKABLE):6.1%}" for counts in named.values())
        lowest = [f"{pattern} {count / each_of:.0%}" for pattern, count in named["chosen"].most_common()[-3:]]
        print(f"{name:22}", *shares, lowest, flush=True)


def careless(how_many):
    from analytics.simulation import Child
    from tests.analytics.sittings import sit_at_random

    children = {
        "slips on 10%": Child(),
        "slips on 25%": Child(slips=0.25),
        "tires": tiring(),
        "always guesses": Child(guesses=1),
    }
    print(f"{how_many} for each: named, looks like, median questions; named at random")
    for name, child in children.items():
        for grade in GRADES:
            some = sittings(how_many, name, child, grade=grade)
            figures = [share(some, lambda each: each.named), share(some, lambda each: each.suspected)]
            figures.append(f"{median(len(each.seen) for each in some):6.0f}")
            figures.append(share(sittings(how_many, name, child, sit_at_random, grade=grade), lambda each: each.named))
            print(f"{name:16} grade {grade}  " + "  ".join(figures), flush=True)


def levels(how_many):
    from analytics.simulation import Child
    from games.rules.check_up.blueprint import BLUEPRINTS

    children = {
        "always right": Child(slips=0),
        "slips on 10%": Child(),
        "slips on 25%": Child(slips=0.25),
        "guesses on half": Child(guesses=0.5),
        "always guesses": Child(guesses=1),
    }
    print(f"{'':16} secure, getting there, needs help, not reached, no level; at a second sitting: alike, two apart")
    for name, child in children.items():
        first, second = (
            [
                "not-reached" if skill.id in each.not_reached else each.level(skill.id)
                for grade in GRADES
                for each in sittings(how_many // 2, f"{name} {sitting}", child, grade=grade)
                for skill in BLUEPRINTS[grade].skills
            ]
            for sitting in (1, 2)
        )
        results = ("secure", "getting-there", "needs-help", "not-reached", "not-enough-evidence")
        alike = share(list(zip(first, second, strict=True)), lambda pair: pair[0] == pair[1])
        far = share(list(zip(first, second, strict=True)), lambda pair: set(pair) == {"secure", "needs-help"})
        print(f"{name:16}", *(share(first + second, result.__eq__) for result in results), alike, far, flush=True)
    some = sittings(how_many, "halves", Child(slips=0, adds_only=(2, 4)), grade=5)
    secure = sum(each.level("add-unlike") == "secure" for each in some)
    print(f"adds only halves and quarters: {secure} of {len(some)} secure in adding unlike denominators")


def short(how_many):
    """Each child comes with a suspicion, true or not. The first figure is from the check's own answers alone."""
    from analytics.simulation import Child
    from tests.analytics.sittings import readiness_after, sit, suspicion

    print(f"{'':26}alone; holders confirmed, cleared; slipping cleared, confirmed; median questions of each")
    for pattern, _grade in each_pattern():
        before = suspicion(pattern)
        holders, slipping = (
            sittings(how_many // 2, "short", child, partial(sit, readiness=readiness_after(before)), pattern=pattern)
            for child in (holder(pattern), Child())
        )
        held, slipped = ([each.verdict(before) for each in some] for some in (holders, slipping))
        figures = [share(holders, lambda each: each.verdict() == "confirmed")]
        figures += [share(held, "confirmed".__eq__), share(held, "cleared".__eq__)]
        figures += [share(slipped, "cleared".__eq__), share(slipped, "confirmed".__eq__)]
        lengths = (median(len(each.seen) for each in some) for some in (holders, slipping))
        print(f"{pattern:26}", *figures, *lengths, flush=True)


def timing(how_many):
    """CPU time of deciding one move, which marks the answers so far and chooses the next question."""
    from games.rules.check_up.game import CHECK_UP
    from tests.analytics.sittings import sit

    took = []

    def decide(*arguments):
        began = time.process_time()
        events = CHECK_UP.decide(*arguments)
        took.append(1000 * (time.process_time() - began))
        return events

    for n in range(FIRST_CLASS + how_many):
        sit(
            holder(Random(n).choice(("add-across", "gap-thinking", "misses-equivalents", ""))),
            n,
            decide=decide,
            grade=5 - n % 3,
        )
        if n + 1 in (FIRST_CLASS, FIRST_CLASS + how_many):
            cuts, which = quantiles(took, n=100), "a new process's first class" if n < FIRST_CLASS else "later"
            print(
                f"{which}, {len(took)} moves: median {cuts[49]:.1f} ms, 99% {cuts[98]:.1f} ms, most {max(took):.0f} ms"
            )
            took.clear()


if __name__ == "__main__":
    main()
