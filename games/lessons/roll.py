"""Who is in a lesson that is under way. It seldom changes, and its board asks every two seconds."""

from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from django.db.models import Case, FilteredRelation, Q, QuerySet, TextField, When
from django.db.models.functions import Cast

from classrooms.models import Enrolment, Student
from classrooms.prepared import prepared
from classrooms.students import register
from games.lessons.progress import Progress, progress_in
from games.models import Assignment, Occupancy, Participant

MOST_REMEMBERED = 256

_SHOWN = ("given", "family", "namesake", "display_name", "shared_device")
_OF_A_SESSION = attrgetter("pk", "classroom_id", "kind", "status", "started_at", "is_for_whole_class")


class Roll(NamedTuple):
    children: list[Progress]
    in_class: list[Student]

    @classmethod
    def of(cls, assignment: Assignment) -> "Roll":
        return cls(progress_in(assignment), register(assignment.classroom))


class _Kept(NamedTuple):
    people: object
    games: object
    roll: Roll


def recall(assignment: Assignment, *, with_games: bool = False) -> Roll:
    """The last one, unless a row that it rests on has changed. Of a student, only names and the sign-in are current.

    Games begin and end all the time, so how far a child who took part has got is current only `with_games`.
    Requests share it, so nothing in it may be changed.
    """
    if not assignment.is_under_way:
        return Roll.of(assignment)
    people, games = rows = _rests_on(assignment, with_games)
    kept = _kept(assignment.pk)
    if (last := kept[0]) and last.people == people and (last.games == games or not with_games):
        return last.roll
    roll = Roll.of(assignment)
    # A change that came between the two readings might be undone, and leave this roll standing.
    kept[0] = _Kept(people, games, roll) if _rests_on(assignment, with_games) == rows else None
    return roll


@lru_cache(MOST_REMEMBERED)
def _kept(_assignment_id: int) -> list[_Kept | None]:
    return [None]


def _rests_on(lesson: Assignment, with_games: bool) -> tuple[object, object]:
    people = _OF_A_SESSION(lesson), _children(lesson.classroom_id, lesson.pk)
    return people, _seats(lesson.pk) if with_games else None


@prepared
def _children(classroom_id: int, assignment_id: int) -> QuerySet[Student, Any]:
    """Whoever is in the class or has a place in the lesson, and whether they have sat at any of its tables."""
    enrolled = Enrolment.objects.filter(classroom=classroom_id, left_at=None).values("student")
    placed = Participant.objects.filter(assignment=assignment_id).values("student")
    children = Student.objects.filter(pk__in=enrolled.union(placed)).alias(
        enrolment=FilteredRelation("enrolments", condition=Q(enrolments__left_at=None)),
        place=FilteredRelation("participations", condition=Q(participations__assignment=assignment_id)),
    )
    seated = Occupancy.objects.filter(match__assignment=assignment_id).values("student")
    where = ("enrolment__classroom", "place__table", "place__is_waiting", Case(When(pk__in=seated, then=1)))
    return children.order_by("pk").values_list("pk", *where, *_SHOWN, _unparsed("signed_in_until"))


@prepared
def _seats(assignment_id: int) -> QuerySet[Occupancy, Any]:
    """Who moved in a game matters only once it has finished or they have left it, and then it can't change."""
    seats = Occupancy.objects.filter(match__assignment=assignment_id).order_by("pk")
    return seats.values_list("match", "student", "last_event", _unparsed("match__finished_at"))


def _unparsed(time: str) -> Cast:
    """It is only compared."""
    return Cast(time, TextField())
