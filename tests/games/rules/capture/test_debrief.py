from dataclasses import replace

from games.rules.capture.debrief import debrief
from games.rules.capture.moves import CannotMove, TimeOut
from tests.games.rules.capture.positions import after, colour, events_of, position

OPEN = ".. ... .... ..... ...... ......"


def turn(round, fraction, wanted):
    state = replace(position(OPEN, tuple(map(int, fraction.split("/")))), round=round)
    return state, events_of(state, colour(state, fraction, wanted))[0]


def test_the_best_move_stands_beside_the_two_that_cost_most():
    game = debrief(
        [
            turn(1, "5/6", {4: 5}),  # wastes a sixth
            turn(2, "4/3", {4: 4, 5: 4}),
            turn(3, "2/5", {3: 2}),  # leaves three squares
            turn(4, "4/6", {1: 2}),  # leaves one
            turn(5, "1/2", {0: 1}),
        ]
    )
    assert (game.best.round, [moment.round for moment in game.costliest]) == (2, [3, 4])
    assert str(game.costliest[0].better.fraction) == "5/2"
    assert (game.moves, game.unbeatable, game.in_other_sizes) == (5, 2, 2)


def test_a_shown_move_is_not_the_childs():
    state = position(OPEN, (5, 2))
    game = debrief([(state, events_of(state, TimeOut())[0])])
    assert (game.best, game.moves, game.put_right) == (None, 0, 0)


def test_putting_a_miss_right_and_seeing_that_nothing_fits_both_count():
    missed, full = after(position(OPEN, (1, 2)), CannotMove()), position("AABB.", (1, 2))
    put_right = events_of(missed, colour(missed, "1/2", {0: 1}))[0]
    game = debrief([(missed, put_right), (full, events_of(full, CannotMove())[0])])
    assert (game.put_right, game.true_passes) == (1, 1)


def test_the_only_capture_is_the_best_move_even_if_it_left_more_behind():
    game = debrief([turn(1, "1/2", {0: 1}), turn(2, "5/2", {0: 2, 2: 2, 4: 3, 5: 3})])
    assert (game.best.round, game.best.review.outcome.captures, game.costliest) == (2, 1, ())


def test_a_move_that_took_nothing_and_could_have_is_nobodys_best():
    game = debrief([turn(1, "2/5", {3: 2})])
    assert (game.best, [moment.round for moment in game.costliest]) == (None, [1])


def test_a_move_that_missed_a_block_is_not_counted_as_a_best_move():
    state = position("B. ...... ......", (3, 6))
    blocks, idles = ((state, events_of(state, colour(state, "3/6", each))[0]) for each in ({0: 1}, {1: 3}))
    assert [debrief([each]).unbeatable for each in (blocks, idles)] == [1, 0]
