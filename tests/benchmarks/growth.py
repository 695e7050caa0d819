"""Simulated classes sit the real check-up twice, and are compared as the page of growth compares them.

python -m tests.benchmarks.growth [--classes N] [--seed N]
"""

import argparse
from collections import Counter
from random import Random
from statistics import median

from tests.benchmarks.scratch import set_up_django

CLASS_SIZE = 24
# The share of the children with something to learn who learn it.
LEARNING = {"nobody learns": 0.0, "half learn": 0.5, "all learn": 1.0}
RULES = {
    3: ("part-to-part", "bigger-numbers-win", "counts-the-marks"),
    4: ("add-across", "bigger-numbers-win", "subtract-across"),
    5: ("add-across", "numerators-not-converted", "subtract-across"),
}


def sittings_of_a_child(grade, chance):
    """A child who holds a rule, often guesses or is sound. Measured at first, again unchanged, and having learnt."""
    from analytics.diagnosis.record import Entry, Place
    from analytics.reports.grades.measures import measure
    from analytics.simulation import Child
    from tests.analytics.sittings import SECONDS, sit

    def measured(child):
        seen = sit(child, chance.getrandbits(32), grade=grade).seen
        return measure([Entry(Place(event=number), each, SECONDS) for number, each in enumerate(seen)])

    sound = Child()
    child = chance.choice([Child(chance.choice(RULES[grade]), uses=0.75), Child(guesses=0.4), sound])
    return measured(child), measured(child), None if child is sound else measured(sound)


def comparisons(classes, seed):
    """For each kind of class, one comparison a class. The grades take turns."""
    from analytics.reports.grades.comparing import compare
    from analytics.reports.grades.levels import measured_in

    chance, found = Random(seed), {name: [] for name in LEARNING}
    for number in range(classes):
        grade = 3 + number % 3
        children = dict(enumerate(sittings_of_a_child(grade, chance) for _child in range(CLASS_SIZE)))
        before = {child: first for child, (first, _same, _learnt) in children.items()}
        for name, share in LEARNING.items():
            after = {
                child: learnt if learnt and chance.random() < share else same
                for child, (_first, same, learnt) in children.items()
            }
            found[name].append(compare(before, after, measured_in("common-core", grade)))
    return found


def spread(numbers):
    return f"{median(numbers):g} ({min(numbers)} to {max(numbers)})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--classes", type=int, default=12)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    set_up_django()
    for name, classes in comparisons(asked.classes, asked.seed).items():
        moves, patterns = [each.moves for each in classes], Counter()
        for change in (change for each in classes for change in each.patterns):
            patterns.update(before=change.before, gone=change.gone, remaining=change.remaining)
        beyond = Counter(each.up > each.down for each in moves if each.is_beyond_chance)
        print(
            f"{name}: compared {spread([each.compared for each in moves])}, up {spread([each.up for each in moves])},",
            f"down {spread([each.down for each in moves])}; beyond chance in {beyond[True]} of {len(moves)} classes",
            f"upwards and {beyond[False]} downwards; of {patterns['before']} patterns {patterns['gone']} gone",
            f"and {patterns['remaining']} remaining",
        )


if __name__ == "__main__":
    main()
