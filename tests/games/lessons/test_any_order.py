"""A teacher and a class do everything that they can, in orders that nobody planned."""

from collections import Counter
from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from classrooms import privacy, student_session, students
from classrooms.models import Student
from classrooms.names import Name
from games import catalogue, lessons, play
from games.lessons import participants, seating, tables, timers
from games.lessons.board import Board
from games.lessons.locking import WAIT_FOR_TABLE
from games.models import Assignment, Occupancy
from games.rules.refusal import Refusal
from tests import cast
from tests.games.lessons.scenes import sign_in, table_of

STEPS = 48
# What a teacher may fairly be told. Any other refusal is a lesson that has got into a knot.
FAIR = {
    "plays-alone",
    "table-full",
    "not-seated",
    "elsewhere",
    "finishing",
    "over",
    "not-under-way",
    "nobody-waiting",
    "nobody-in",
}


class Room:
    def __init__(self, classroom, chance):
        self.classroom, self.chance = classroom, chance
        everyone = cast.make_students(classroom, 9)
        sign_in(*everyone[:6])
        self.lesson = lessons.create(
            classroom=classroom,
            game=self.game(),
            seating=chance.choice(Assignment.Seating.values),
            takes_turns=chance.random() < 0.3,
        )
        lessons.arrange(assignment=self.lesson, tables={each.pk: n // 2 + 1 for n, each in enumerate(everyone[1:])})
        lessons.start(assignment=self.lesson, chance=chance)

    def game(self):
        return self.chance.choice(list(catalogue.kits()))

    def everyone(self):
        return list(Student.objects.in_class(self.classroom))

    def child(self):
        return self.chance.choice(self.everyone())

    def signs_in(self):
        sign_in(self.child())

    def signs_out(self):
        student_session.sign_out(student=self.child())

    def is_replaced(self):
        self.chance.choice([students.remove, privacy.erase])(student=self.child())
        sign_in(*students.add_students(classroom=self.classroom, names=[Name("Newcomer")]))

    def game_ends(self):
        if matches := tables.open_matches(self.lesson):
            play.close(match_id=self.chance.choice(matches))

    def plays_again(self):
        for child in self.chance.sample(self.everyone(), 4):
            if child.is_signed_in:
                lessons.play_again(assignment=self.lesson, student=child)

    def moves(self):
        number = self.chance.choice([None, *range(1, tables.next_number(self.lesson) + 1)])
        lessons.move(assignment=self.lesson, student=self.child(), table=number)

    def swaps(self):
        lessons.swap_seats(assignment=self.lesson, student=self.child(), other=self.child())

    def stands_in(self):
        control = self.chance.choice([lessons.put_in_stand_in, lessons.take_out_stand_in])
        control(assignment=self.lesson, student=self.child())

    def redeals(self):
        lessons.set_table_options(assignment=self.lesson, table=self.chance.randint(1, 4), options={}, redeal=True)

    def controls(self):
        control = self.chance.choice([lessons.pause, lessons.resume, lessons.add_time, lessons.finish])
        control(assignment=self.lesson)

    def goes_on(self):
        if self.chance.random() < 0.5:
            self.lesson = lessons.next_activity(assignment=self.lesson, game=self.game())
        else:
            self.lesson = lessons.swap_groups(assignment=self.lesson)
            sign_in(*[each.student for each in participants.playing(self.lesson)][:6])
            lessons.start(assignment=self.lesson, chance=self.chance)

    def step(self):
        often = [self.signs_in, self.game_ends, self.plays_again, self.moves]
        rarely = [self.signs_out, self.is_replaced, self.swaps, self.stands_in, self.redeals, self.controls]
        try:
            (self.goes_on if self.lesson.is_over else self.chance.choice([*often * 3, *rarely, self.goes_on]))()
        except Refusal as refusal:
            if refusal.code not in FAIR:
                raise
        self.lesson.refresh_from_db()

    def check(self):
        seats = Occupancy.objects.filter(student__isnull=False, last_event=None, match__finished_at=None)
        assert max(Counter(seats.values_list("student", flat=True)).values(), default=1) == 1
        playing = [each for each in tables.latest(self.lesson).values() if each.is_open]
        assert [each.match.pk for each in sorted(playing, key=lambda t: t.match.pk)] == tables.open_matches(self.lesson)
        for table in playing:
            assert table.is_paused == (self.lesson.status == Assignment.Status.PAUSED)
            assert any(each.student_id for each in table.sitters)

    def check_everyone_gets_a_seat(self):
        """Once their pages have asked, and the wait for the rest of a table is over."""
        if not self.lesson.is_under_way or self.lesson.finishing_at:
            return
        here = [each for each in self.everyone() if each.is_signed_in and seating.lesson_of(each)]
        for child in here:
            if table_of(child) is None:
                lessons.arrive(student=child)
        timers.advance(now=timezone.now() + WAIT_FOR_TABLE + timedelta(seconds=1))
        assert [child.given for child in here if table_of(child) is None] == []
        board = Board.of(self.lesson)
        shown = [seat.student for card in board.tables for seat in card.seats if seat.student]
        shown += [each.student for each in board.unseated + board.waiting] + board.others
        assert Counter(shown) == Counter(self.everyone())


@pytest.mark.parametrize("seed", range(3))
def test_no_order_of_events_leaves_a_child_without_a_seat(classroom, seed, caplog):
    room = Room(classroom, Random(seed))
    for step in range(STEPS):
        room.step()
        room.check()
        if step % 6 == 5:
            room.check_everyone_gets_a_seat()
    lessons.end(assignment=room.lesson)
    assert not tables.open_matches(room.lesson)
    assert not caplog.records
