"""The main facts of `tests.benchmarks.classroom`, on few enough games to be quick. The docs have the full figures."""

from random import Random
from statistics import mean

import pytest

from analytics.simulation import Child
from tests.benchmarks.classroom import measures
from tests.benchmarks.classroom.children import Pupil, thoughtful

SOME = [("easy", 3), ("medium", 2), ("hard", 2)]


def over_some(measure, games):
    return mean(measure(level, size, games, Random(level)) for level, size in SOME)


def test_the_largest_card_with_every_answer_wrong_does_not_win():
    assert over_some(measures.always_wrong, 10) <= 0.05


def test_sensible_cards_and_right_answers_usually_beat_gentle_players():
    assert over_some(measures.mostly_right, 10) >= 0.6


def test_a_thoughtful_player_beats_a_table_of_largest_cards():
    assert over_some(measures.one_among, 10) >= 1.5


def test_the_weakest_child_wins_at_least_half_of_an_even_share():
    assert measures.weakest("hard", 3, 20, Random(1)) >= 0.5


def test_missing_on_purpose_wins_less():
    assert measures.throwing("easy", 2, 20, Random(1), throws=(1, 2)) < 1


@pytest.mark.parametrize("pupil", [Pupil(3), Pupil(2, is_sudden=True)])
def test_a_child_settles_at_about_four_right_in_five(pupil):
    assert 0.7 <= measures.settling("medium", 4, pupil, 8, Random(1))[0] <= 0.9


def test_a_child_who_learns_climbs_within_two_games():
    assert mean(measures.climbing("easy", 4, 4, Random(1))[1]) >= 0.5


def test_a_faulty_way_of_adding_is_named_alone_within_three_games():
    found = measures.named_after("hard", 4, Child("numerators-not-converted"), 8, Random(1))
    assert found.count([{"numerators-not-converted"}]) >= 7


def test_the_classroom_dealing_keeps_a_level_in_its_band():
    assert 0.7 <= measures.scoring_rate("medium", 3, thoughtful, 25, Random(1)) <= 0.9
