"""A board remembers who is in its lesson, and is never behind for it."""

from datetime import UTC, datetime

import pytest
from django.urls import reverse

from classrooms import languages, student_session
from classrooms import students as roster
from classrooms.models import Classroom, Student
from classrooms.names import Name
from games import lessons, play
from games.lessons import tables
from games.models import Assignment
from tests import cast, playing
from tests.classrooms.pages import soup
from tests.games.lessons.scenes import sign_in


@pytest.fixture
def lesson(classroom, students):
    sign_in(*students[:3])
    made = lessons.create(classroom=classroom, game="frax")
    lessons.start(assignment=made)
    return made


@pytest.fixture
def board(owner, lesson):
    teacher = cast.client_for(owner)

    def refresh():
        return teacher.get(reverse("games:board", args=[lesson.pk])).text

    refresh()
    return refresh


def test_after_a_move_the_roll_is_not_made_again_and_the_board_shows_it(lesson, board, django_assert_num_queries):
    assert board().count("Thinking") == 3
    playing.send(lesson.matches.get(), 0)
    # The sign-in, the teacher and the session; what the roll rests on; wrong answers; the games and their seats.
    with django_assert_num_queries(7):
        assert board().count("Thinking") == 2


def test_a_new_name_a_newcomer_and_a_sign_out_show_at_the_next_refresh(classroom, students, board):
    Student.objects.filter(pk=students[0].pk).update(display_name="Adaeze")
    assert "Adaeze" in board()
    roster.add_students(classroom=classroom, names=[Name("Newcomer")])
    assert "Newcomer" in board()
    assert "Offline" not in board()
    student_session.sign_out(student=students[1])
    assert "Offline" in board()


def test_a_game_that_has_ended_keeps_its_children_on_the_board(lesson, students, board):
    play.close(match_id=tables.open_matches(lesson)[0])
    assert "Finished" in board()
    assert f'<li id="child-{students[0].pk}">' in board()


def test_a_child_who_has_left_their_table_is_shown_as_they_now_stand(owner, lesson, students, board):
    def unseated():
        page = soup(cast.client_for(owner).get(reverse("games:board", args=[lesson.pk])))
        return [" ".join(each.text.split()[:4]).removesuffix(" Signed in") for each in page.select("#unseated button")]

    match, ada = lesson.matches.get(), students[0]
    assert unseated() == ["Dev Absent"]
    playing.send(match, play.load(match.pk).seat_of(ada.pk))
    tables.leave(lesson, ada)
    assert unseated() == ["Ada Done", "Dev Absent"]
    # Nothing changes but the games: she sits down again, and the table is dealt a newer one without her.
    play.take_seat(match_id=match.pk, student=ada)
    play.open_table(assignment=lesson, number=1, players=students[1:3])
    assert unseated()[0].startswith("Ada In progress")


def test_a_latecomer_whose_game_has_ended_is_on_its_card(lesson, students, board):
    """Only their having sat down tells the roll, since the table kept a place for them."""
    dev, match = students[3], lesson.matches.get()
    lesson.participants.filter(student=dev).update(table=1)
    tables.leave(lesson, students[0])
    assert f'<li id="child-{dev.pk}">' not in board()
    assert play.take_seat(match_id=match.pk, student=dev)
    play.close(match_id=match.pk)
    assert f'<li id="child-{dev.pk}">' in board()


def test_a_child_who_leaves_the_class_leaves_the_board(students, board):
    assert f"child-{students[3].pk}-menu" in board()
    roster.remove(student=students[3])
    assert f"child-{students[3].pk}-menu" not in board()


def test_remembered_parts_follow_the_language_and_the_time_zone(owner, classroom, lesson, board):
    Assignment.objects.filter(pk=lesson.pk).update(started_at=datetime(2025, 1, 6, 9, 5, tzinfo=UTC))
    assert all(words in board() for words in ("9:05", "Table 1", "Round 1", "Thinking", "Watch"))
    Classroom.objects.filter(pk=classroom.pk).update(time_zone="Asia/Kolkata")
    assert "9:05" not in board()
    assert ":35" in board()
    languages.choose_for_teacher(teacher=owner, language="es")
    assert not any(words in board() for words in ("Table 1", "Round 1", "Thinking", "Watch"))


def test_a_name_is_escaped(students, board):
    Student.objects.filter(pk=students[0].pk).update(display_name="<i>Ada")
    assert "&lt;i&gt;Ada" in board()
