"""python -m tests.benchmarks.load [--students N] [--seconds S] [--think SECONDS]. The last line is JSON."""

import argparse
import json
import os
import sys

from config import network
from tests.benchmarks.load.installation import installed

try:
    from uvloop import run
except ImportError:
    from asyncio import run


def positive(kind):
    def number(text):
        if not 0 < (value := kind(text)) < 1e6:
            raise ValueError(text)
        return value

    return number


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.load")
    parser.add_argument("--students", type=positive(int), default=300)
    parser.add_argument("--seconds", type=positive(float), default=60)
    parser.add_argument("--think", type=positive(float), default=4, help="a child waits 0.5 to 1.5 times this")
    parser.add_argument("--game", choices=["all", "both", "frax", "capture", "check-up"], default="all")
    parser.add_argument("--boards", action="store_true", help="every teacher keeps the live board open")
    parser.add_argument("--sign-ins", type=int, default=0, help="this many more sign in at once, every 10 seconds")
    parser.add_argument("--web", type=positive(int), default=1, help="web processes; several need PostgreSQL and Redis")
    parser.add_argument("--without", choices=["lanes", "right-of-way"], help="switches that off in the server")
    options = parser.parse_args()
    if options.web > 1 and not (os.environ.get("DATABASE_URL") and os.environ.get("REDIS_URL")):
        parser.error("--web needs DATABASE_URL and REDIS_URL.")
    network.allow_many_connections()
    with installed(web=options.web, without=options.without) as installation:
        from tests.benchmarks.load.morning import Morning  # needs Django set up

        morning = Morning(installation, options, report=lambda line: print(line, file=sys.stderr))
        figures = run(morning.run())
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
