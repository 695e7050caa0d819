"""Days by a class's own clock."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo


def first_moment(day: date, zone: tzinfo) -> datetime:
    return datetime.combine(day, time(), zone)


def last_moment(day: date, zone: tzinfo) -> datetime:
    """Counted back from the next day: where clocks change at midnight, 23:59 may come twice."""
    return first_moment(day + timedelta(days=1), zone).astimezone(UTC) - timedelta.resolution
