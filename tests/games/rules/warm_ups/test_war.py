from dataclasses import replace
from random import Random

import pytest

from games.rules.decks.cards import Card
from games.rules.warm_ups.steps import Level, Next
from games.rules.warm_ups.war import battles
from games.rules.warm_ups.war.game import WAR, Compare
from games.rules.warm_ups.war.state import Larger, Settings
from tests.games.rules.warm_ups.tables import after, begun, both


def table(*pairs):
    state = begun(WAR, Settings(battles=len(pairs)))
    return replace(state, pairs=tuple(tuple(map(Card.of, pair.split())) for pair in pairs))


def battle(state, answer=Larger.FIRST):
    return after(WAR, state, *both(Compare(answer)), *both(Next()))


def test_the_cards_move_only_when_both_have_answered():
    state = after(WAR, table("1/3 1/5"), (0, Compare(Larger.SECOND)))
    assert (WAR.view(state, 0).won, WAR.view(state, 0).larger) == ((0, 0), None)
    state = after(WAR, state, (1, Compare(Larger.SECOND)))
    assert (WAR.view(state, 0).won, WAR.view(state, 0).larger) == ((2, 0), Larger.FIRST)


def test_equal_values_start_a_war_that_the_next_battle_wins():
    state = table("1/2 2/4", "2/6 1/3", "2/3 3/4", "3/5 1/5")
    for _ in range(4):
        state = battle(state)
    assert WAR.view(state, None).won == (2, 10)
    assert WAR.standing(state).is_over


def test_a_wrong_answer_ends_a_run_but_costs_no_card():
    state = table("2/3 1/3", "3/4 1/4", "4/5 1/5")
    for answer in (Larger.FIRST, Larger.FIRST, Larger.EQUAL):
        state = battle(state, answer)
    seen = WAR.view(state, 0)
    assert (seen.won, seen.own.feats.run, seen.own.feats.best_run) == ((6, 0), 0, 2)


@pytest.mark.parametrize("level", Level)
def test_every_deal_holds_the_pairs_that_catch_wrong_ideas_and_favours_neither_seat(level):
    deals = [battles.deal(level, False, 13, Random(seed)) for seed in range(100)]
    for deal in deals:
        counts = {kind: sum(fits(*pair) for pair in deal) for kind, fits in battles.KINDS.items()}
        assert min(counts["same-top"], counts["same-gap"], 2 * counts["equal"]) >= 4
    firsts = [a.value > b.value for deal in deals for a, b in deal if a.value != b.value]
    assert 0.45 < sum(firsts) / len(firsts) < 0.55
