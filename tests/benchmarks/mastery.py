"""The product's rating on other people's answers: one probability a line for each row of TEST, made before it is seen.

python -m tests.benchmarks.mastery TRAIN TEST

Both are tab-separated, perhaps gzipped, with the columns user_id, item_id, skill_id and correct. The AUC goes to
standard error. With --validate, TEST is left out and the second half of TRAIN's students stand in for it.
"""

import argparse
import csv
import gzip
import sys
from collections import Counter, defaultdict
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from analytics.diagnosis.observation import Evidence
from analytics.diagnosis.rating import Rating

# The product works difficulty out from a problem's features. These items have none, so it is learnt as they are met.
ITEM_STEP, ITEM_SLOWING = 0.8, 0.15
SKILL_STEP, SKILL_SLOWING, LEAST_SKILL_STEP = 0.2, 0.05, 0.01


class Row(NamedTuple):
    student: str
    item: str
    skill: str
    is_right: bool


class Difficulties:
    """A skill's usual difficulty, plus an offset for each item."""

    def __init__(self):
        self.logits, self.seen = defaultdict(float), Counter()

    def of(self, row):
        return self.logits["skill", row.skill] + self.logits["item", row.item]

    def learn(self, row, expected):
        skill, item = ("skill", row.skill), ("item", row.item)
        surprise = expected - row.is_right
        self.logits[skill] += surprise * max(LEAST_SKILL_STEP, SKILL_STEP / (1 + SKILL_SLOWING * self.seen[skill]))
        self.logits[item] += surprise * ITEM_STEP / (1 + ITEM_SLOWING * self.seen[item])
        self.seen.update((skill, item))


def predictions(train, test):
    difficulties = Difficulties()
    _follow(train, difficulties)
    return _follow(test, difficulties)


def _follow(rows, difficulties):
    # Each file's students are new, even if the two number them alike.
    ratings, made = defaultdict(Rating), []
    for row in rows:
        rating, difficulty = ratings[row.student], difficulties.of(row)
        made.append(rating.predict(row.skill, difficulty))
        rating.learn(Evidence(row.skill, row.is_right, difficulty))
        difficulties.learn(row, made[-1])
    return made


def auc(made, outcomes):
    """How often a right answer was given a higher chance than a wrong one. Ties count half."""
    wrong_below = pairs_won = 0
    for _, tied in groupby(sorted(zip(made, outcomes, strict=True)), key=lambda pair: pair[0]):
        counts = Counter(is_right for _, is_right in tied)
        pairs_won += counts[True] * (wrong_below + counts[False] / 2)
        wrong_below += counts[False]
    pairs = wrong_below * (len(made) - wrong_below)
    return pairs_won / pairs if pairs else float("nan")


def read(path):
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t")
        return [Row(row["user_id"], row["item_id"], row["skill_id"], float(row["correct"]) == 1) for row in rows]


def held_out(rows):
    students = list(dict.fromkeys(row.student for row in rows))
    last = set(students[len(students) // 2 :])
    return [row for row in rows if row.student not in last], [row for row in rows if row.student in last]


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("train", type=Path)
    rest = parser.add_mutually_exclusive_group(required=True)
    rest.add_argument("test", type=Path, nargs="?")
    rest.add_argument("--validate", action="store_true")
    given = parser.parse_args(arguments)
    train, test = held_out(read(given.train)) if given.validate else (read(given.train), read(given.test))
    made = predictions(train, test)
    if not given.validate:
        sys.stdout.writelines(f"{each:.6f}\n" for each in made)
    print(f"AUC {auc(made, [row.is_right for row in test]):.4f} on {len(test):,} answers", file=sys.stderr)


if __name__ == "__main__":
    main()
