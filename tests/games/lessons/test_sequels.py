from datetime import timedelta

import pytest
from django.utils import timezone

from classrooms import student_session
from games import lessons
from games.lessons.forms import end_of
from games.rules.refusal import Refusal
from tests import cast
from tests.games.lessons.scenes import by_hand, seating, sign_in, started, statuses, table_of


def test_the_next_activity_keeps_the_tables_and_is_not_paused(students):
    ada, ben, cleo, dev = students
    lesson = by_hand([ada, dev], [ben, cleo], game="war")
    lessons.pause(assignment=lesson)
    made = lessons.next_activity(assignment=lesson, game="capture")
    assert (lesson.status, seating(made)) == ("ended", ["Ada Dev", "Ben Cleo"])
    assert (table_of(ada).match.game, table_of(ada).is_paused) == ("capture", False)


def test_tables_are_split_for_a_game_of_two_and_joined_again(classroom):
    students = cast.make_students(classroom, 8)
    lesson = by_hand(students[::2], students[1::2])
    pairs = lessons.next_activity(assignment=lesson, game="war")
    assert seating(pairs) == ["Ada Cleo", "Esme Gita", "Ben Dev", "Finn Hugo"]
    assert seating(lessons.next_activity(assignment=pairs, game="frax")) == seating(lesson)


@pytest.mark.parametrize("first", ["frax", "war"])
def test_children_whose_partners_have_gone_play_the_next_activity_together(students, first):
    lesson = by_hand(students[:2], students[2:], game=first)
    for child in students[1::2]:
        student_session.sign_out(student=child)
    assert seating(lessons.next_activity(assignment=lesson, game="war")) == ["Ada Cleo"]


def test_a_lesson_is_followed_once_whichever_button_is_pressed_again(classroom, students):
    lesson = started(students[:2], takes_turns=True)
    made = lessons.next_activity(assignment=lesson, game="war")
    assert lessons.next_activity(assignment=lesson, game="match") == made
    with pytest.raises(Refusal, match="taken over"):
        lessons.swap_groups(assignment=lesson)
    assert table_of(students[0]).children == (0, 1)


def test_a_next_activity_that_is_refused_leaves_the_lesson_running(students):
    lesson = started(students)
    with pytest.raises(Refusal, match="Battles"):
        lessons.next_activity(assignment=lesson, game="war", options={"battles": 0})
    assert table_of(students[0]).is_open


def test_those_waiting_for_a_device_are_not_absent_and_get_the_next_turn(classroom, students):
    lesson = lessons.next_activity(assignment=started(students[:2], takes_turns=True), game="war")
    sign_in(students[2])
    assert table_of(students[2]) is None
    second = lessons.swap_groups(assignment=lesson)
    assert statuses(lesson) == {"Ada": "no-move", "Ben": "no-move", "Cleo": "waiting", "Dev": "waiting"}
    students[0].refresh_from_db()
    assert not students[0].is_signed_in
    lessons.start(assignment=second)
    assert statuses(second) == {"Cleo": "in-progress", "Dev": "absent"}


def test_a_class_three_times_the_devices_has_three_turns(classroom):
    students = cast.make_students(classroom, 6)
    lesson = started(students[:2], "war", takes_turns=True)
    for pair in (students[2:4], students[4:]):
        lesson = lessons.swap_groups(assignment=lesson)
        sign_in(*pair)
        lessons.start(assignment=lesson)
        assert [sorted(each.split()) for each in seating(lesson)] == [[each.given for each in pair]]
    with pytest.raises(Refusal, match="Nobody is waiting"):
        lessons.swap_groups(assignment=lesson)


def test_a_later_lesson_takes_only_its_own_children_from_an_earlier(classroom, students):
    whole = by_hand(students[:2], students[2:])
    group = lessons.create(classroom=classroom, game="war", students=students[1:3])
    lessons.start(assignment=group)
    assert seating(whole) == ["Ada robot", "robot Dev"]
    lessons.end(assignment=group)
    lessons.go_home(student=students[1])
    assert lessons.arrive(student=students[1])
    assert seating(whole)[0] == "Ada Ben"


def test_repeat_makes_one_lobby_with_the_same_choices_and_tables(students):
    lesson = by_hand(students[::2], students[1::2], options={"deck": "hard", "rounds": 3})
    lessons.end(assignment=lesson)
    made = lessons.repeat(assignment=lesson)
    assert lessons.repeat(assignment=lesson) == made != lesson
    lessons.start(assignment=made)
    assert (made.options, seating(made)) == (lesson.options, seating(lesson))


def test_repeated_practice_is_due_as_many_days_ahead_as_before(classroom, students):
    then, today = timezone.now() - timedelta(days=30), timezone.localdate(timezone=classroom.zone)
    old = lessons.create(
        classroom=classroom, game="war", kind="practice", opens_at=then, due_at=then + timedelta(days=3), now=then
    )
    assert lessons.repeat(assignment=old).due_at == end_of(today + timedelta(days=3), classroom)
