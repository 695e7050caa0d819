"""Units: the ready ones, a class's plan, teaching its lessons, and the groups that follow a lesson.

Pages and the API both go through these functions. Each takes the class's lock and may be called twice. What can't be
done raises `Refusal`.
"""

from games.units.planning import choose, copy, edit, move, partway, remove, repeat, set_days, skip
from games.units.ready import UNITS
from games.units.schedule import Entry, Schedule, entry_of, schedule_of
from games.units.teaching import go_to, put_back, show_slide

__all__ = [
    "UNITS",
    "Entry",
    "Schedule",
    "choose",
    "copy",
    "edit",
    "entry_of",
    "go_to",
    "move",
    "partway",
    "put_back",
    "remove",
    "repeat",
    "schedule_of",
    "set_days",
    "show_slide",
    "skip",
]
