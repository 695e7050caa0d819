"""What the teacher sees of a session at a glance."""

import time
from dataclasses import dataclass
from math import ceil
from typing import Self

from classrooms.models import Student
from games import catalogue, hooks, play
from games.lessons import participants, roll, sharers, tables
from games.lessons.progress import Progress, Status
from games.lessons.summary import Summary, in_words
from games.models import Assignment
from games.rules.game import Standing

SEVERAL_WRONG = 3
# Longer than any one step of a game should take.
QUIET_MINUTES = 3


# Neither this nor a card is frozen, which would double the time to make a class's worth at each refresh.
@dataclass(slots=True)
class Seat:
    """A child's, or with no student a computer player's."""

    student: Student | None
    is_awaited: bool = False
    is_slow: bool = False
    is_offline: bool = False
    has_stand_in: bool = False
    timed_out: int = 0
    wrong_in_a_row: int = 0  # 0 until there are several

    @property
    def needs_teacher(self) -> bool:
        return self.is_slow or self.is_offline or self.has_stand_in or self.wrong_in_a_row > 0


@dataclass(slots=True)
class TableCard:
    number: int
    match_id: int
    standing: Standing
    is_open: bool
    is_finishing: bool
    minutes_left: int | None
    own_options: list[str]
    seats: list[Seat]
    quiet_minutes: int = 0  # since anyone moved, once that is worth a visit

    @property
    def awaited(self) -> int:
        return sum(each.is_awaited for each in self.seats)

    @property
    def has_robot(self) -> bool:
        return any(each.student is None for each in self.seats)

    @property
    def offline(self) -> int:
        return sum(each.is_offline for each in self.seats)

    @property
    def needs_teacher(self) -> bool:
        return self.is_open and (self.quiet_minutes > 0 or any(each.needs_teacher for each in self.seats))


@dataclass(frozen=True, slots=True)
class Board:
    """A constant number of queries, however big the class."""

    summary: Summary
    present: set[int]
    tables: list[TableCard]
    unseated: list[Progress]  # besides those waiting for a device
    others: list[Student]  # in the class, but not in this session

    @classmethod
    def of(cls, assignment: Assignment, *, is_refresh: bool = False) -> Self:
        """A refresh starts from the remembered roll, so what the live board doesn't show may be behind."""
        everyone, in_class = roll.recall(assignment) if is_refresh else roll.Roll.of(assignment)
        summary = Summary(assignment, catalogue.kit(assignment.game), everyone)
        present = participants.who_is_in(in_class)
        if not assignment.is_under_way:
            return cls(summary, present, [], [], [])
        children = {each.student.id: each for each in everyone}
        wrong = hooks.misses(assignment)
        wrong = {child: count for child, count in wrong.items() if count >= SEVERAL_WRONG}
        cards = [_card(summary, each, children, present, wrong) for each in tables.latest(assignment).values()]
        cards = [card for card in cards if any(seat.student for seat in card.seats)]
        seated = {seat.student.id for card in cards for seat in card.seats if seat.student}
        unseated = [children[each.id] for each in in_class if each.id not in seated and each.id in children]
        if is_refresh and any(each.took_part for each in unseated):
            current = {each.student.id: each for each in roll.recall(assignment, with_games=True).children}
            unseated = [current.get(each.student.id, each) for each in unseated]
        unseated = [each for each in unseated if each.status != Status.WAITING]
        return cls(summary, present, cards, unseated, [each for each in in_class if each.id not in children])

    @property
    def has_a_clock(self) -> bool:
        """Whether there is any time to add to."""
        lesson = self.summary.assignment
        return bool(lesson.ends_at or lesson.finishing_at) or any(each.minutes_left for each in self.tables)

    @property
    def has_levels(self) -> bool:
        """Whether a table can be given options of its own."""
        return bool(self.summary.kit.form.table_fields)

    @property
    def sharing(self) -> list[list[Student]]:
        """The children who share, device by device."""
        lesson = self.summary.assignment
        return sharers.by_device(each.student for each in self.summary.children) if lesson.shares_devices else []

    @property
    def expected(self) -> list[Progress]:
        return [each for each in self.summary.children if each.status != Status.WAITING]

    @property
    def waiting(self) -> list[Progress]:
        return [each for each in self.summary.children if each.status == Status.WAITING]

    @property
    def expected_in(self) -> int:
        return sum(each.student.pk in self.present for each in self.expected)


def _card(
    summary: Summary,
    table: play.Table,
    children: dict[int, Progress],
    present: set[int],
    wrong: dict[int, int],
) -> TableCard:
    number, clock = table.match.table, table.clock
    is_open, waiting = table.is_open, table.waiting
    if is_open:
        awaited = set(waiting).intersection(table.children).difference(table.without_device)
        seats = [
            Seat(
                student=children[child].student,
                is_awaited=each.seat in awaited,
                is_slow=each.seat in waiting and each.seat in clock.offered_help,
                is_offline=child not in present,
                has_stand_in=each.seat in clock.stand_ins,
                timed_out=clock.missed[each.seat],
                wrong_in_a_row=wrong.get(child, 0),
            )
            if (child := each.student_id) is not None and child in children
            else Seat(None)
            for each in table.sitters
        ]
    else:
        here = [each.student for each in children.values() if each.table == number and each.took_part]
        seats = [Seat(each, is_offline=each.id not in present, wrong_in_a_row=wrong.get(each.id, 0)) for each in here]
    assignment, kit = summary.assignment, summary.kit
    own = assignment.table_options.get(str(number), {})
    seconds_left = clock.ends_at - (clock.paused_at or time.time()) if clock.ends_at and is_open else None
    return TableCard(
        number=number,
        match_id=table.match.id,
        standing=table.standing,
        is_open=is_open,
        is_finishing=clock.is_finishing,
        minutes_left=None if seconds_left is None else max(0, ceil(seconds_left / 60)),
        own_options=in_words(kit, assignment.options | own, sorted(own.keys() & kit.form.table_fields)) if own else [],
        seats=seats,
        quiet_minutes=_quiet_minutes(table),
    )


def _quiet_minutes(table: play.Table) -> int:
    """A table where everyone has stopped keeps no child waiting, so its own clock flags nobody."""
    clock = table.clock
    if table.match.size == 1 and table.without_device:
        return 0  # it is another child's go on their device
    minutes = int((clock.paused_at or time.time()) - max(clock.phase_at, clock.moved_at)) // 60
    return minutes if minutes >= QUIET_MINUTES and table.is_open and table.children else 0
