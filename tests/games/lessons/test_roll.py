"""A board remembers who is in its lesson, and is never behind for it."""

import pytest
from django.db.models.signals import post_init
from django.urls import reverse

from classrooms import student_session
from classrooms import students as roster
from classrooms.models import Student
from classrooms.names import Name
from games import lessons, play
from games.lessons import tables
from tests import cast, playing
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


def test_after_a_move_no_student_is_read_again_and_the_board_shows_it(lesson, board):
    made = []

    def note(instance, **_rest):
        made.append(instance)

    assert board().count("Thinking") == 3
    playing.send(lesson.matches.get(), 0)
    post_init.connect(note, sender=Student)
    assert board().count("Thinking") == 2
    post_init.disconnect(note, sender=Student)
    assert made == []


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
