"""When a child may play their path, and the teacher's switch."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext_noop

from classrooms import students
from classrooms.models import Classroom, Student
from games import play, signals
from games.lessons import seating
from games.models import Match, Occupancy
from games.rules.refusal import Refusal


def why_shut(student: Student) -> Refusal | None:
    classroom = students.class_of(student)
    if classroom is None or classroom.archived_at or not classroom.is_path_open:
        return Refusal("path-closed", gettext_noop("Your path is closed just now. Your stars are safe."))
    if seating.lesson_of(student):
        return Refusal("in-lesson", gettext_noop("Your class is playing now. Your path can wait."))
    return None


@transaction.atomic
def set_open(*, classroom: Classroom, is_open: bool) -> None:
    """Closing it puts aside the games that are being played. They go on when it is opened again."""
    students.lock(classroom)
    classroom.is_path_open = is_open
    classroom.save(update_fields=["is_path_open"])
    if not is_open:
        shown = Occupancy.objects.filter(match__in=matches_of(classroom), is_shown=True).order_by("match")
        for match_id, student_id in shown.values_list("match", "student"):
            play.pause(match_id=match_id)
            play.hide_seat(student_ids=[student_id], match_id=match_id)
    at_home = list(Student.objects.in_class(classroom).exclude(occupancies__is_shown=True).values_list("pk", flat=True))
    transaction.on_commit(lambda: signals.students_moved.send_robust(Classroom, student_ids=at_home))


def matches_of(classroom: Classroom) -> QuerySet[Match]:
    return Match.objects.filter(assignment__classroom=classroom, assignment__is_path=True)
