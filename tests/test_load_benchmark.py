"""The benchmark's own sums, and one short run so that it keeps up with the pages."""

import json
import subprocess
import sys

import pytest

from tests import serving
from tests.benchmarks.load import tally


def test_a_delay_runs_to_the_last_classmate_and_only_for_taps_that_redraw_one(monkeypatch):
    counted = tally.Tally()
    for now, place, version, is_redrawn in [
        (1.5, "7.1", 2, False),
        (1.5, "7.2", 2, False),
        (2.1, "7.1", 3, True),
        (2.4, "7.2", 4, True),
        (9.0, "7.0", 3, True),
    ]:
        monkeypatch.setattr(tally.time, "monotonic", lambda now=now: now)
        counted.saw(place, version, is_redrawn)
    counted.moved("7.0", "quiet", 2, tapped=1.0)
    counted.moved("7.0", "last-card", 3, tapped=2.0)
    assert counted.percentile_ms(0.95) == 400
    assert counted.lost({(7, "0:quiet")}) == 1
    assert counted.lost({(7, "0:quiet"), (7, "0.1:last-card")}) == 0
    assert counted.lost({(7, "0:quiet"), (7, "1:last-card")}) == 1


@pytest.mark.slow
@pytest.mark.real_clock
def test_a_short_run_plays_both_games_and_ends_with_its_figures():
    command = [sys.executable, "-m", "tests.benchmarks.load", "--students", "30", "--seconds", "3", "--think", "0.2"]
    run = subprocess.run(command, cwd=serving.PROJECT, capture_output=True, text=True, check=True)
    figures = json.loads(run.stdout.splitlines()[-1])
    assert (figures["students"], figures["errors"], figures["lost_moves"]) == (30, 0, 0), run.stderr
    assert all(figures[name] > 0 for name in ("moves", "p95_ms", "cpu_ms_per_move", "rss_mb"))
