from fractions import Fraction

import pytest

from games.rules.capture.board import Square, first_free, outcome, read_board
from games.rules.capture.dice import fractions_of, throw
from games.rules.capture.state import BoardSize
from games.rules.refusal import Refusal
from tests.games.rules.capture.positions import A, B, LoadedDice


@pytest.mark.parametrize(("size", "each"), [(BoardSize.SHORT, 2), (BoardSize.STANDARD, 4)])
def test_a_board_has_as_many_squares_of_each_cut(size, each):
    assert [square.free for square in size.empty] == sorted([2, 3, 4, 5, 6] * each)


@pytest.mark.parametrize("least", ["BB", "BB.", "BBB.", "BBB..", "BBBB.."])
def test_more_than_half_captures_and_one_section_less_does_not(least):
    assert (Square(least).captor, Square(least.replace("B", ".", 1)).captor) == (B, None)


@pytest.mark.parametrize("letters", ["AB", "ABC", "AABB", "ABC.", "AABBC", "AABBC.", "AAABBB"])
def test_a_square_is_blocked_when_nobody_can_get_past_half(letters):
    assert Square(letters).is_blocked


@pytest.mark.parametrize("letters", ["A.", "AB.", "AAB.", "AABB.", "AAABB.", "AAB"])
def test_a_square_that_someone_has_or_can_still_take_is_not_blocked(letters):
    assert not Square(letters).is_blocked


@pytest.mark.parametrize("text", ["", "A", ".......", "AxA", "A A"])
def test_other_text_is_no_square(text):
    with pytest.raises(Refusal):
        Square.parse(text)


def test_waste_is_split_into_overfilling_and_squares_decided_earlier():
    board = read_board("...... BB. B.")
    made = outcome(board, A, first_free(board, {0: 5, 1: 1, 2: 1}))
    assert (made.captures, made.blocks, made.overfill, made.on_decided) == (1, 1, Fraction(1, 6), Fraction(1, 3))


def test_a_section_after_the_one_that_blocks_is_waste():
    board = read_board("BBCC..")
    made = outcome(board, A, first_free(board, {0: 2}))
    assert (made.blocks, made.waste) == (1, Fraction(1, 6))


def test_doubles_are_rolled_again():
    assert throw(LoadedDice(4, 4, 1, 1, 2, 5)) == ((2, 5), (4, 1))


@pytest.mark.parametrize(("dice", "fractions"), [((6, 3), ["3/6"]), ((5, 6), ["5/6", "6/5"]), ((1, 4), ["1/4"])])
def test_either_die_goes_on_top_unless_that_makes_a_whole_number(dice, fractions):
    assert list(map(str, fractions_of(dice))) == fractions
