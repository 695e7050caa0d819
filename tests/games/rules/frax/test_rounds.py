from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.rules.decks.built_in import deck_for
from games.rules.decks.deck import Deck
from games.rules.decks.target import target
from games.rules.frax import events, moves
from games.rules.frax.game import FRAX
from games.rules.frax.settings import Bonus
from games.rules.game import FinishSoon, Role
from games.rules.refusal import Refusal
from games.rules.written import Written
from tests.games.rules.frax.table import Table


@pytest.mark.parametrize(("goal", "won"), [("1 1/2", ["1/2", "3/4"]), ("1 1/4", ["1/2", "3/4"]), ("1 1/6", ["0", "0"])])
def test_a_round_scores_up_to_the_goal_exactly(goal, won):
    table = Table.showing(goal, "2/4", "3/4 pizza").until("result")
    assert [player.won for player in table.state.players] == list(map(Fraction, won))
    assert table.state.shared_total == sum(map(Fraction, won))


@st.composite
def tables(draw):
    size = draw(st.integers(2, 8))
    # With few spare cards, both kinds of refill happen within a few rounds.
    faces = {"1/4": 2 * size, "1/2": size, "4/5": 2 * size + draw(st.integers(0, 3 * size))}
    deck = Deck.dealt_evenly(size, faces, ["numeral", "dots"], {"1": 1, str(size // 2): 1, str(size): 1})
    return Table(
        size,
        deck,
        seed=draw(st.integers(0, 999)),
        rounds=draw(st.integers(1, 7)),
        turn_based=draw(st.booleans()),
        bonus=draw(st.sampled_from(Bonus)),
        bonus_value=draw(st.sampled_from([Fraction(1, 4), Fraction(1, 2), Fraction(1)])),
        joining=size < 4 and draw(st.booleans()),
        totals_every=draw(st.integers(1, 3)),
    )


@settings(max_examples=25)
@given(tables())
def test_no_card_is_lost_or_made(table):
    while table.state.waiting:
        seat = table.chance.choice(table.state.waiting)
        table.play(seat, table.chance.choice(FRAX.moves(table.state, seat)))
        state = table.state
        cards = Counter(card for player in state.players for card in (*player.hand, player.played) if card)
        for pile in (state.piles.draw, state.piles.discards, state.piles.scored):
            assert min(pile) >= 0
            cards += Counter({card: count for (card, _), count in zip(state.deck.cards, pile, strict=True)})
        assert cards == dict(state.deck.cards)
        assert all(len(player.hand) + bool(player.played) == 5 for player in state.players)


@settings(max_examples=25)
@given(tables())
def test_scores_are_the_cards_won_plus_bonus(table):
    table.until("over", table.chance.choice)
    scored = [each for each in table.seen(events.CardsShown) if sum(c.value for c in each.cards) <= each.goal.value]
    for seat, score in enumerate(FRAX.standing(table.state).scores):
        bonus = table.bonus[seat] * table.state.settings.bonus_value
        assert score == sum(each.cards[seat].value for each in scored) + bonus


def test_scored_cards_come_back_only_when_the_discards_are_gone():
    table = Table(2, Deck.dealt_evenly(2, {"1/2": 12}, ["numeral"], {"1": 1}))
    table.until("result").until("play")
    table.play(Role.TEACHER, moves.PickGoal(Written(1, 2)))
    table.until("result").until("play")
    assert (table.state.piles.draw, table.state.piles.scored) == ((2,), (0,))
    table.until("result").until("play")
    assert (table.state.piles.draw, table.state.piles.discards) == ((0,), (2,))
    table.until("result").until("play")
    assert (table.state.piles.discards, table.state.piles.scored) == ((0,), (2,))
    assert table.state.players[0].won == Fraction(3, 2)


def test_every_goal_comes_up_before_the_pile_is_reshuffled():
    deck = Deck.dealt_evenly(2, {"1/2": 30}, ["numeral"], {"1": 2, "1 1/2": 1})
    goals = [str(each.goal) for each in Table(2, deck, rounds=6).until("over").seen(events.RoundOpened)]
    assert sorted(goals[:3]) == sorted(goals[3:]) == ["1", "1", "1 1/2"]


def test_the_teachers_goal_is_for_the_next_round_only():
    table = Table(2)
    table.play(Role.TEACHER, moves.PickGoal(Written(15, 8)))
    opened = table.until("over").seen(events.RoundOpened)
    assert [each.round for each in opened if str(each.goal) == "1 7/8"] == [2]


@pytest.mark.parametrize("goal", ["0", "9", "1 1/13"])
def test_an_impossible_goal_is_refused(goal):
    with pytest.raises(Refusal, match="can't be a goal"):
        Table(2).play(Role.TEACHER, moves.PickGoal(Written.parse(goal)))


def test_turns_go_round_from_a_first_player_who_moves_on_each_round():
    table = Table(3, turn_based=True, rounds=3).until("over")
    assert [each.seat for each in table.seen(events.CardPlayed)] == [0, 1, 2, 1, 2, 0, 2, 0, 1]
    assert len(table.seen(events.Totalled)) == 9


def test_nobody_plays_out_of_turn():
    with pytest.raises(Refusal, match="Wait"):
        Table(3, turn_based=True).play(1, moves.PlayCard(0))


@pytest.mark.parametrize("turn_based", [True, False])
def test_cards_lie_face_up_only_in_turn_based_play(turn_based):
    table = Table(3, turn_based=turn_based)
    (played,) = table.play(0, moves.PlayCard(0))
    assert FRAX.view(table.state, 1).cards[0] == (played.card if turn_based else None)


@pytest.mark.parametrize(("size", "turn_based", "rounds"), [(3, False, 8), (3, True, 9), (4, True, 8), (5, True, 10)])
def test_a_turn_based_game_lasts_whole_rotations(size, turn_based, rounds):
    assert Table(size, turn_based=turn_based, joining=False).until("over").state.round == rounds


@pytest.mark.parametrize(("turn_based", "last"), [(False, 10), (True, 12)])
def test_a_timed_game_goes_on_until_the_next_fair_moment_after_its_time(turn_based, last):
    table = Table(3, turn_based=turn_based, rounds=None, minutes=5, joining=False)
    while table.state.round < 10:
        table.until("result").until("play")
    assert FRAX.standing(table.state).rounds is None
    table.play(Role.CLOCK, FinishSoon())
    assert table.play(Role.CLOCK, FinishSoon()) == []
    assert table.until("over").state.round == last
    assert table.state.target == target(deck_for("hard", 3), last)


def test_ties_stand():
    table = Table.showing("1", "1/2", "2/4", rounds=1).until("over")
    assert FRAX.view(table.state, None).winners == (0, 1)
