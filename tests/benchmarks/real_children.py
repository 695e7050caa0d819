"""`add-across` against researchers' own coding of real children's sums.

python -m tests.benchmarks.real_children FILE

FILE is a CSV that `diagnose` reads, with two more columns of 0 or 1: marked_correct and coded_add_across.
"""

import argparse
import csv
import io
from collections import Counter
from pathlib import Path

from tests.benchmarks.scratch import set_up_django


def agreement(data):
    from analytics.diagnosis.observation import Outcome
    from analytics.paperwork.reading import read_paper

    coded = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    seen = {line.row: line.observation for line in read_paper(data).lines}
    counts = Counter(answers=len(coded), unread=len(coded) - len(seen))
    for number, row in enumerate(coded, start=2):
        # A row that can't be read counts as a miss.
        is_found = number in seen and "add-across" in seen[number].matches
        is_coded = row["coded_add_across"] == "1"
        counts.update(found=is_found, coded=is_coded, both=is_found and is_coded)
        if number in seen:
            counts["marked alike"] += (seen[number].outcome is Outcome.RIGHT) == (row["marked_correct"] == "1")
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    data = parser.parse_args().file.read_bytes()
    set_up_django()
    counts = agreement(data)
    print(f"{counts['answers']} answers, {counts['unread']} unread, {counts['marked alike']} marked alike")
    for figure, whole in (("precision", "found"), ("recall", "coded")):
        print(f"{figure} {counts['both'] / max(1, counts[whole]):.3f} ({counts['both']} of {counts[whole]} {whole})")


if __name__ == "__main__":
    main()
