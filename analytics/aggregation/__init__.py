"""Events to answers to summaries. Any of it may run twice, late, at once or not at all, and nothing is lost."""

from analytics.aggregation.catching_up import bring_up_to_date, catch_up, seconds_behind
from analytics.aggregation.rebuilding import rebuild

__all__ = ["bring_up_to_date", "catch_up", "rebuild", "seconds_behind"]
