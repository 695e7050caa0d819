"""What a turn of Capture shows. "AA. B..." is thirds, two of them the child's, and quarters, one a rival's."""

from fractions import Fraction

import pytest

from analytics.diagnosis.observation import Kind, Outcome
from analytics.observers import observers
from games.rules.capture import CAPTURE
from games.rules.capture.moves import Build, CannotMove, ShowMe
from games.rules.written import Written
from tests.games.rules.capture.positions import after, colour, events_of, position


def observed(state, move):
    seen = []
    for event in events_of(state, move):
        seen += observers()["capture"].observe(state, event)
        state = CAPTURE.evolve(state, event)
    return seen


def matches(seen):
    return {pattern for each in seen for pattern in each.matches}


def colouring(board, fraction, wanted, **settings):
    written = Written.parse(fraction)
    state = position(board, (written.top, written.bottom), **settings)
    return observed(state, colour(state, fraction, wanted))


@pytest.mark.parametrize(
    ("board", "fraction", "wanted", "patterns"),
    [
        ("...... ......", "5/6", {0: 5}, {"overfills"}),
        ("...... ......", "5/6", {0: 4, 1: 1}, set()),
        ("......", "5/6", {0: 5}, set()),  # forced
        ("BBB. ....", "1/4", {0: 1}, {"colours-decided-squares"}),
        ("BBB. .....", "1/4", {0: 1}, set()),  # forced
        ("BB.. ....", "1/4", {0: 1}, set()),
        (".... .... ....", "3/2", {0: 2, 1: 2, 2: 2}, {"half-is-enough"}),
        (".... .... ....", "3/2", {0: 3, 1: 3}, set()),
        ("....", "1/2", {0: 2}, set()),  # nothing could be captured
        ("...... .....", "3/5", {0: 3}, {"counts-sections"}),
        ("...... .....", "3/5", {0: 2}, set()),
        (".. .. .. .....", "2/5", {3: 2}, {"picks-the-smaller"}),
        (".....", "2/5", {0: 2}, set()),  # 5/2 doesn't fit
    ],
)
def test_only_an_avoidable_fault_matches_a_pattern(board, fraction, wanted, patterns):
    assert matches(colouring(board, fraction, wanted)) == patterns


def test_a_wasteful_move_keeps_its_board_and_a_better_move():
    placement = colouring("...... ......", "5/6", {0: 5})[-1]
    assert (placement.avoidable_waste, placement.turn.board) == (Fraction(1, 6), "...... ......")
    assert [square for square, _ in placement.turn.better_sections] == [0, 0, 0, 0, 1]


@pytest.mark.parametrize(
    ("board", "patterns"),
    [("AB ....", {"misses-equivalents"}), ("AAB ... ......", {"misses-equivalents"}), ("..", set())],
)
def test_a_false_cannot_move_matches_only_when_the_fraction_had_to_be_renamed(board, patterns):
    seen = observed(position(board, (1, 2)), CannotMove())
    assert ([each.outcome for each in seen], matches(seen)) == ([Outcome.WRONG], patterns)


def test_a_true_cannot_move_is_no_error():
    assert observed(position("..... AA", (1, 2)), CannotMove()) == []


def test_choosing_a_whole_number_matches_and_a_second_try_proves_nothing_new():
    state, whole = position("......", (6, 3)), Build(Written(6, 3))
    (first,), (second,) = observed(state, whole), observed(after(state, whole), whole)
    assert (first.matches, first.chances[0].weight, first.is_helped) == (("whole-number-roll",), 1, False)
    assert (second.chances[0].weight, second.is_helped) == (0, True)


def test_a_fraction_built_and_then_coloured_is_one_choice():
    state, build = position("...... ..", (6, 3)), Build(Written(3, 6))
    seen = observed(state, build) + observed(after(state, build), colour(state, "3/6", {0: 3}))
    assert [each.kind for each in seen] == [Kind.CHOICE, Kind.COLOURING, Kind.PLACEMENT]


def test_a_move_that_was_shown_is_not_the_childs():
    state = after(after(position("......", (5, 6)), CannotMove()), CannotMove())
    assert observed(state, ShowMe()) == []


def test_a_running_total_is_help():
    helped = [colouring("......", "5/6", {0: 5}, running_total=each)[0].is_helped for each in (False, True)]
    assert helped == [False, True]


def test_renaming_and_splitting_are_evidence_of_their_skills():
    def skills(wanted):
        return {each.skill for each in colouring("... ... ......", "2/3", wanted)[0].evidence}

    assert [skills({0: 2}), skills({2: 4}), skills({0: 1, 1: 1})] == [set(), {"equivalents"}, {"split"}]
