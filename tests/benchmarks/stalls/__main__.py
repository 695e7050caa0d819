"""Does one person's heavy action hold up a lesson? python -m tests.benchmarks.stalls [--only ACTION ...]

It starts its own server on the loopback address. With DATABASE_URL and REDIS_URL it makes a database of its own there.
"""

import argparse
import json
import signal
import sys
import time
from contextlib import suppress

import psutil

from tests.benchmarks.load.installation import installed
from tests.benchmarks.load.tally import percentile_ms
from tests.benchmarks.stalls.actions import ACTIONS

MOST_TIMES = 5


def report(words):
    print(words, file=sys.stderr, flush=True)


def megabytes(installation):
    """With the jobs' processes, which come and go."""
    total = 0
    for head in (psutil.Process(each.process.pid) for each in installation.processes):
        for each in (head, *head.children()):
            with suppress(psutil.NoSuchProcess):
                total += each.memory_info().rss
    return total >> 20


def measure(installation, options):
    from django.db import connection

    from tests.benchmarks.stalls.lesson import Lesson
    from tests.benchmarks.stalls.school import School

    school = School(installation.urls, options)
    names = [name for name in ACTIONS if name in (options.only or ACTIONS)]
    report("Making the data")
    actions = {name: ACTIONS[name](school) for name in names}
    rows = {}
    with Lesson(installation.urls) as lesson:
        time.sleep(2)  # first requests load code
        quiet = lesson.during(lambda: time.sleep(options.quiet))
        usual = {probe: percentile_ms(0.95, seconds) for probe, seconds in quiet.items()}
        report(
            f"{'p95, ms (× quiet)':18}{'seconds':>8}" + "".join(f"{probe:>16}" for probe in usual) + "     worst, ms"
        )
        report(f"{'quiet':18}{options.quiet:8.1f}" + "".join(f"{each:16.1f}" for each in usual.values()))
        for name, action in actions.items():
            action.prepare()
            began = time.monotonic()
            busy = lesson.during(action.run)
            p95 = {probe: percentile_ms(0.95, seconds) for probe, seconds in busy.items()}
            rows[name] = row = {
                "seconds": round(time.monotonic() - began, 1),
                "times_quiet": {probe: round(p95[probe] / usual[probe], 1) for probe in usual},
                "worst_ms": round(1000 * max(map(max, busy.values()))),
                "rss_mb": megabytes(installation),
            }
            cells = "".join(f"{f'{p95[probe]} ({times})':>16}" for probe, times in row["times_quiet"].items())
            report(f"{name:18}{row['seconds']:8.1f}{cells}{row['worst_ms']:14}")
    errors = [*lesson.errors, *installation.faults()]
    for error in errors[:10]:
        report(error)
    misses = [name for name, row in rows.items() if max(row["times_quiet"].values()) > MOST_TIMES]
    return {
        "database": connection.vendor,
        "quiet_p95_ms": usual,
        "actions": rows,
        "misses": misses,
        "errors": len(errors),
    }


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.stalls", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=ACTIONS, metavar="ACTION", help=", ".join(ACTIONS))
    parser.add_argument("--school", type=int, default=10_000, help="children in the whole school's list")
    parser.add_argument("--weeks", type=int, default=36, help="of the class's history")
    parser.add_argument("--quiet", type=float, default=10, help="seconds for which the lesson is measured alone")
    parser.add_argument("--web", type=int, default=1, help="web processes; more than one needs Redis")
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, lambda *_signal: sys.exit("Stopped."))  # so that its server is stopped too
    with installed(web=options.web) as installation:
        figures = measure(installation, options)
    print(json.dumps(figures))
    sys.exit(bool(figures["misses"] or figures["errors"]))


if __name__ == "__main__":
    main()
