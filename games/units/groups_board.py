"""Every group at a glance, while they work."""

from dataclasses import dataclass

from django.utils.translation import gettext

from classrooms.models import Classroom, Student
from games import hooks
from games.hooks import GroupKind
from games.lessons.board import Board, Seat
from games.lessons.progress import Progress
from games.models import Assignment, Participant
from games.units.content import Activity
from games.units.schedule import describe
from games.units.tomorrow import NAMES, RUNGS, latest_groups

READY_AFTER = 5  # right answers in a row


@dataclass(frozen=True, slots=True)
class Child:
    progress: Progress
    seat: Seat | None
    is_ready: bool

    @property
    def student(self) -> Student:
        return self.progress.student


@dataclass(frozen=True, slots=True)
class Working:
    kind: GroupKind
    session: Assignment
    children: list[Child]
    above: GroupKind | None  # the next group up that is working

    @property
    def name(self) -> str:
        return gettext(NAMES[self.kind])

    @property
    def activity_in_words(self) -> str:
        return describe(Activity(self.session.game, self.session.options))


def groups_board(classroom: Classroom) -> list[Working]:
    sessions = latest_groups(classroom)
    runs = hooks.rights(list(sessions.values()))
    # A child who was moved is in the group that they joined last.
    places = Participant.objects.filter(assignment__in=sessions.values()).order_by("pk")
    now_in = dict(places.values_list("student", "assignment"))
    found = []
    for kind, session in sessions.items():
        board = Board.of(session)
        seats = {seat.student.pk: seat for table in board.tables for seat in table.seats if seat.student}
        children = [
            Child(each, seats.get(each.student.pk), runs.get((session.pk, each.student.pk), 0) >= READY_AFTER)
            for each in board.summary.children
            if now_in.get(each.student.pk) == session.pk
        ]
        higher = (other for other, theirs in sessions.items() if RUNGS[other] > RUNGS[kind] and theirs.is_under_way)
        found.append(Working(kind, session, children, next(higher, None)))
    return found
