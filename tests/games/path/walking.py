"""Simulated children on the path."""

from random import Random
from unittest.mock import patch

from analytics.simulation import Child, play_game
from games import hooks, path
from games.models import Match
from games.path.stages import LANDS

PERFECT, LOST = Child(slips=0), Child(guesses=1)


def play(student, child=PERFECT, stage=None, seed=1, now=None):
    """Plays a game to its end, and gives how it was scored."""
    chance = Random(seed)
    match = Match.objects.get(pk=path.play_stage(student=student, stage_id=stage, chance=chance, now=now))
    play_game(match=match, children={student.pk: child}, chance=chance)
    return next(each for each in path.journey_of(student.pk).games if each.pk == match.pk)


def starting_in(number):
    """As if every child's record put them at the start of that land, counted from 0."""
    levels = {skill: "secure" for land in LANDS[:number] for skill in land.skills}
    return patch.object(hooks, "levels", lambda student_ids: dict.fromkeys(student_ids, levels))


def stage_of(student):
    return path.journey_of(student.pk).stage.id
