"""Lessons change a match, its seats and its events only through `games.play`."""

from games import lessons, signals
from tests.games.lessons.scenes import sign_in, table_of


def test_going_home_tells_the_childs_other_tabs(classroom, students, django_capture_on_commit_callbacks):
    ada, told = students[0], []
    sign_in(ada)
    lessons.practise(assignment=lessons.create(classroom=classroom, game="war", kind="practice"), student=ada)

    def hear(student_ids, **_rest):
        told.extend(student_ids)

    signals.students_moved.connect(hear)
    with django_capture_on_commit_callbacks(execute=True):
        lessons.go_home(student=ada)
    signals.students_moved.disconnect(hear)
    assert (table_of(ada), told) == (None, [ada.pk])
