"""How long a child waits for a robot's turn in Capture: python -m tests.benchmarks.robot_wait [turns]

It runs in real time, on the server's own ticker. The child takes a random moment over each move, so that their turns
end anywhere between two ticks. The first release's pace is timed in the same run.
"""

import sys
import time
from dataclasses import replace
from random import Random
from statistics import median
from unittest.mock import patch

from tests.benchmarks.scratch import scratch_database


def first_pace(state):
    from games.rules.capture.flow import pace

    return replace(pace(state), computer=3 if state.dice else 2.5)


def waits(student, turns):
    from games import play
    from games.rules.game import Strength
    from tests import playing

    chance, found = Random(1), []
    while len(found) < turns:
        match = playing.open_table("capture", [student, Strength.GENTLE], board="standard", miss_next_turn=False)
        table = play.load(match.pk)
        while table.is_open and len(found) < turns:
            time.sleep(chance.random())
            table = playing.send(match, 0, chance=chance).table
            if table.waiting == (1,):
                began = time.monotonic()
                while (table := play.load(match.pk)).waiting == (1,):
                    time.sleep(0.05)
                found.append(time.monotonic() - began)
    return found


def main(turns):
    from games import catalogue
    from games.live import ticker
    from tests import cast

    [student] = cast.make_students(cast.make_class(cast.make_teacher()), 1)
    ticker.start()
    kit = catalogue.kit("capture")
    for name, rules in (("0.1.0", replace(kit.rules, pace=first_pace)), ("now", kit.rules)):
        with patch.dict(catalogue.kits(), capture=replace(kit, rules=rules)):
            seconds = waits(student, turns)
        print(f"{name:6} median {median(seconds):.1f} s, from {min(seconds):.1f} to {max(seconds):.1f}", flush=True)


if __name__ == "__main__":
    with scratch_database():
        main(int(sys.argv[1]) if len(sys.argv) > 1 else 15)
