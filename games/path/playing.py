"""Starting a stage's game, or going back to it."""

from datetime import datetime
from random import Random

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_noop

from classrooms import students
from classrooms.models import Classroom, Student
from games import lessons, play
from games.models import Assignment, PathGame
from games.path.opening import why_shut
from games.path.scoring import journey_of
from games.path.stages import BY_ID, id_at
from games.rules.refusal import Refusal


@transaction.atomic
def play_stage(
    *, student: Student, stage_id: str | None = None, now: datetime | None = None, chance: Random | None = None
) -> int:
    """Turns the child's screen to a game at that stage, or at their own. Gives its match id."""
    classroom = students.class_of(student)
    if classroom:
        # So that a lesson that starts at this instant either finds the game or is found first.
        students.lock(classroom)
    if students.class_of(student) != classroom:
        raise Classroom.DoesNotExist  # they have just been moved
    if refusal := why_shut(student):
        raise refusal
    assert classroom is not None
    journey = journey_of(student.pk)
    stage = journey.stage if stage_id is None else BY_ID.get(stage_id)
    if stage is None:
        raise Refusal("no-such-stage", gettext_noop("There is no such stage."), field="stage")
    if not journey.is_open(stage):
        raise Refusal("locked", gettext_noop("You haven't reached that stage yet."), field="stage")
    lessons.go_home(student=student)
    if game := journey.unfinished(stage):
        play.resume(match_id=game.pk)
        play.come_back(match_id=game.pk, student_id=student.pk)
        play.show_seat(match_id=game.pk, student_id=student.pk)
        return game.match_id
    match = play.open_table(
        assignment=_holder(classroom),
        number=1,
        players=[student, *stage.opponents],
        game=stage.game,
        options=stage.options_for(student.highest_rung),
        now=now,
        chance=chance,
    )
    PathGame.objects.create(match=match, student=student, stage=stage.id, next_stage=id_at(journey.here))
    return match.pk


def _holder(classroom: Classroom) -> Assignment:
    """It is practice that never ends, so a lesson puts its games aside as it does any practice."""
    return Assignment.with_paths.get_or_create(
        classroom=classroom,
        is_path=True,
        defaults={
            "kind": Assignment.Kind.PRACTICE,
            "status": Assignment.Status.RUNNING,
            "game": "frax",  # each match has its own
            "table_size": 2,
            "started_at": timezone.now(),
        },
    )[0]
