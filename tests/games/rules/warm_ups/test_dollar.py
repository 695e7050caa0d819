from random import Random

import pytest

from games.rules.frax.moves import Call, Word
from games.rules.game import FinishSoon, Role, Strength
from games.rules.refusal import Refusal
from games.rules.warm_ups.dollar.game import DIVIDE_THE_DOLLAR as RULES
from games.rules.warm_ups.dollar.game import Bid
from games.rules.warm_ups.dollar.state import Settings
from games.rules.warm_ups.steps import Next
from tests.games.rules.warm_ups.tables import after, begun, both


def round_of(state, first, second):
    return after(RULES, state, (0, Bid(first)), (1, Bid(second)), (0, Call(Word.SCORE)), (1, Call(Word.FAIL)))


@pytest.mark.parametrize(
    ("bids", "kept", "right"),
    [((40, 55), (40, 55), (True, False)), ((30, 70), (30, 70), (True, False)), ((50, 51), (0, 0), (False, True))],
)
def test_bids_are_kept_only_within_a_dollar_whatever_was_called(bids, kept, right):
    state = round_of(begun(RULES, Settings()), *bids)
    assert RULES.view(state, None).cents == kept
    assert tuple(RULES.view(state, seat).own.was_right for seat in (0, 1)) == right


@pytest.mark.parametrize(("in_fractions", "cents"), [(False, 0), (False, -5), (False, 101), (True, 33)])
def test_a_bid_that_is_not_on_offer_is_refused(in_fractions, cents):
    with pytest.raises(Refusal, match="Bid"):
        after(RULES, begun(RULES, Settings(in_fractions=in_fractions)), (0, Bid(cents)))


def test_told_to_finish_it_ends_after_the_round():
    state = after(RULES, begun(RULES, Settings()), (Role.TEACHER, FinishSoon()))
    state = after(RULES, round_of(state, 60, 40), *both(Next()))
    assert RULES.view(state, None).winners == (0,)


def test_the_sharp_computer_takes_what_a_modest_rival_leaves():
    state = after(RULES, round_of(begun(RULES, Settings()), 20, 50), *both(Next()))
    assert RULES.bot(RULES.view(state, 1), Strength.SHARP, Random(0)) == Bid(80)
