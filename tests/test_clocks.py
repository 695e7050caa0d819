from datetime import datetime

import pytest
import time_machine
from django.utils import timezone

from tests import clocks


def test_a_test_runs_on_a_school_day_whenever_it_is_run():
    assert timezone.localdate() == clocks.A_WEDNESDAY_NOON.date()


@pytest.mark.parametrize(
    ("now", "waits"),
    [("23:57:59", []), ("23:58:30", [91]), ("23:59:59", [2]), ("00:00:00", []), ("10:59:00", [61])],
)
def test_a_test_on_the_real_clock_waits_only_for_a_midnight_that_is_near(monkeypatch, now, waits):
    waited = []
    monkeypatch.setattr(clocks.time, "sleep", waited.append)
    with time_machine.travel(datetime.fromisoformat(f"2027-01-08T{now}Z"), tick=False):
        clocks.keep_clear_of_midnight(120)
    assert waited == waits
