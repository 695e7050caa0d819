"""What one answer matches: totals, pictures, calls and comparisons."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from analytics.diagnosis import sums
from analytics.diagnosis.observation import Basis, Observation, Outcome, Shown
from analytics.diagnosis.patterns import PATTERNS
from games.rules import codec
from games.rules.written import Written
from tests.analytics.diagnosis.answers import call, chances, comparison, reading, total

numbers = st.builds(Written, st.integers(0, 30), st.integers(1, 12), st.integers(0, 2)) | st.builds(
    Written.whole_number, st.integers(0, 5)
)
hands = st.lists(st.builds(Shown, numbers, st.sampled_from(["numeral", "dots"])), min_size=2, max_size=8).map(tuple)


def test_the_public_ids_are_stable():
    ids = (
        "add-across numerators-not-converted keep-larger-denominator convert-then-add-across multiply numerators-only "
        "subtract-across adds-crosswise renames-by-adding part-to-part counts-the-missing-part "
        "counts-the-marks whole-line-is-one equal-fails improper-is-small bigger-numbers-win gap-thinking "
        "smaller-denominator-wins overfills colours-decided-squares half-is-enough counts-sections picks-the-smaller "
        "misses-equivalents whole-number-roll"
    )
    assert list(PATTERNS) == ids.split()


@pytest.mark.parametrize("pattern", sums.RULES)
def test_the_example_shown_to_teachers_matches_its_pattern(pattern):
    assert pattern in total(PATTERNS[pattern].example).matches


@pytest.mark.parametrize(
    ("answer", "patterns"),
    [
        ("2/3+3/5=5/8", "add-across"),
        ("2/3+3/5=5/15", "numerators-not-converted"),
        ("3/4+1/6=4/12", "numerators-not-converted"),
        ("3/4+1/6=4/24", "numerators-not-converted"),
        ("3/5+1/2=4/5", "keep-larger-denominator"),
        ("1/2+1/4=3/8", "convert-then-add-across"),
        ("3/5+1/4=3/20", "multiply"),
        ("3/5+1/4=4", "numerators-only"),
        # In value.
        ("1/2+1/4=1/3", "add-across"),
        ("3/5+1/4=4/1", "numerators-only"),
        # Two rules, one answer.
        ("1/2+1/4=2/4", "numerators-not-converted keep-larger-denominator"),
        ("3/5+2/5=5/10", "add-across convert-then-add-across"),
        # Three or more cards.
        ("1/2+2/3+4/5=7/10", "add-across"),
        ("1/2+2/3+3/4=6/12", "numerators-not-converted"),
        ("1/2+2/3+3/4=1 2/4", "keep-larger-denominator"),
        ("1/2+2/3+3/4=23/36", "convert-then-add-across"),
        ("2/3+2/5+3/4=12/60", "multiply"),
        ("1/2+2/3+3/4+1/5=7", "numerators-only"),
        # Like cards gathered first, and converting two at a time.
        ("1/4+1/4+2/3=4/7", "add-across"),
        ("1/2+1/3+1/4=8/24", "add-across convert-then-add-across"),
        # Wholes kept apart, or put on top.
        ("1 1/2+2/3=1 3/5", "add-across"),
        ("1 1/2+2/5=5/7", "add-across"),
        ("1+1/2=2/3", "add-across"),
        # Pictures in a total given in one go.
        ("3/5:dots+1/5=17/10", "part-to-part"),
        ("3/5:pizza+1/5=3/5", "counts-the-missing-part"),
    ],
)
def test_a_wrong_total_matches_the_rules_that_give_it(answer, patterns):
    assert total(answer).matches == tuple(patterns.split())


def test_a_wrong_total_that_fits_nothing_is_unexplained_and_kept_as_written():
    seen = total("2/3+3/5=14/16")
    assert (seen.is_unexplained, seen.answer, seen.right_answer) == (True, "14/16", "19/15")


def test_a_sum_that_a_rule_gets_right_is_no_chance_to_show_it():
    assert "keep-larger-denominator" not in chances(total("1/5+2/5=3/5"))
    assert "keep-larger-denominator" in chances(total("1/5+1/2=7/10"))


def test_not_sure_is_neither_wrong_nor_evidence():
    seen = total("2/3+3/5=?")
    assert (seen.outcome, seen.chances, seen.evidence, seen.is_unexplained) == (Outcome.UNSURE, (), (), False)


def test_a_total_that_is_right_for_a_misread_picture_counts_against_reading_not_adding():
    assert [each.skill for each in total("3/5:pizza+1/5=3/5").evidence] == ["read-pictures"]


def test_sums_are_harder_with_unrelated_denominators_and_more_cards():
    related, unrelated, longer = (total(f"{each}=9").evidence[0] for each in ("1/2+1/4", "1/2+1/3", "1/2+1/3+1/4"))
    assert related.difficulty < unrelated.difficulty < longer.difficulty
    assert (related.skill, total("1/4+2/4=9").evidence[0].skill) == ("add-unlike", "add-like")


@given(hands, st.integers(1, 4))
def test_a_right_total_in_any_form_matches_nothing(cards, times):
    value = sum((card.face.value for card in cards), Fraction(0))
    seen = sums.observe_sum(cards, Written(value.numerator * times, value.denominator * times))
    assert (seen.outcome, seen.matches) == (Outcome.RIGHT, ())


@given(hands, numbers)
def test_any_total_is_stored_and_read_back_the_same(cards, answer):
    seen = sums.observe_sum(cards, answer)
    assert codec.decode(Observation, codec.encode(seen)) == seen


@pytest.mark.parametrize(
    ("picture", "answer", "patterns"),
    [
        ("3/5:dots", "3/2", ("part-to-part",)),
        ("3/5:dots", "2/3", ("part-to-part",)),
        ("3/5:pizza", "2/5", ("counts-the-missing-part",)),
        ("4/6:pizza", "1/3", ("counts-the-missing-part",)),
        ("4/6:pizza", "2/3", ()),
        ("3/5:pizza", "5/3", ()),
    ],
)
def test_a_reading_matches_the_rules_that_give_it(picture, answer, patterns):
    assert reading(picture, answer).matches == patterns


def test_a_half_cannot_show_which_part_was_counted():
    assert chances(reading("2/4:pizza", "2/4")) == {"part-to-part"}


@pytest.mark.parametrize(
    ("problem", "goal", "word", "given_total", "pattern"),
    [
        ("3/4+3/4+2/4", "2", "fail", "8/4", "equal-fails"),
        ("3/4+2/4+2/4", "1 1/2", "score", "7/4", "improper-is-small"),
        ("3/5+3/5", "1 1/3", "fail", "1 1/5", "bigger-numbers-win"),
        ("4/5+4/5+1/5", "1 2/3", "score", "1 4/5", "gap-thinking"),
    ],
)
def test_a_wrong_call_matches_a_pattern_only_after_a_right_total(problem, goal, word, given_total, pattern):
    right, wrong, bare = (call(problem, goal, word, each) for each in (given_total, "1/9", None))
    assert (right.basis, right.matches) == (Basis.RIGHT_TOTAL, (pattern,))
    assert (wrong.basis, wrong.chances, wrong.is_unexplained) == (Basis.WRONG_TOTAL, (), False)
    assert (bare.basis, bare.chances, bare.is_unexplained) == (Basis.NO_TOTAL, (), False)


def test_a_child_who_took_the_wholes_out_did_not_think_the_total_small():
    assert call("3/4+2/4+2/4", "1", "score", "1 3/4").is_unexplained


def test_the_commoner_word_is_the_easier_guess():
    guesses = [
        call(problem, "1", word, scoring_rate=0.83).evidence[0].guess
        for problem, word in (("1/4+1/4", "score"), ("3/4+3/4", "fail"))
    ]
    assert guesses == [0.83, 0.5]


@pytest.mark.parametrize(
    ("said", "patterns"),
    [
        ("1/5 > 1/3", ("bigger-numbers-win",)),
        ("1/3 < 1/5", ("bigger-numbers-win",)),
        ("2/3 = 4/5", ("gap-thinking",)),
        ("1/2 > 4/6", ("gap-thinking", "smaller-denominator-wins")),
        ("2/3 > 4/5", ("smaller-denominator-wins",)),
        ("2/3 < 4/5", ()),
        ("1/5 > 3/5", ()),
    ],
)
def test_a_comparison_matches_the_rules_that_give_it(said, patterns):
    assert comparison(said).matches == patterns


def test_a_comparison_that_both_rules_get_right_is_no_chance_to_show_either():
    assert chances(comparison("3/5 > 1/5")) == set()
