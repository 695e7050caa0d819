"""Each child's stage and minutes, for their teacher."""

from collections.abc import Sequence
from dataclasses import dataclass

from classrooms.models import Student
from games.path import minutes
from games.path.journey import Journey, journeys


@dataclass(frozen=True, slots=True)
class Row:
    student: Student
    journey: Journey
    minutes: minutes.Minutes


def rows(students: Sequence[Student]) -> list[Row]:
    """In the same few queries, however many children."""
    found = journeys([each.pk for each in students])
    played = minutes.played(found)
    return [Row(each, found[each.pk], played[each.pk]) for each in students]
