"""A teacher and a class do everything that they can, in orders that nobody planned."""

import sys
from collections import Counter, defaultdict
from datetime import UTC, datetime, timedelta
from random import Random

import pytest
import time_machine
from django.db import connection
from django.utils import timezone

from classrooms import privacy, student_session, students
from classrooms.models import Student
from classrooms.names import Name
from games import catalogue, lessons, play
from games.api.screens import screen_of
from games.lessons import participants, roll, seating, tables, timers
from games.lessons.board import Board
from games.lessons.locking import WAIT_FOR_TABLE
from games.live import presence
from games.models import Assignment, Match, Occupancy
from games.rules import codec
from games.rules.refusal import Refusal
from tests import cast, playing
from tests.games.lessons.scenes import sign_in, table_of

STEPS = 48
# What a teacher or a child may fairly be told. Any other refusal is a lesson that has got into a knot.
FAIR = {
    "done",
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
WRITTEN = ("match", "occupancy", "event")
# Where the games' views hold a child's answers, and where they count what the child did well.
ANSWERS = ("answer", "call", "total", "reading", "says_equal")
FEATS = ("feats", "right_calls", "read_first_time", "right_judgements", "renamed_pairs", "tries")


class Room:
    def __init__(self, classroom, chance, clock):
        self.classroom, self.chance, self.clock = classroom, chance, clock
        self.sent = defaultdict(list)  # moves as JSON, by child and match
        everyone = cast.make_students(classroom, 9)
        sign_in(*everyone[:6])
        self.lesson = lessons.create(
            classroom=classroom,
            **self.activity(),
            seating=chance.choice(Assignment.Seating.values),
            takes_turns=chance.random() < 0.3,
        )
        size = min(2, catalogue.kit(self.lesson.game).rules.sizes[-1])
        lessons.arrange(assignment=self.lesson, tables={each.pk: n // size + 1 for n, each in enumerate(everyone[1:])})
        lessons.start(assignment=self.lesson, chance=chance)

    def game(self):
        return self.chance.choice(list(catalogue.kits()))

    def activity(self):
        game = self.game()
        fields, extras = catalogue.kit(game).form.base_fields, {"minutes": 3, "rules": "classroom"}
        options = {name: value for name, value in extras.items() if name in fields and self.chance.random() < 0.5}
        return {"game": game, "options": options}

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

    def open_tables(self):
        return [each for each in tables.latest(self.lesson).values() if each.is_open]

    def play_a_little(self, table):
        """Any move that a table is waiting for must be taken."""
        for _move in range(self.chance.randint(1, 9)):
            seats = [seat for seat in table.waiting if seat in table.children]
            if table.is_paused or not seats:
                return
            seat = self.chance.choice(seats)
            move = playing.at_random(table, seat, self.chance)
            self.sent[table.sitters[seat].student_id, table.match.pk].append(codec.encode(move))
            outcome = playing.send(table.match, seat, move, chance=self.chance)
            assert outcome.refusal is None
            table = outcome.table

    def answers(self):
        for table in self.open_tables():
            self.play_a_little(table)

    def swaps(self):
        self.answers()
        seated = [each.student_id for table in self.open_tables() for each in table.sitters if each.student_id]
        if len(seated) > 1:
            student, other = (Student.objects.get(pk=each) for each in self.chance.sample(seated, 2))
            lessons.swap_seats(assignment=self.lesson, student=student, other=other)

    def sleeps(self):
        presence.forget(self.child().pk)

    def wakes(self):
        for child in self.chance.sample(self.everyone(), 4):
            if child.is_signed_in:
                presence.saw(child.pk)
                if table_of(child) is None:
                    lessons.arrive(student=child)

    def tick(self):
        play.advance(chance=self.chance)
        timers.advance(now=timezone.now())

    def time_passes(self):
        for _tick in range(5):
            self.clock.shift(9)
            self.tick()

    def clock_jumps(self):
        """Set back, set on, or a closed lid. A tap may get in before the server notices, and no game loses time."""
        left = {each.match.pk: screen_of(each, None)["game_seconds"] for each in self.open_tables()}
        self.clock.shift(self.chance.choice([-1, 1]) * self.chance.randint(1900, 3600))
        if self.chance.random() < 0.5:
            self.answers()
        play.extend_deadlines()
        self.tick()
        for table in self.open_tables():
            if before := left.get(table.match.pk):
                assert before <= screen_of(table, None)["game_seconds"] < 1800

    def edits(self, lobby):
        """Nothing but what is edited changes."""
        before = [(each.student, each.status) for each in lessons.progress_in(lobby)], lobby.takes_turns
        lessons.edit(assignment=lobby, patience=self.chance.randint(10, 40), **self.activity())
        assert ([(each.student, each.status) for each in lessons.progress_in(lobby)], lobby.takes_turns) == before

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
            self.lesson = lessons.next_activity(assignment=self.lesson, **self.activity())
        else:
            lessons.end(assignment=self.lesson)
            has_queue = self.lesson.participants.filter(is_waiting=True).exists()
            self.lesson = (lessons.swap_groups if has_queue else lessons.repeat)(assignment=self.lesson)
            self.edits(self.lesson)
            sign_in(*[each.student for each in participants.playing(self.lesson)][:6])
            lessons.start(assignment=self.lesson, chance=self.chance)

    def step(self):
        often = [self.signs_in, self.plays_again, self.moves, self.swaps, self.game_ends]
        rarely = [self.signs_out, self.is_replaced, self.stands_in, self.redeals, self.controls]
        rarely += [self.sleeps, self.wakes, self.time_passes, self.clock_jumps] * 2
        try:
            (self.goes_on if self.lesson.is_over else self.chance.choice([*often * 3, *rarely, *[self.goes_on] * 2]))()
        except Refusal as refusal:
            if refusal.code not in FAIR:
                raise
        self.lesson.refresh_from_db()

    def check_the_boards_memory(self):
        def as_shown(read):
            students = [*read.in_class, *(each.student for each in read.children)]
            return read, [(each.display_name, each.is_signed_in, each.shared_device) for each in students]

        def who_is_where(board):
            return [each.seats for each in board.tables], board.unseated, board.waiting, board.others, board.sharing

        lesson = Assignment.objects.get(pk=self.lesson.pk)
        assert who_is_where(Board.of(lesson, is_refresh=True)) == who_is_where(Board.of(lesson))
        assert as_shown(roll.recall(lesson, with_games=True)) == as_shown(roll.Roll.of(lesson))

    def check(self):
        seats = Occupancy.objects.filter(student__isnull=False, last_event=None, match__finished_at=None)
        assert max(Counter(seats.values_list("student", flat=True)).values(), default=1) == 1
        open_tables = self.open_tables()
        assert sorted(each.match.pk for each in open_tables) == tables.open_matches(self.lesson)
        for table in open_tables:
            assert table.is_paused == (self.lesson.status == Assignment.Status.PAUSED)
            assert any(each.student_id for each in table.sitters)
            self.check_it_can_go_on(table)
        for child in self.everyone():
            if table := table_of(child):
                self.check_the_answers_are_their_own(child, table)

    def check_it_can_go_on(self, table):
        """It waits for a child, for the teacher or for someone to come back, or else a robot is about to move."""
        waits_for_robot = set(table.waiting) - set(table.children)
        assert table.waiting
        if waits_for_robot and not table.is_paused and (table.children or table.clock.is_finishing):
            assert table.match.due_at <= timezone.now() + timedelta(seconds=5)

    def check_the_answers_are_their_own(self, child, table):
        view, sent = screen_of(table, table.seat_of(child.pk))["view"], self.sent[child.pk, table.match.pk]
        own = view.get("own", view)
        given = [value for move in sent for value in move.values()]
        assert [own[name] for name in ANSWERS if own.get(name) not in (None, *given)] == []
        assert own.get("fraction") in (None, *given)
        for feats in filter(None, map(own.get, FEATS)):
            counts = feats.values() if isinstance(feats, dict) else [feats]
            assert max(each for each in counts if isinstance(each, int)) <= len(sent)

    def check_finish_ends_it_unaided(self):
        if self.lesson.is_under_way:
            lessons.resume(assignment=self.lesson)
            lessons.finish(assignment=self.lesson)
            latest = timezone.now() + timedelta(minutes=30)
            while due := Match.objects.filter(finished_at=None).order_by("due_at").first():
                assert due.due_at < latest
                self.clock.move_to(max(due.due_at, timezone.now()))
                play.advance(chance=self.chance)
            self.clock.shift(10)
            self.tick()
            self.lesson.refresh_from_db()
            assert self.lesson.is_over

    def check_everyone_gets_a_seat(self):
        """Once their pages have asked, and the wait for the rest of a table is over."""
        if not self.lesson.is_under_way or self.lesson.finishing_at:
            return
        here = [each for each in self.everyone() if each.is_signed_in and seating.lesson_of(each)]
        for child in here:
            if table_of(child) is None:
                lessons.arrive(student=child)
        self.clock.shift(WAIT_FOR_TABLE + timedelta(seconds=1))
        self.tick()
        assert [child.given for child in here if table_of(child) is None] == []
        board = Board.of(self.lesson)
        shown = [seat.student for card in board.tables for seat in card.seats if seat.student]
        shown += [each.student for each in board.unseated + board.waiting] + board.others
        assert Counter(shown) == Counter(self.everyone())


def only_play_writes(execute, sql, *rest):
    if not sql.startswith("SELECT") and any(f"games_{each}" in sql.split("(")[0].split(" SET ")[0] for each in WRITTEN):
        frame, callers = sys._getframe(), []
        while frame := frame.f_back:
            callers.append(frame.f_globals["__name__"])
        # An erasure empties the child's seats as it deletes them.
        assert any(each.startswith(("games.play.", "django.db.models.deletion")) for each in callers), sql
    return execute(sql, *rest)


@pytest.mark.parametrize("seed", [*range(2), *(pytest.param(each, marks=pytest.mark.slow) for each in range(2, 16))])
def test_no_order_of_events_stops_a_table_unseats_a_child_or_shows_anothers_answer(classroom, seed, caplog):
    noon = datetime(2027, 3, 1, 12, tzinfo=UTC)
    with time_machine.travel(noon, tick=False) as clock, connection.execute_wrapper(only_play_writes):
        room = Room(classroom, Random(seed), clock)
        for step in range(STEPS):
            room.step()
            room.check()
            room.check_the_boards_memory()
            if step % 6 == 5:
                room.check_everyone_gets_a_seat()
        room.check_finish_ends_it_unaided()
        lessons.end(assignment=room.lesson)
    assert not tables.open_matches(room.lesson)
    assert not caplog.records
