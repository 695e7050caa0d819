"""Simulated children, each with one planted pattern, play three games through the real rules and tasks.

python -m tests.benchmarks.planted [--children N] [--level easy|medium|hard] [--board short|standard]

With --only drills, each plays instead the game and deck that a report assigns for their pattern.
"""

import argparse
from collections import Counter

from tests.benchmarks.scratch import scratch_database

GAMES, MOST_GAMES = 3, 15
FRAX_TABLE, CAPTURE_TABLE = 4, 2


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=40, help="for each row")
    parser.add_argument("--level", default="hard")
    parser.add_argument("--board", default="short")
    parser.add_argument("--only", choices=["frax", "capture", "drills"])
    arguments = parser.parse_args()
    with scratch_database():
        from analytics.diagnosis.observation import Kind
        from analytics.diagnosis.patterns import PATTERNS
        from games.rules.patterns import capture

        in_frax = [each.id for each in PATTERNS.values() if each.kinds[0] in (Kind.SUM, Kind.PICTURE, Kind.CALL)]
        in_capture = [each.id for each in capture.FAMILY]
        if arguments.only == "drills":
            measure_drills(arguments.children)
        if arguments.only in (None, "frax"):
            measure("frax", in_frax, arguments.children, size=FRAX_TABLE, deck=arguments.level)
        if arguments.only in (None, "capture"):
            measure("capture", in_capture, arguments.children, size=CAPTURE_TABLE, board=arguments.board)


def measure(game, patterns, how_many, **options):
    from analytics.simulation import Child
    from tests import cast
    from tests.analytics.simulated import named, play_session

    teacher = cast.make_teacher()
    kinds = {pattern: Child(pattern) for pattern in patterns}
    others = {"always right": Child(slips=0), "slips on 10%": Child(), "slips on 25%": Child(slips=0.25)}
    others["only guesses"] = Child(guesses=1)
    if game == "frax":
        others["always writes 1/2"] = Child(always_writes="1/2")
        others |= {f"always calls {word}": Child(slips=0, always_calls=word) for word in ("score", "fail")}
    found, faded = {}, {}
    for seed, (kind, child) in enumerate((kinds | others).items()):
        students = cast.make_students(cast.make_class(teacher), how_many)
        play_session(game, dict.fromkeys(students, child), games=GAMES, seed=seed, days_ago=MOST_GAMES + 1, **options)
        found[kind] = [named(student) for student in students]
        if kind in kinds:
            labelled = [student for student in students if kind in named(student)]
            faded[kind] = still_named_after_stopping(game, kind, labelled, options)

    print(f"\n{game} {options}, {how_many} children a row")
    print(f"{'pattern':26}{'detected':>9}{'named for others':>18}  still named, after each game without the error")
    for pattern in patterns:
        detected = sum(pattern in each for each in found[pattern])
        rest = [each for kind in found if kind != pattern for each in found[kind]]
        wrongly = sum(pattern in each for each in rest)
        print(f"{pattern:26}{detected / how_many:9.0%}{wrongly / len(rest):18.1%}  {faded[pattern]}")
    for kind in others:
        which = dict(Counter(pattern for each in found[kind] for pattern in each))
        print(f"{kind}: {sum(map(bool, found[kind])) / how_many:.0%} named with anything {which or ''}")


def still_named_after_stopping(game, pattern, students, options):
    """How many keep the label after 0, 1, 2… more games, in which they no longer make the error."""
    from analytics.simulation import Child
    from tests.analytics.simulated import named, play_session

    counts = [len(students)]
    while students and len(counts) <= MOST_GAMES:
        children = dict.fromkeys(students, Child(pattern, uses=0, slips=0))
        play_session(game, children, seed=100 + len(counts), days_ago=MOST_GAMES + 1 - len(counts), **options)
        students = [student for student in students if pattern in named(student)]
        counts.append(len(students))
    return counts


def measure_drills(how_many):
    from analytics import reteaching
    from analytics.simulation import Child
    from tests import cast
    from tests.analytics.simulated import named, play_session

    teacher = cast.make_teacher()

    def named_at(drill, child, seed):
        students = cast.make_students(cast.make_class(teacher), how_many)
        children = dict.fromkeys(students, child)
        play_session(drill.game, children, games=GAMES, seed=seed, size=reteaching.PLAYERS, **drill.options)
        return [named(student) for student in students]

    print(f"{'pattern':26}{'detected':>9}{'named, of those who slip on 10%':>33}  drill")
    slipping = {}
    for seed, (pattern, drill) in enumerate(reteaching.DRILLS.items()):
        if drill.game == "check-up":
            continue  # it has a benchmark of its own
        detected = sum(pattern in each for each in named_at(drill, Child(pattern), seed))
        if drill.description not in slipping:
            slipping[drill.description] = named_at(drill, Child(), 100 + seed)
        wrongly = sum(pattern in each for each in slipping[drill.description])
        print(f"{pattern:26}{detected / how_many:9.0%}{wrongly / how_many:33.0%}  {drill.description}", flush=True)


if __name__ == "__main__":
    main()
