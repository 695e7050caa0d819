"""The diagnosis of real children's sums and differences, against researchers' own coding.

python -m tests.benchmarks.real_differences FILE

FILE is a CSV that `diagnose` reads, with two more columns of 0 or 1: marked_correct and coded_across.
"""

import argparse
import csv
import io
from collections import Counter
from pathlib import Path

from tests.benchmarks.scratch import set_up_django

ACROSS = {"sum": "add-across", "difference": "subtract-across"}


def figures(data):
    """Each is a part and its whole."""
    from analytics.paperwork.marking import mark
    from analytics.paperwork.reading import read_paper

    coded = dict(enumerate(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))), start=2))
    lines = read_paper(data).lines
    found = {
        "read": (len(lines), len(coded)),
        "marked as the researchers did": share(
            lines, lambda line: (line.observation.outcome == "right") == (coded[line.row]["marked_correct"] == "1")
        ),
    }
    for kind, pattern in ACROSS.items():
        some = [line for line in lines if line.observation.kind == kind]
        wrong = [line for line in some if line.observation.is_wrong]
        fitting = {line.row for line in some if pattern in line.observation.matches}
        across = {line.row for line in some if coded[line.row]["coded_across"] == "1"}
        found[f"wrong {kind}s that match a pattern"] = share(wrong, lambda line: line.observation.matches)
        found[f"{pattern}: precision"] = (len(fitting & across), len(fitting))
        found[f"{pattern}: recall"] = (len(fitting & across), len(across))

    only_sums = [line for line in lines if line.observation.kind == "sum"]
    sums = Counter(line.student for line in only_sums)
    wrong_sums = Counter(line.student for line in only_sums if line.observation.outcome != "right")
    for words, marked in (("all their answers", mark(lines)), ("their sums alone", mark(only_sums))):
        weak = [child for child in marked if 2 * wrong_sums[child.student] >= sums[child.student] > 0]
        found[f"half their sums wrong, from {words}: named"] = share(weak, lambda child: child.named)
        found[f"half their sums wrong, from {words}: named or suspected"] = share(weak, is_flagged)
    strong = [child for child in mark(lines) if len(child.lines) - child.right <= 1]
    found["at most one answer wrong: named or suspected"] = share(strong, is_flagged)
    return found


def is_flagged(child):
    return child.named or child.suspected


def share(things, test):
    return sum(bool(test(each)) for each in things), len(things)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    data = parser.parse_args().file.read_bytes()
    set_up_django()
    for words, (part, whole) in figures(data).items():
        print(f"{words:70}{part / max(1, whole):7.1%} ({part} of {whole})")


if __name__ == "__main__":
    main()
