"""Who is in a lesson that is under way. It seldom changes, and its board asks every two seconds."""

from functools import lru_cache
from typing import Any, NamedTuple

from django.db.models import QuerySet

from classrooms.models import Student
from classrooms.prepared import prepared
from classrooms.students import register
from games.lessons.progress import Progress, progress_in
from games.models import Assignment, Occupancy, Participant

MOST_REMEMBERED = 256

_SHOWN = ("given", "family", "namesake", "display_name", "signed_in_until", "shared_device")
_OF_A_SESSION = ("pk", "classroom_id", "kind", "status", "started_at", "is_for_whole_class")


class Roll(NamedTuple):
    children: list[Progress]
    in_class: list[Student]

    @classmethod
    def of(cls, assignment: Assignment) -> "Roll":
        return cls(progress_in(assignment), register(assignment.classroom))


def recall(assignment: Assignment) -> Roll:
    """The last one, unless a row that it rests on has changed. Of a student, only names and the sign-in are current.

    Requests share it, so nothing in it may be changed.
    """
    if not assignment.is_under_way:
        return Roll.of(assignment)
    rows = _rests_on(assignment)
    kept = _kept(assignment.pk)
    if (last := kept[0]) and last[0] == rows:
        return last[1]
    roll = Roll.of(assignment)
    # A change that came between the two readings might be undone, and leave this roll standing.
    kept[0] = (rows, roll) if _rests_on(assignment) == rows else None
    return roll


@lru_cache(MOST_REMEMBERED)
def _kept(_assignment_id: int) -> list[tuple[object, Roll] | None]:
    return [None]


def _rests_on(lesson: Assignment) -> object:
    own = [getattr(lesson, name) for name in _OF_A_SESSION]
    return own, _in_class(lesson.classroom_id), _places(lesson.pk), _seats(lesson.pk)


@prepared
def _in_class(classroom_id: int) -> QuerySet[Student, Any]:
    return Student.objects.in_class(classroom_id).order_by("pk").values_list("pk", *_SHOWN)


@prepared
def _places(assignment_id: int) -> QuerySet[Participant, Any]:
    places = Participant.objects.filter(assignment=assignment_id).order_by("student_id")
    return places.values_list("student", "table", "is_waiting", *(f"student__{name}" for name in _SHOWN))


@prepared
def _seats(assignment_id: int) -> QuerySet[Occupancy, Any]:
    """Who moved in a game matters only once it has finished or they have left it, and then it can't change."""
    seats = Occupancy.objects.filter(match__assignment=assignment_id).order_by("pk")
    return seats.values_list("match", "student", "last_event", "match__finished_at")
