"""The benchmarks' claims, on fewer children."""

import pytest

from analytics.diagnosis import sums
from analytics.diagnosis.observation import Outcome
from analytics.simulation import Child
from games.rules.decks import recipes
from games.rules.decks.deck import Deck
from tests import cast
from tests.analytics.diagnosis.unsaved import answers_at_a_table, named_in, record_of
from tests.analytics.simulated import named, play_session, record
from tests.benchmarks import eight_sums

SHEET = "2 like, to sixths"


def deck(players, faces, goals, representations="numeral"):
    """A deck of the test's own, so that a seed deals the same cards whatever the levels hold."""
    counts = dict.fromkeys(faces.split(), 60 // len(faces.split()))
    made = Deck.dealt_evenly(players, counts, representations.split(), dict.fromkeys(goals.split(", "), 2))
    return {"size": players, "deck": "recipe", "recipe": recipes.write(made)}


MIXED = deck(4, "1/2 1/3 2/3 1/4 3/4 2/5 3/5 1/6", "1 1/2, 1 2/3, 2", "numeral dots pizza")
QUARTERS = deck(2, "2/4 3/4", "1, 1 1/4")
FIFTHS = deck(2, "3/5 4/5", "1 1/2")


@pytest.mark.parametrize("rule", sums.RULES)
def test_eight_sums_name_nine_in_ten_who_use_a_rule(rule):
    found = eight_sums.named_among(Child(rule), SHEET, 150, seed=1)
    assert sum(rule in each for each in found) >= 0.9 * len(found)


@pytest.mark.parametrize("child", eight_sums.without_a_rule().values(), ids=eight_sums.without_a_rule())
def test_eight_sums_name_at_most_one_in_fifty_who_slip_or_guess(child):
    found = eight_sums.named_among(child, SHEET, 300, seed=1)
    assert sum(map(bool, found)) <= 0.02 * len(found)


@pytest.mark.parametrize(
    ("pattern", "options"),
    [
        *(
            (rule, MIXED | {"games": 1 if totals == "joining" else 2, "totals": totals})
            for rule in sums.RULES
            for totals in ("joining", "one-go")
        ),
        ("part-to-part", MIXED | {"games": 1}),
        ("counts-the-missing-part", MIXED | {"games": 1}),
        ("equal-fails", QUARTERS),
        ("improper-is-small", deck(2, "3/5 4/5", "1, 2")),
        ("bigger-numbers-win", FIFTHS),
        ("gap-thinking", deck(2, "4/5 5/6", "1 1/2, 2")),
    ],
)
def test_frax_names_a_planted_pattern_and_no_other(pattern, options):
    seats = answers_at_a_table("frax", Child(pattern, uses=0.7), **options)
    found = [named_in(seen) for seen in seats]
    assert sum(pattern in each for each in found) >= 0.75 * len(found)
    assert set().union(*found) == {pattern}


@pytest.mark.parametrize(
    "pattern",
    [
        "overfills",
        "colours-decided-squares",
        "half-is-enough",
        "counts-sections",
        "picks-the-smaller",
        "misses-equivalents",
        "whole-number-roll",
    ],
)
def test_capture_names_a_planted_pattern_and_no_other(pattern):
    seats = answers_at_a_table("capture", Child(pattern, uses=0.9, slips=0), size=2, games=5)
    assert [named_in(seen) for seen in seats] == [{pattern}] * 2


@pytest.mark.parametrize(("game", "options"), [("frax", {"deck": "hard"}), ("capture", {"games": 12})])
def test_a_child_who_always_makes_a_best_move_is_never_even_wrong(game, options):
    for seen in answers_at_a_table(game, Child(slips=0), size=3, **options):
        assert {(each.outcome, each.matches) for each in seen} == {(Outcome.RIGHT, ())}


@pytest.mark.parametrize("child", [Child(always_writes="1/2"), Child(always_writes="1/1"), Child(guesses=1)])
def test_a_child_who_writes_anything_is_lost_and_not_named(child):
    for seen in answers_at_a_table("frax", child, games=1, **MIXED):
        assert (named_in(seen), record_of(seen).is_lost) == (set(), True)


def test_a_child_who_plays_capture_at_random_is_seldom_named_for_its_habits():
    seats = [seen for seed in range(5) for seen in answers_at_a_table("capture", Child(guesses=1), size=2, seed=seed)]
    assert sum(bool(named_in(seen)) for seen in seats) <= 1


@pytest.mark.parametrize("word", ["score", "fail"])
def test_a_child_who_always_calls_one_word_is_not_named(word):
    seats = answers_at_a_table("frax", Child(slips=0, always_calls=word), **FIFTHS)
    assert [named_in(seen) for seen in seats] == [set()] * 2


@pytest.mark.parametrize(
    ("game", "pattern", "options"),
    [("frax", "add-across", deck(2, "1/2 2/3 3/5", "1")), ("capture", "counts-sections", {})],
)
def test_through_the_tasks_a_child_who_stops_loses_the_label(classroom, game, pattern, options):
    ada, ben = cast.make_students(classroom, 2)
    play_session(game, {ada: Child(pattern), ben: Child(slips=0)}, games=3, days_ago=2, **options)
    assert (named(ada), named(ben)) == ({pattern}, set())
    play_session(game, {ada: Child(slips=0), ben: Child(slips=0)}, games=2, **options)
    assert (named(ada), record(ada).trails[pattern].was_cleared) == (set(), True)


def test_through_the_tasks_a_child_who_rushes_is_flagged_and_not_diagnosed(classroom):
    ada, ben = cast.make_students(classroom, 2)
    play_session("frax", {ada: Child(guesses=1, is_rushing=True), ben: Child(guesses=1)}, **FIFTHS)
    assert (record(ada).is_rushing, record(ada).is_lost, named(ada)) == (True, False, set())
    assert (record(ben).is_rushing, record(ben).is_lost) == (False, True)
