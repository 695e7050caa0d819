"""Makes the sample class, by having simulated children play its lessons through the real rules."""

from collections.abc import Callable, Mapping
from datetime import datetime, timedelta
from random import Random

from django.db import transaction
from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext as _

from analytics import aggregation
from analytics.simulation import Child, play_game
from classrooms import invitations
from classrooms.models import Classroom, Student
from classrooms.names import Name
from classrooms.students import add_students
from config.demo.term import CAREFUL, CHILDREN, GRADE, LESSONS, SHORTER, UNIT, UNIT_DAYS, Lesson
from games import catalogue, lessons, play, units
from games.lessons import options, planning
from games.models import Assignment, Participant


def add_sample_class(*, report: Callable[[str], object]) -> None:
    """Safe to call at every start. `report` is given lines of progress."""
    if Classroom.objects.filter(is_sample=True).exists():
        return
    report(_("Simulated children are playing the sample class's lessons…"))
    # All or nothing, so that Ctrl+C leaves no half-played class for the next start to keep.
    with transaction.atomic():
        owner = invitations.sample_owner()
        classroom = Classroom.objects.create(owner=owner, name="Sample class", grade=GRADE, is_sample=True)
        invitations.share_samples()
        students = add_students(classroom=classroom, names=[Name(each.given, each.family, "") for each in CHILDREN])
        chance = Random(2)
        for number, lesson in enumerate(LESSONS):
            _play(classroom, students, lesson, _present(students, number), chance)
        _begin_the_unit(classroom, students, chance)
        # Always open, so that a newcomer has a seat to take.
        for game, chosen in (("capture", {}), ("frax", {"rules": "classroom"})):
            lessons.create(classroom=classroom, game=game, options=chosen, kind=Assignment.Kind.PRACTICE)
    aggregation.bring_up_to_date()


def _begin_the_unit(classroom: Classroom, students: list[Student], chance: Random) -> None:
    taught = []
    for number, (days_ago, lesson) in enumerate(zip(UNIT_DAYS, units.UNITS[UNIT].lessons, strict=False), len(LESSONS)):
        present, activity, ticket = _present(students, number), lesson.activity, None
        shorter = {name: value for name, value in SHORTER.items() if name in activity.options}
        game = _play(
            classroom, students, Lesson(days_ago, activity.game, {**activity.options, **shorter}), present, chance
        )
        # Only the latest, since tomorrow's groups come from it.
        if days_ago == UNIT_DAYS[-1]:
            questions = Lesson(days_ago, "check-up", {"grade": GRADE, "skills": list(lesson.skills)})
            ticket = _play(classroom, students, questions, present, chance, start=game.ended_at)
        taught.append((timezone.localdate(game.started_at, classroom.zone), game, ticket))
    units.partway(classroom=classroom, unit=UNIT, taught=taught)


def _present(students: list[Student], lesson_number: int) -> dict[Student, Child]:
    return {
        student: CAREFUL if each.learns_at is not None and lesson_number >= each.learns_at else each.child
        for student, each in zip(students, CHILDREN, strict=True)
        if each.misses != lesson_number
    }


def _play(
    classroom: Classroom,
    students: list[Student],
    lesson: Lesson,
    present: Mapping[Student, Child],
    chance: Random,
    *,
    start: datetime | None = None,
) -> Assignment:
    kit, start = catalogue.kit(lesson.game), start or timezone.now() - timedelta(days=lesson.days_ago)
    assignment = Assignment.objects.create(
        classroom=classroom,
        game=lesson.game,
        options=options.checked(kit, lesson.options, kit.table_size, None),
        table_size=kit.table_size,
        status=Assignment.Status.RUNNING,
        started_at=start,
    )
    by_id = {student.pk: student for student in present}
    children = {student.pk: child for student, child in present.items()}
    tables = dict(enumerate(planning.propose(assignment, list(by_id), Assignment.Seating.RANDOM, chance), 1))
    seats = {child: number for number, group in tables.items() for child in group}
    Participant.objects.bulk_create(
        Participant(assignment=assignment, student=student, table=seats.get(student.pk)) for student in students
    )
    for number, group in tables.items():
        players = [by_id[child] for child in group]
        match = play.open_table(assignment=assignment, number=number, players=players, now=start, chance=chance)
        play_game(match=match, children=children, chance=chance)
    # A game that ends with its lesson counts as cut short.
    end = assignment.matches.aggregate(end=Max("finished_at"))["end"] + timedelta(minutes=1)
    Assignment.objects.filter(pk=assignment.pk).update(status=Assignment.Status.ENDED, created_at=start, ended_at=end)
    # Or each child would sign in to an old end screen.
    play.hide_seat(student_ids=by_id)
    assignment.refresh_from_db()
    return assignment
