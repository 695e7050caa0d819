"""Where shuffles, dice and seating come from. No setting can seed it: the tests replace this function."""

from random import Random, SystemRandom

_system = SystemRandom()


def source(match_id: int | None = None, last_event: int = 0) -> Random:
    """For a match's next change, or with no match, for making a lesson's tables."""
    return _system
