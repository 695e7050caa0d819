"""Practice: a child's own games against computer players, whenever they like until it is due."""

from datetime import datetime
from random import Random

from django.utils.translation import gettext_noop

from classrooms.models import Student
from games import catalogue, play
from games.lessons import participants, seating, tables
from games.lessons.locking import locked
from games.lessons.progress import progress
from games.models import Assignment, Occupancy
from games.rules.refusal import Refusal


def practise(
    *, assignment: Assignment, student: Student, now: datetime | None = None, chance: Random | None = None
) -> int:
    """Turns the child's screen to their unfinished game, or to a new one. Gives its match id."""
    with locked(assignment, now) as now:
        is_theirs = Assignment.objects.set_for(student).filter(pk=assignment.pk).exists()
        if not (is_theirs and assignment.is_open_at(now)):
            raise Refusal("not-open", gettext_noop("This practice isn't open now."))
        if seating.lesson_of(student):
            raise Refusal("in-lesson", gettext_noop("Your class is playing now. Practice can wait."))
        go_home(student=student)
        if match_id := tables.open_match_of(assignment, student):
            play.resume(match_id=match_id)
            play.come_back(match_id=match_id, student_id=student.pk)
            play.show_seat(match_id=match_id, student_id=student.pk)
            return match_id
        if not may_play_again(assignment, student):
            raise Refusal("done", gettext_noop("You have finished this one. Well done!"))
        participants.add_newcomers(assignment)
        assignment.status, assignment.started_at = Assignment.Status.RUNNING, assignment.started_at or now
        number = assignment.participants.get(student=student).table or tables.next_number(assignment)
        return tables.deal(assignment, number, [student], assignment.table_size, now, chance).pk


def may_play_again(assignment: Assignment, student: Student) -> bool:
    """Most games may be played more often than the practice asks."""
    if assignment.is_trial or catalogue.kit(assignment.game).is_played_again:
        return True
    return all(each.games_done < assignment.games for each in progress([assignment], student=student)[assignment.pk])


def go_home(*, student: Student) -> None:
    """From an end screen, or from a practice game, which stops its clock. There is no leaving a lesson's game."""
    shown = Occupancy.objects.filter(student=student, is_shown=True)
    for match_id, finished_at, kind in shown.values_list("match", "match__finished_at", "match__assignment__kind"):
        if finished_at or kind == Assignment.Kind.PRACTICE:
            play.pause(match_id=match_id)
            play.hide_seat(student_ids=[student.pk], match_id=match_id)
