"""Sessions played by simulated children, with reports brought up to date."""

from datetime import timedelta
from random import Random

from django.utils import timezone

from analytics import tasks
from analytics.aggregation.summaries import record_of
from analytics.models import Summary
from analytics.simulation import play_game
from classrooms.students import class_of
from games import catalogue, play
from games.models import Assignment, Participant
from games.rules.game import Strength


def play_session(game, children, *, games=1, seed=1, days_ago=1, size=None, is_read=True, **options):
    """`children` gives a Child for each student. Every table plays `games` games."""
    students, chance = list(children), Random(seed)
    size = min(size or len(students), catalogue.kit(game).rules.sizes[-1])
    start = timezone.now() - timedelta(days=days_ago)
    assignment = Assignment.objects.create(
        classroom=class_of(students[0]),
        game=game,
        options=options,
        table_size=size,
        status=Assignment.Status.RUNNING,
        started_at=start,
    )
    Participant.objects.bulk_create(Participant(assignment=assignment, student=student) for student in students)
    by_id = {student.pk: child for student, child in children.items()}
    for number, first in enumerate(range(0, len(students), size), 1):
        for turn in range(games):
            players = students[first : first + size]
            players += [Strength.GENTLE] * (size - len(players))
            now = start + timedelta(minutes=40 * turn)
            match = play.open_table(assignment=assignment, number=number, players=players, now=now, chance=chance)
            play_game(match=match, children=by_id, chance=chance)
    assignment.status, assignment.ended_at = Assignment.Status.ENDED, start + timedelta(minutes=40 * games)
    assignment.save()
    if is_read:
        tasks.sweep()
    return assignment


def record(student):
    return record_of(Summary.objects.filter(student=student).values_list("record", flat=True).first())


def named(student):
    return {pattern for finding in record(student).findings for pattern in finding.patterns}
