"""Where a child stands on the ladder of FRAX's fitted step, from their record."""

from collections import Counter

from analytics.diagnosis import skills
from analytics.diagnosis.rating import Level
from analytics.diagnosis.record import Record
from games.rules.frax.classroom.ladder import Rung, rung_at

# For a harder deck: this many of the latest answers on the deck's top rung, and this share right since reaching it.
# The share lies between the ladder's 80% and the 90% of a child whom it no longer stretches.
ENOUGH_AT_THE_TOP, MOSTLY_RIGHT = 8, 0.85

_BY_LEVEL = (
    (skills.ADD_UNLIKE, Level.SECURE, Rung.UNRELATED),
    (skills.ADD_LIKE, Level.NEEDS_HELP, Rung.COUNT),
    (skills.ADD_UNLIKE, Level.GETTING_THERE, Rung.RELATED),
    (skills.ADD_UNLIKE, Level.NEEDS_HELP, Rung.LIKE),
    (skills.ADD_LIKE, Level.SECURE, Rung.RELATED),
    (skills.ADD_LIKE, Level.GETTING_THERE, Rung.LIKE),
)


def rung_of(record: Record) -> int | None:
    """Where their last fitted step left them. Before they have had one, what their levels in adding suggest."""
    if record.height:
        return rung_at(record.height).value
    return next((rung.value for skill, level, rung in _BY_LEVEL if record.rating.of(skill.id).level is level), None)


def is_ready_for_more(record: Record) -> bool:
    """The deck has nothing harder to ask them."""
    latest = Counter(record.top_rung)
    return latest["r"] + latest["x"] >= ENOUGH_AT_THE_TOP and latest["r"] + latest["+"] >= MOSTLY_RIGHT * latest.total()
