"""A child who signs in, or opens their page, during a lesson."""

from datetime import datetime

from classrooms.models import Student
from games import catalogue, play
from games.lessons import again, participants, seating, tables
from games.lessons.locking import locked


def arrive(*, student: Student, now: datetime | None = None) -> bool:
    """Turns the child's screen to their seat in the lesson, finding them one if need be. False if they have none."""
    assignment = seating.lesson_of(student)
    if assignment is None:
        return False
    with locked(assignment, now) as now:
        if seating.lesson_of(student) != assignment:
            return False
        participants.add_newcomers(assignment)
        place = assignment.participants.get(student=student)
        seat = tables.seat_of(assignment, student)
        is_played_again = catalogue.kit(assignment.game).is_played_again
        if seat and (seat.is_shown or seat.match.finished_at is None or not is_played_again):
            if seat.match.finished_at is None:
                play.come_back(match_id=seat.match_id, student_id=student.pk)
            return seat.is_shown or play.show_seat(match_id=seat.match_id, student_id=student.pk)
        if place.is_waiting or place.ready_at or assignment.finishing_at:
            return False
        again.rejoin(assignment, student, place.table, now)
        return tables.open_match_of(assignment, student) is not None
