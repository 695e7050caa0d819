from dataclasses import replace
from random import Random

import pytest

from games.rules.capture import CAPTURE, events
from games.rules.capture.board import outcome, total
from games.rules.capture.events import Ending, Mistake
from games.rules.capture.moves import Build, CannotMove, Colour, Roll, ShowMe, TimeOut
from games.rules.game import FinishSoon, Role
from games.rules.refusal import Refusal
from games.rules.written import Written
from tests.games.rules.capture.positions import A, B, C, after, colour, events_of, position

OPEN = ".. ... .... ..... ..... ...... ......"
ONE_FIFTH_LEFT = "AABB."


def stuck(state):
    """The player rolls 1 and 2, and rightly says that nothing fits."""
    return after(after(state, Roll(), 1, 2), CannotMove())


def finishing(state):
    return CAPTURE.after(state, CAPTURE.decide(state, Role.CLOCK, FinishSoon(), Random(0)))


@pytest.mark.parametrize(
    ("fraction", "wanted"), [("6/5", {3: 3, 4: 3}), ("5/2", {3: 5, 2: 4, 0: 1}), ("5/6", {0: 1, 1: 1})]
)
def test_any_mix_that_adds_up_is_a_move(fraction, wanted):
    state = position(OPEN, tuple(map(int, fraction.split("/"))))
    played = after(state, colour(state, fraction, wanted))
    assert {index: square.claimed[A] for index, square in enumerate(played.board) if square.claimed[A]} == wanted
    assert (played.seat, played.dice) == (B, None)


def test_the_very_sections_that_were_chosen_are_coloured():
    played = after(position(OPEN, (2, 6)), Colour(Written(2, 6), ((6, 5), (6, 1))))
    assert str(played.board[6]) == ".A...A"


@pytest.mark.parametrize(
    ("move", "mistake"),
    [
        (Build(Written(6, 3)), Mistake.WHOLE_NUMBER),
        (Colour(Written(6, 3), ((0, 0), (0, 1), (1, 0), (1, 1), (1, 2))), Mistake.WHOLE_NUMBER),
        (Colour(Written(3, 6), ((3, 0), (3, 1), (3, 2))), Mistake.WRONG_SUM),
        (CannotMove(), Mistake.COULD_MOVE),
    ],
)
def test_a_miss_is_recorded_tried_again_and_seen_by_nobody_else(move, mistake):
    state = position(OPEN, (3, 6))
    (miss,) = events_of(state, move)
    missed = after(state, move)
    assert (miss.mistake, miss.attempt, missed.board, missed.seat) == (mistake, 1, state.board, A)
    assert CAPTURE.view(missed, A).miss.mistake == mistake
    assert [CAPTURE.view(missed, seat) for seat in (B, None)] == [CAPTURE.view(state, seat) for seat in (B, None)]
    assert events_of(missed, colour(missed, "3/6", {0: 1}))[0].attempt == 2


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (Build(Written(1, 2)), "not-the-dice"),
        (Colour(Written(2, 4), ()), "nothing-coloured"),
        (Colour(Written(2, 4), ((0, 0),)), "section-taken"),
        (Colour(Written(2, 4), ((1, 0), (1, 0))), "section-twice"),
        (Colour(Written(2, 4), ((-1, 0),)), "no-such-section"),
        (Colour(Written(2, 4), ((1, 4),)), "no-such-section"),
        (ShowMe(), "try-first"),
        (Roll(), "already-rolled"),
    ],
)
def test_nonsense_is_refused(move, code):
    with pytest.raises(Refusal) as refused:
        events_of(position("B. ....", (2, 4)), move)
    assert refused.value.code == code


def test_nobody_moves_out_of_turn_or_before_rolling():
    with pytest.raises(Refusal, match="your turn"):
        CAPTURE.decide(position(OPEN), B, Roll(), Random(0))
    with pytest.raises(Refusal, match="Roll the dice first"):
        events_of(position(OPEN), CannotMove())


@pytest.mark.parametrize(
    ("board", "pieces"), [(".. ....", ["1/2"]), ("A... .....", ["2/4"]), ("AB. AABBA.", ["1/3", "1/6"])]
)
def test_a_false_cannot_move_is_answered_with_sizes_that_fit(board, pieces):
    miss = CAPTURE.view(after(position(board, (2, 1)), CannotMove()), A).miss
    assert list(map(str, miss.pieces)) == pieces


def test_a_false_cannot_move_keeps_the_childs_fraction_only_if_it_fits():
    state = position(".....", (5, 2))
    kept = [after(after(state, Build(each)), CannotMove()).fraction for each in (Written(2, 5), Written(5, 2))]
    assert kept == [Written(2, 5), None]


def test_after_two_misses_a_child_is_shown_a_move_that_captures_least():
    once = after(position(OPEN, (3, 2)), CannotMove())
    twice = after(once, CannotMove())
    assert [CAPTURE.view(each, A).may_be_shown for each in (once, twice)] == [False, True]
    shown = events_of(twice, ShowMe())[0]
    assert (shown.shown, total(twice.board, shown.sections)) == (True, shown.fraction.value)
    assert outcome(twice.board, A, shown.sections).captures == 0


def test_a_time_out_is_marked_as_not_the_childs_own():
    assert [events_of(position(board, (1, 2)), TimeOut())[0].shown for board in (OPEN, ONE_FIFTH_LEFT)] == [True, True]


def test_only_the_child_who_wasted_avoidably_gets_a_tip_and_until_their_next_roll():
    state = position(OPEN, (5, 6))
    assert CAPTURE.view(after(state, colour(state, "5/6", {5: 4, 6: 1})), A).tip is None
    wasted = after(state, colour(state, "5/6", {5: 5}))
    assert outcome(state.board, A, CAPTURE.view(wasted, A).tip.tidier).waste == 0
    assert [CAPTURE.view(wasted, seat).tip for seat in (B, None)] == [None, None]
    assert CAPTURE.view(after(replace(wasted, seat=A), Roll(), 1, 2), A).tip is None


@pytest.mark.parametrize(("miss_next_turn", "next_seat"), [(True, B), (False, A)])
def test_having_no_move_costs_the_next_turn_too_unless_the_teacher_says_not(miss_next_turn, next_seat):
    state = after(stuck(position(".....", miss_next_turn=miss_next_turn)), Roll(), 1, 5)
    state = after(state, colour(state, "1/5", {0: 1}))
    assert (state.seat, state.round) == (next_seat, 2)


def test_the_game_ends_when_every_square_is_decided_and_ties_stand():
    state = position("BB. A.", (1, 2))
    ended = after(state, colour(state, "1/2", {1: 1}))
    assert (ended.ending, CAPTURE.view(ended, None).winners) == (Ending.ALL_DECIDED, (A, B))


@pytest.mark.parametrize("size", [2, 3])
@pytest.mark.parametrize("miss_next_turn", [True, False])
def test_the_game_ends_when_everyones_last_two_rolls_gave_no_move(size, miss_next_turn):
    state = position(ONE_FIFTH_LEFT, size=size, miss_next_turn=miss_next_turn)
    for _ in range(2 * size):
        assert state.ending is None
        state = stuck(state)
    assert state.ending == Ending.NO_MOVES


def test_a_move_starts_a_players_count_of_empty_rolls_again():
    state = after(stuck(stuck(position(".....", miss_next_turn=False))), Roll(), 1, 5)
    state = stuck(stuck(after(state, colour(state, "1/5", {0: 1}))))
    assert state.ending is None


def test_when_time_is_up_the_round_is_finished():
    state, movers = finishing(position(OPEN, seat=B, size=3, minutes=5)), []
    assert CAPTURE.decide(state, Role.TEACHER, FinishSoon(), Random(0)) == []
    while not state.ending:
        movers.append(state.seat)
        state = after(after(state, Roll(), 1, 6), TimeOut())
    assert (movers, state.ending) == ([B, C], Ending.TIME_UP)


def test_the_last_round_ends_even_if_its_last_player_sits_out():
    state = after(finishing(stuck(position(".....", seat=B))), Roll(), 1, 5)
    assert events_of(state, colour(state, "1/5", {0: 1}))[1:] == [events.SatOut(B), events.Ended(Ending.TIME_UP)]


def test_only_a_timed_game_has_a_turn_timer_and_misses_do_not_restart_it():
    timed = position(OPEN, (1, 2), minutes=5, turn_seconds=45)
    assert (CAPTURE.pace(timed).limit, CAPTURE.pace(position(OPEN, (1, 2))).limit) == (45, None)
    assert CAPTURE.phase(after(timed, CannotMove()), None) == CAPTURE.phase(timed, None)
