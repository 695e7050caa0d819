"""Children for whom a session's FRAX deck had nothing harder to ask."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import urlencode

from analytics.reports.student import Story
from classrooms.models import Student
from games.decks.names import LEVEL_NAMES
from games.models import Assignment

# After a deck that is no level, such as a teacher's own, comes the one with every denominator.
NEXT_LEVEL = {"starter": "easy", "easy": "medium", "medium": "hard", "hard": None}
AFTER_ANY_OTHER = "hard"


@dataclass(frozen=True, slots=True)
class HarderDeck:
    level: str
    students: tuple[Student, ...]

    @property
    def level_name(self) -> str:
        return str(LEVEL_NAMES[self.level])

    @property
    def query(self) -> str:
        """Fills in the session form."""
        return urlencode({"game": "frax", "deck": self.level, "student": [each.pk for each in self.students]}, True)


def harder_decks(assignment: Assignment, told: Iterable[Story]) -> tuple[HarderDeck, ...]:
    """By the deck at the table where each child last played."""
    ready = [story for story in told if story.profile.is_ready_for_more and story.counted]
    tables = dict(assignment.matches.values_list("pk", "table")) if ready else {}
    by_level = defaultdict(list)
    for story in ready:
        table = tables.get(story.counted[-1].place.match)
        deck = (assignment.options | assignment.table_options.get(str(table), {})).get("deck", "easy")
        if level := NEXT_LEVEL.get(deck, AFTER_ANY_OTHER):
            by_level[level].append(story.profile.student)
    return tuple(HarderDeck(level, tuple(students)) for level, students in by_level.items())
