"""What a shared device shows: one child's own screen, or else only what the whole table may know."""

from dataclasses import dataclass
from typing import Self

from classrooms import shared_devices
from classrooms.models import Student
from games import play, screen
from games.lessons import arriving, seating
from games.live import presence
from games.models import Assignment


def lessons_ahead(student: Student) -> list[Assignment]:
    """The lesson that the child is in, or else those whose lobbies are open to them."""
    if lesson := seating.lesson_of(student):
        return [lesson]
    return list(Assignment.objects.set_for(student).filter(kind=Assignment.Kind.LIVE))


def may_share(student: Student) -> bool:
    return any(each.shares_devices and not each.is_trial for each in lessons_ahead(student))


def end_if_not_allowed(student: Student) -> None:
    """Sharing outlasts its lesson, for the end screens, until the child has a lesson that doesn't allow it."""
    ahead = lessons_ahead(student)
    if ahead and not any(each.shares_devices for each in ahead):
        shared_devices.leave_to(student)


@dataclass(frozen=True, slots=True)
class Sharer:
    student: Student
    table: play.Table | None  # None at home, and in a game of their own such as practice
    seat: int | None

    @classmethod
    def of(cls, student: Student) -> Self:
        shown = screen.shown_seat(student.pk)
        if shown is None and arriving.arrive(student=student):
            shown = screen.shown_seat(student.pk)
        table = play.load(shown[0]) if shown else None
        if table and not table.clock.is_shared:
            return cls(student, None, None)
        presence.saw(student.pk)
        seat = table.seat_of(student.pk) if table else None
        return cls(student, None if seat is None else table, seat)

    @property
    def is_playing(self) -> bool:
        return self.table is not None and self.table.is_open

    @property
    def is_awaited(self) -> bool:
        return self.table is not None and self.seat in self.table.waiting and self.seat in self.table.children

    @property
    def holds_device(self) -> bool:
        return self.table is not None and self.is_awaited and self.seat in self.table.clock.holders

    @property
    def has_stand_in(self) -> bool:
        return self.table is not None and self.is_playing and self.seat in self.table.clock.stand_ins

    @property
    def visit(self) -> str:
        """Names their end screen, or their own pages."""
        return f"{self.student.pk}.{self.table.match.pk if self.table else 'home'}"


@dataclass(frozen=True, slots=True)
class Device:
    sharers: list[Sharer]
    last: Sharer  # whose cookie it holds
    # Between games no table knows who has it. These are the `visit`s that were opened, and the last is open still.
    visits: list[str]

    @classmethod
    def of(cls, student: Student, visits: list[str]) -> Self:
        others = [each for each in shared_devices.sharers(student.shared_device) if each != student]
        last = Sharer.of(student)
        return cls(sorted([last, *map(Sharer.of, others)], key=lambda each: each.student.pk), last, visits)

    @property
    def is_open(self) -> bool:
        """Whether `last` has tapped their cover, and may still see what is their own."""
        if self.last.is_playing or any(each.is_awaited for each in self.sharers):
            return self.last.holds_device
        return self.visits[-1:] == [self.last.visit]

    @property
    def yet_to_see_the_end(self) -> list[Sharer]:
        return [each for each in self.sharers if each.table and not each.is_playing and each.visit not in self.visits]

    @property
    def due(self) -> Sharer | None:
        """Whose go it is. Of children with a game each, it is whoever has played least."""
        awaited = [
            (not each.holds_device, each.table.standing.round, each.table.match.pk, each.seat, place)
            for place, each in enumerate(self.sharers)
            if each.table and each.is_awaited
        ]
        return self.sharers[min(awaited)[-1]] if awaited else next(iter(self.yet_to_see_the_end), None)

    @property
    def offered(self) -> list[Sharer]:
        """Those who may take it now."""
        if self.is_paused:
            return []
        if due := self.due:
            return [due]
        return [] if self.table else self.sharers

    @property
    def table(self) -> play.Table | None:
        """The game that is going on, if any is."""
        return next((each.table for each in (self.due, *self.sharers) if each and each.is_playing), None)

    @property
    def is_paused(self) -> bool:
        return any(each.table and (each.table.is_paused or each.table.clock.is_covered) for each in self.sharers)

    def sharer(self, student_id: str) -> Sharer | None:
        return next((each for each in self.sharers if str(each.student.pk) == student_id), None)
