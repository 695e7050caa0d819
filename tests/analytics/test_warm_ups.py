"""The warm-ups feed the reports: simulated children play them through the real rules."""

import pytest

from analytics.diagnosis import skills
from analytics.simulation.child import Child
from tests import cast
from tests.analytics.simulated import named, play_session, record

CHILDREN = 8


def play(classroom, game, child, **options):
    students = cast.make_students(classroom, CHILDREN)
    play_session(game, dict.fromkeys(students, child), size=2, **options)
    return students


@pytest.mark.parametrize(
    ("game", "pattern"),
    [
        ("war", "bigger-numbers-win"),
        ("war", "gap-thinking"),
        ("match", "part-to-part"),
        ("match", "counts-the-missing-part"),
    ],
)
def test_two_games_name_a_planted_pattern_and_no_other(classroom, game, pattern):
    found = [named(student) for student in play(classroom, game, Child(pattern), games=2)]
    assert found.count({pattern}) >= CHILDREN - 2
    assert set().union(*found) == {pattern}


@pytest.mark.parametrize(
    ("game", "options", "shown"),
    [
        ("war", {}, {skills.COMPARING.id, skills.EQUIVALENTS.id}),
        ("match", {}, {skills.PICTURES.id, skills.EQUIVALENTS.id}),
        ("divide-the-dollar", {"in_fractions": True}, {skills.ESTIMATING.id}),
        ("divide-the-dollar", {}, set()),
    ],
)
def test_a_child_who_only_slips_has_answers_and_skills_but_no_pattern(classroom, game, options, shown):
    for student in play(classroom, game, Child(unsure=0.1), **options):
        assert record(student).answers >= 6
        assert set(record(student).rating.skills) == shown
        assert named(student) == set()
