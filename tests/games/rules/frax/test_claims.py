from fractions import Fraction

import pytest

from games.rules import codec
from games.rules.frax import events, moves
from games.rules.frax.claims import Record
from games.rules.frax.game import FRAX
from games.rules.frax.judge import judge
from games.rules.frax.settings import Bonus
from games.rules.frax.state import Slip
from games.rules.game import Role
from games.rules.refusal import Refusal
from games.rules.written import Written
from tests.games.rules.frax.table import Table

SCORE = moves.Call(moves.Word.SCORE)
written = Written.parse


def one_go(**settings):
    return Table.showing("1 1/2", "1/2", "1/4", "3/4", joining=False, **settings)


@pytest.mark.parametrize(("rule", "bonus"), [(Bonus.CALM, [1, 0, 1]), (Bonus.RACE, [0, 0, 1]), (Bonus.OFF, [0, 0, 0])])
def test_who_wins_a_bonus_card(rule, bonus):
    table = one_go(bonus=rule)
    table.claim(1, "fail", "1 1/2")
    table.claim(2, "score", "6/4")
    table.claim(0, "score", "1 2/4")
    assert table.bonus == bonus


def test_a_race_is_won_by_the_first_total_and_not_the_first_call():
    table = one_go(bonus=Bonus.RACE)
    table.play(0, SCORE)
    table.claim(1, "score", "3/2")
    table.until("result")
    assert (table.bonus, FRAX.view(table.state, 0).result.race_winner) == ([0, 1, 0], 1)


@pytest.mark.parametrize(("rule", "after"), [(Bonus.CALM, Record(2, 1)), (Bonus.RACE, Record(1, 0, 3))])
def test_only_a_race_takes_anything_away_and_only_that_child_sees_it(rule, after):
    table = one_go(bonus=rule)
    table.state = table.state.with_player(0, record=Record(bonus=2, strikes=1))
    table.claim(0, "score", "5/10")
    table.until("result")
    assert table.own(0).record == after
    assert FRAX.standing(table.state).scores[0] == FRAX.view(table.state, 1).won[0] == Fraction(1, 2)


def test_between_totals_children_only_call_and_no_bonus_card_moves():
    table = Table(2, totals_every=3, rounds=3, joining=False).until("over")
    assert (len(table.seen(events.Called)), len(table.seen(events.Totalled))) == (6, 2)
    assert all(each.records == (Record(), Record()) for each in table.seen(events.RoundJudged)[:2])


def test_nobody_sees_the_sum_or_a_verdict_until_all_have_answered():
    table = one_go()
    table.claim(0, "score", "3/2")
    view = FRAX.view(table.state, 0)
    assert (view.result, view.own.review, view.own.feats, view.own.record) == (None, None, None, Record())


def test_each_joining_step_is_stored_as_typed_and_builds_on_the_childs_own_numbers():
    table = Table.showing("2", "1/2", "3/5 dots", "1/4")
    table.play(0, SCORE)
    table.play(0, moves.ReadPicture(1, written("3/2")))
    table.play(0, moves.Join(2, 0, written("2/6")))
    table.play(0, moves.Join(0, 1, written("1 10/12")))
    steps = [tuple(map(str, (each.first, each.second, each.total))) for each in table.seen(events.Joined)]
    assert steps == [("1/4", "1/2", "2/6"), ("2/6", "3/2", "1 10/12")]
    assert table.seen(events.Totalled) == [events.Totalled(0, written("1 10/12"), joined=True, helped=False)]
    assert table.until("result").own(0).review.slip == Slip(written("3/2"), card=table.state.cards[1])


def test_a_picture_is_read_before_it_is_joined_and_its_twin_is_read_with_it():
    table = Table.showing("2", "1/2 pizza", "1/2 pizza", "1/2 dots")
    table.play(0, SCORE)
    with pytest.raises(Refusal, match="First write the picture"):
        table.play(0, moves.Join(0, 1, written("1")))
    table.play(0, moves.ReadPicture(0, written("2/4")))
    assert [pile.value for pile in table.own(0).piles] == [written("2/4"), written("2/4"), None]


@pytest.mark.parametrize("pair", [(0, 0), (0, 1), (0, 3), (-1, 0)])
def test_a_join_needs_two_piles_that_are_still_there(pair):
    table = Table.showing("2", "1/2", "1/4", "1/4")
    table.play(0, SCORE)
    table.play(0, moves.Join(0, 1, written("3/4")))
    with pytest.raises(Refusal, match="Pick two"):
        table.play(0, moves.Join(*pair, written("1")))


def test_a_view_describes_a_picture_and_never_names_it():
    table = Table.showing("2", "3/5 dots", "4/7 pizza")
    table.play(0, SCORE)
    text = str(codec.encode(FRAX.view(table.state, 0)))
    assert "5 dots, 3 filled" in text
    assert "3/5" not in text
    assert "4/7" not in text


def test_not_sure_costs_nothing_and_leads_through_the_guided_sum():
    table = Table.showing("2", "1/2", "5/6", "1/3", bonus=Bonus.RACE)
    table.play(0, SCORE)
    table.play(0, moves.NotSure())
    assert (table.own(0).guide.common, table.own(0).guide.parts) == (6, (None, 5, None))
    table.play(0, moves.CountParts(1))
    assert (table.own(0).guide.missed, table.own(0).guide.parts) == (3, (3, 5, None))
    table.play(0, moves.CountParts(2))
    table.play(0, moves.CountParts(10))
    own = table.until("result").own(0)
    assert (own.review.guided_is_right, own.record) == (True, Record())


def test_answers_count_as_helped_once_bars_have_shown_in_that_round():
    table = one_go()
    table.play(0, SCORE)
    table.play(Role.TEACHER, moves.ShowBars(0, on=True))
    assert [table.own(seat).bars for seat in range(3)] == [True, False, False]
    table.play(Role.TEACHER, moves.ShowBars(0, on=False))
    table.until("result").until("answer").until("result")
    answers = [each.helped for each in table.seen(events.Called | events.Totalled) if each.seat == 0]
    assert answers == [False, True, False, False]


def test_the_end_counts_what_each_child_did_well():
    table = one_go(rounds=1)
    table.claim(0, "score", "6/4")
    table.claim(1, "fail", "6/4")
    feats = [table.until("over").own(seat).feats for seat in (0, 1)]
    assert [(each.calls, each.totals, each.exact) for each in feats] == [(1, 1, 1), (0, 1, 0)]


CASE = {"goal": "1", "cards": ["1/2", "1/4"], "claims": [], "bonus": [0, 0], "strikes": [0, 0], "benched": [0, 0]}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"goal": "1/0"}, "“goal”: The bottom number can't be 0"),
        ({"goal": "0"}, "above 0"),
        ({"cards": ["1/2"]}, "2 to 8 cards"),
        ({"cards": ["1/2", "5/4"]}, "5/4 can't be a card"),
        ({"cards": "1/2"}, "“cards” holds the wrong kind"),
        ({"bonus": [0]}, "“bonus”: It needs one number for each"),
        ({"strikes": [0, -1]}, "below 0"),
        ({"benched": [0, 4]}, "above 3"),
        ({"claims": [{"seat": 2, "call": "fail", "total": "1"}]}, "seats are 0 to 1"),
        ({"claims": [{"seat": 0, "call": "fail", "total": "1"}] * 2}, "one claim"),
        ({"claims": [{"seat": 0, "call": "maybe", "total": "1"}]}, "“call”"),
        ({"claims": [{"seat": 0, "total": "1"}]}, "needs its call"),
        ({"claims": [{"seat": 0, "call": "fail"}]}, "“total” is missing"),
    ],
)
def test_the_judge_names_what_is_wrong_with_a_case(change, cause):
    with pytest.raises(Refusal, match=cause):
        judge(CASE | change)
