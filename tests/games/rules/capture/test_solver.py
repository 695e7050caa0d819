from fractions import Fraction
from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from games.rules.capture.board import Square, counts, first_free, outcome, read_board, total
from games.rules.capture.dice import fractions_of
from games.rules.capture.review import review_move
from games.rules.capture.solver import Play, best_play, can_move, modest_play
from tests.games.rules.capture.positions import A, review

squares = st.integers(2, 6).flatmap(
    lambda parts: st.text("....ABC", min_size=parts, max_size=parts) | st.just("." * parts)
)
boards = st.lists(squares.map(Square), min_size=2, max_size=5).map(tuple)
rolls = st.lists(st.integers(1, 6), min_size=2, max_size=2, unique=True).map(tuple)


def by_the_rulebook(board, seat, wanted):
    """Captures, blocks and waste, a section at a time and with none of the product's own reasoning."""
    captures, blocks, waste = 0, 0, Fraction(0)
    for square, count in zip(board, wanted, strict=True):
        held, parts = [square.sections.count(letter) for letter in "ABC"], len(square.sections)
        for _ in range(count):
            was_decided = 2 * max(held) > parts or 2 * (max(held) + parts - sum(held)) <= parts
            held[seat] += 1
            if was_decided:
                waste += Fraction(1, parts)
            else:
                captures += 2 * held[seat] > parts
                blocks += 2 * (max(held) + parts - sum(held)) <= parts
    return captures, blocks, waste


def every_move(board, seat, dice):
    fractions = {each.value: each for each in fractions_of(dice)}
    for wanted in product(*(range(square.free + 1) for square in board)):
        amount = Fraction(sum(count * 60 // square.parts for count, square in zip(wanted, board, strict=True)), 60)
        if amount in fractions:
            sections = first_free(board, dict(enumerate(wanted)))
            yield Play(fractions[amount], sections), by_the_rulebook(board, seat, wanted)


@settings(max_examples=200)
@given(boards, st.integers(0, 2), rolls)
def test_the_solver_agrees_with_brute_force(board, seat, dice):
    moves = dict(every_move(board, seat, dice))

    def result(play):
        """Fails if the play isn't a legal one."""
        return moves[Play(play.fraction, first_free(board, dict(sorted(counts(play.sections).items()))))]

    best, modest = best_play(board, seat, dice), modest_play(board, seat, dice)
    assert can_move(board, dice) == (best is not None) == (modest is not None) == bool(moves)
    if not moves:
        return
    assert result(best) == max(moves.values(), key=lambda each: (each[0], each[1], -each[2]))
    assert result(modest)[0] == min(captures for captures, _, _ in moves.values())
    for play, (captures, blocks, waste) in list(moves.items())[:: len(moves) // 8 + 1]:
        rivals = [each for other, each in moves.items() if other.fraction == play.fraction]
        least = min(each[2] for each in rivals if each[0] >= captures and each[1] >= blocks)
        made = review_move(board, seat, play)
        assert (made.outcome.captures, made.outcome.blocks, made.outcome.waste) == (captures, blocks, waste)
        assert (made.avoidable_waste, result(made.tidier)[2]) == (waste - least, least)
        assert made.most_captures == max(each[0] for each in rivals)
        assert 0 <= made.avoidable_overfill <= made.outcome.overfill
        assert 0 <= made.avoidable_on_decided <= made.outcome.on_decided


def test_waste_forced_by_the_roll_is_not_avoidable():
    made = review("AA. BBB.", A, "1/3", {0: 1})
    assert (made.outcome.waste, made.avoidable_waste) == (Fraction(1, 3), 0)


def test_waste_that_is_the_price_of_a_capture_is_not_avoidable():
    made = review("AA. AAA... .....", A, "4/5", {2: 4})
    assert (made.outcome.waste, made.avoidable_waste) == (Fraction(1, 5), 0)


def test_the_tidier_colouring_keeps_the_childs_own_squares():
    made = review("...... ...... ...... ......", A, "5/6", {2: 5})
    assert (made.avoidable_overfill, counts(made.tidier.sections)[2]) == (Fraction(1, 6), 4)


def test_the_best_move_may_use_the_other_fraction():
    made = review("..... ...... ...... ... .. ....", A, "2/5", {0: 2})
    assert (str(made.best.fraction), made.missed_captures, made.most_captures) == ("5/2", 3, 0)


def test_the_largest_roll_is_placed_on_the_standard_board():
    board = read_board(".. ... .... ..... ...... " * 4)
    play = best_play(board, A, (2, 5))
    assert (total(board, play.sections), outcome(board, A, play.sections).captures) == (Fraction(5, 2), 3)
