"""Where each child stands in a session. Every page, export and API reply takes it from here, so they agree."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from django.db.models import Case, Exists, IntegerField, OuterRef, Q, QuerySet, TextChoices, When
from django.db.models.functions import Coalesce
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from classrooms.models import Enrolment, Student
from classrooms.names import in_order
from classrooms.prepared import prepared
from games.models import Assignment, Event, Occupancy, Participant
from games.play import snapshots
from games.play.clock import Clock

_NEVER = datetime.max.replace(tzinfo=UTC)
_NO_LAST_EVENT = 2**31 - 1


class Status(TextChoices):
    ABSENT = "absent", _("Absent")
    WAITING = "waiting", _("Waiting for a device")
    OTHER_GROUP = "other-group", _("In a later group")
    NOT_STARTED = "not-started", _("Not started")
    NO_MOVE = "no-move", _("Made no move")
    IN_PROGRESS = "in-progress", _("In progress")
    DONE = "done", pgettext_lazy("a child's work", "Done")


@dataclass(frozen=True, slots=True)
class Progress:
    student: Student
    status: Status
    table: int | None
    games_done: int  # those in which the child moved, and which they and not a stand-in saw to the end
    match_id: int | None  # their latest game

    @property
    def took_part(self) -> bool:
        return self.match_id is not None


@dataclass(frozen=True, slots=True)
class _Sitting:
    match_id: int
    left_after: int | None
    finished_at: datetime | None
    has_stand_in: bool
    has_moved: bool
    is_played_out: bool


def progress_in(assignment: Assignment) -> list[Progress]:
    return progress([assignment])[assignment.pk]


def progress(assignments: Iterable[Assignment], *, student: Student | None = None) -> dict[int, list[Progress]]:
    """By session id, in register order, for everyone or for one child. At most three queries, however many."""
    sessions = {each.pk: each for each in assignments}
    if not sessions:
        return {}
    only = [student.pk] if student else []
    places = _places(list(sessions), *only)
    places += _newcomers(sessions.values(), places, only)

    sittings = defaultdict(list)
    for session_id, student_id, match_id, seat, left_after, finished_at, text, has_moved in _seats(
        list(sessions), *only
    ):
        clock = snapshots.read(match_id, Clock, text)
        sitting = _Sitting(match_id, left_after, finished_at, seat in clock.stand_ins, has_moved, clock.is_played_out)
        sittings[session_id, student_id].append(sitting)

    found: dict[int, list[Progress]] = {each: [] for each in sessions}
    for place in sorted(places, key=lambda each: (in_order(each.student.full_name), each.student_id)):
        own = sittings[place.assignment_id, place.student_id]
        found[place.assignment_id].append(_progress(sessions[place.assignment_id], place, own))
    return found


def _of(student_ids: Sequence[int]) -> Q:
    """With none, everyone."""
    return Q(student__in=student_ids) if student_ids else Q()


@prepared
def _places(session_ids: list[int], *only: int) -> QuerySet[Participant]:
    named = Participant.objects.filter(_of(only), assignment__in=session_ids).select_related("student")
    return named.annotate(has_played_since=_has_played_since())


@prepared
def _seats(session_ids: list[int], *only: int) -> QuerySet[Occupancy, Any]:
    seats = Occupancy.objects.filter(_of(only), match__assignment__in=session_ids, student__isnull=False)
    columns = ("match__assignment", "student", "match", "seat", "last_event", "match__finished_at", "match__clock")
    return seats.order_by("pk").annotate(has_moved=_has_moved()).values_list(*columns, "has_moved")


@prepared
def _without_a_place(session_ids: list[int], *only: int) -> QuerySet[Enrolment]:
    """Those in the sessions' classes who are missing from any of them."""
    placed = Participant.objects.filter(student=OuterRef(OuterRef("student")), assignment=OuterRef("pk"))
    missed = Assignment.objects.filter(~Exists(placed), pk__in=session_ids, classroom=OuterRef("classroom"))
    classes = Assignment.objects.filter(pk__in=session_ids).values("classroom")
    enrolments = Enrolment.objects.filter(_of(only), Exists(missed), classroom__in=classes, left_at=None)
    return enrolments.select_related("student")


def _has_moved() -> Exists:
    last = Coalesce(OuterRef("last_event"), _NO_LAST_EVENT, output_field=IntegerField())
    moves = Event.objects.filter(match=OuterRef("match"), seat=OuterRef("seat"), by=Event.By.STUDENT)
    return Exists(moves.filter(number__range=(OuterRef("first_event"), last)))


def _has_played_since() -> Case:
    """For a child who was waiting for a device when a lesson ended."""
    later = Occupancy.objects.filter(
        student=OuterRef("student"),
        match__assignment__gt=OuterRef("assignment"),
        match__assignment__classroom=OuterRef("assignment__classroom"),
        match__assignment__kind=Assignment.Kind.LIVE,
    )
    was_left_waiting = Q(is_waiting=True, assignment__status=Assignment.Status.ENDED)
    return Case(When(was_left_waiting, then=Exists(later)), default=False)


def _newcomers(sessions: Iterable[Assignment], places: list[Participant], only: list[int]) -> list[Participant]:
    """Children who joined the class after a session for all of it was made, and have no row yet."""
    still_open = [each for each in sessions if each.is_for_whole_class and not each.is_over]
    known = {(place.assignment_id, place.student_id) for place in places}
    with_queue = {place.assignment_id for place in places if place.is_waiting}
    enrolments = _without_a_place([each.pk for each in still_open], *only) if still_open else []
    return [
        Participant(assignment=each, student=enrolment.student, is_waiting=each.pk in with_queue)
        for enrolment in enrolments
        for each in still_open
        if each.classroom_id == enrolment.classroom_id and (each.pk, enrolment.student_id) not in known
    ]


def _progress(session: Assignment, place: Participant, sittings: list[_Sitting]) -> Progress:
    kept = [each for each in sittings if each.left_after is None]
    # A game that was stopped because the session ended finishes after the session does.
    done = sum(
        each.is_played_out or each.finished_at < (session.ended_at or _NEVER)
        for each in kept
        if each.finished_at and each.has_moved and not each.has_stand_in
    )
    if not sittings and place.is_waiting:
        status = Status.OTHER_GROUP if getattr(place, "has_played_since", False) else Status.WAITING
    elif not sittings:
        status = Status.ABSENT if session.is_live and session.started_at is not None else Status.NOT_STARTED
    elif session.is_live:
        is_playing = not session.is_over and any(each.finished_at is None for each in kept)
        has_moved = any(each.has_moved for each in sittings)
        status = Status.IN_PROGRESS if is_playing else Status.DONE if has_moved else Status.NO_MOVE
    else:
        status = Status.DONE if done >= session.games else Status.IN_PROGRESS
    return Progress(place.student, status, place.table, done, sittings[-1].match_id if sittings else None)
