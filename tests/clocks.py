"""What time it is in a test. Sign-ins and lessons end at midnight, and plans skip weekends."""

import time
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import time_machine

A_WEDNESDAY_NOON = datetime(2026, 12, 16, 12, tzinfo=UTC)
# Of the classes that real servers are given.
ZONES = ("UTC", "America/Toronto", "Pacific/Auckland")

_began = time.monotonic()


def school_day():
    """The clock runs on from test to test, so that what an earlier one left in a cache grows old."""
    return time_machine.travel(A_WEDNESDAY_NOON + timedelta(seconds=time.monotonic() - _began))


def seconds_to_midnight(now):
    """In whichever of the zones reaches it first."""
    clocks = (now.astimezone(ZoneInfo(zone)) for zone in ZONES)
    return min(24 * 3600 - (each.hour * 3600 + each.minute * 60 + each.second) for each in clocks)


def keep_clear_of_midnight(seconds):
    """Waits for the new day, if fewer than that many seconds are left of this one."""
    if (left := seconds_to_midnight(datetime.now(UTC))) < seconds:
        time.sleep(left + 1)
