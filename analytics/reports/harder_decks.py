"""Children for whom a session's FRAX deck had nothing harder to ask."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import urlencode

from analytics.reports.student import Story
from classrooms.models import Student
from games import history
from games.decks.names import LEVEL_NAMES
from games.models import Assignment, Match

# After a deck that is no level, such as a teacher's own, comes the one with every denominator, unless it had finer.
NEXT_LEVEL = {"starter": "easy", "easy": "medium", "medium": "hard", "hard": None}
AFTER_ANY_OTHER = "hard"
FINEST_IN_A_LEVEL = 6


@dataclass(frozen=True, slots=True)
class HarderDeck:
    level: str | None  # None after the hard deck, where only the deck builder has more
    students: tuple[Student, ...]

    @property
    def level_name(self) -> str:
        return str(LEVEL_NAMES[self.level]) if self.level else ""

    @property
    def query(self) -> str:
        """Fills in the session form."""
        return urlencode({"game": "frax", "deck": self.level, "student": [each.pk for each in self.students]}, True)


def harder_decks(assignment: Assignment, told: Iterable[Story]) -> tuple[HarderDeck, ...]:
    """By the deck at the table where each child last played."""
    ready = [story for story in told if story.profile.is_ready_for_more and story.counted]
    matches = assignment.matches.defer("snapshot", "clock").in_bulk() if ready else {}
    by_level = defaultdict(list)
    for story in ready:
        by_level[_level_after(assignment, matches[story.counted[-1].place.match])].append(story.profile.student)
    return tuple(HarderDeck(level, tuple(students)) for level, students in by_level.items())


def _level_after(assignment: Assignment, match: Match) -> str | None:
    deck = (assignment.options | assignment.table_options.get(str(match.table), {})).get("deck", "easy")
    if deck in NEXT_LEVEL:
        return NEXT_LEVEL[deck]
    is_past_hard = max(history.opening_state(match).deck.denominators) > FINEST_IN_A_LEVEL
    return None if is_past_hard else AFTER_ANY_OTHER
