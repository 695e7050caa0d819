"""Lessons for tests."""

from datetime import timedelta
from random import Random

from django.utils import timezone

from classrooms.students import class_of
from games import lessons, play, screen
from games.lessons import tables, timers
from tests import cast, playing

# A game that is over in a few moves.
SHORT = {"game": "war", "options": {"battles": 1}}


def sign_in(*students):
    for student in students:
        cast.student_cookie(student)


def started(students, game="frax", **choices):
    """A lesson for the whole class, begun with `students` signed in."""
    sign_in(*students)
    lesson = lessons.create(classroom=class_of(students[0]), game=game, **choices)
    lessons.start(assignment=lesson, present=students, chance=Random(1))
    return lesson


def by_hand(*groups, game="frax", **choices):
    """A lesson begun with these groups at tables 1, 2 and so on."""
    students = [student for group in groups for student in group]
    sign_in(*students)
    lesson = lessons.create(classroom=class_of(students[0]), game=game, **choices)
    lessons.arrange(assignment=lesson, tables={each.pk: n for n, group in enumerate(groups, 1) for each in group})
    lessons.start(assignment=lesson, present=students, chance=Random(1))
    return lesson


def seating(lesson):
    """Each table's newest game as a line of names, with "robot" for a computer player."""
    return [
        " ".join(each.student_name or "robot" for each in table.sitters) for table in tables.latest(lesson).values()
    ]


def table_of(student):
    """The table on the child's screen, or None at home."""
    shown = screen.shown_seat(student.pk)
    return shown and play.load(shown[0])


def statuses(lesson):
    return {each.student.given: each.status.value for each in lessons.progress_in(lesson)}


def play_out(student):
    """Plays the game on the child's screen to its end."""
    return playing.play_on(table_of(student).match)


def pass_time(**span):
    """Does what the sessions' clock would, that long from now."""
    timers.advance(now=timezone.now() + timedelta(**span))
