import pytest

from games.rules.decks import recipes, simulation
from games.rules.decks.advice import advice
from games.rules.decks.balance import balance
from games.rules.decks.built_in import built_in
from games.rules.decks.deck import Deck
from games.rules.decks.forecast import forecast
from games.rules.decks.levels import LEVELS
from games.rules.refusal import Refusal

QUARTERS = {"1/4": 20, "1/2": 20, "3/4": 20}
GOALS = {"2": 2, "2 1/4": 2, "2 1/2": 2}


def deck(faces=QUARTERS, goals=GOALS, players=4, representations=("numeral",)):
    return Deck.dealt_evenly(players, faces, representations, goals)


def long_rates(deck):
    return [simulation.scoring_rate(deck, habit, 1500, 99) for habit in (simulation.any_card, simulation.fair_share)]


def test_the_forecast_agrees_with_counting():
    # Of the nine pairs, 1/2 + 3/4 (twice) and 3/4 + 3/4 fail, and three make exactly 1.
    expected = forecast(deck({"1/4": 90, "1/2": 90, "3/4": 90}, {"1": 1}, players=2))
    assert (expected.any_card, expected.exact) == pytest.approx((6 / 9, 3 / 9), abs=0.02)
    assert sum(total.share for total in expected.totals) == pytest.approx(1)


def test_the_forecast_is_within_three_points_of_a_long_simulation():
    odd = deck({"1/12": 9, "5/7": 21, "3/8": 14}, {"3 1/8": 2, "3 3/4": 1}, players=8)
    assert [forecast(odd).any_card, forecast(odd).fair_share] == pytest.approx(long_rates(odd), abs=0.03)


@pytest.mark.parametrize(
    ("built", "code"),
    [
        (deck(goals={"2 3/4": 1, "3": 1, "3 1/4": 1}), "dull"),
        (deck(goals={"2 3/4": 1, "3": 1, "3 1/4": 1}), "high-goals"),
        (deck(goals={"1": 1, "1 1/4": 1, "1 1/2": 1}), "seldom-scores"),
        (deck(goals={"1": 1, "1 1/4": 1, "1 1/2": 1}), "low-goals"),
        (deck(goals=GOALS | {"1": 1}), "hopeless-goals"),
        (deck(goals={"2": 5}), "few-goals"),
        (deck({"1/4": 20, "3/4": 40}), "mostly-large"),
        (deck({"1/4": 10, "3/4": 10}), "few-cards"),
        (deck({"1/4": 60, "3/4": 60}), "many-cards"),
        (deck(QUARTERS | {"1/3": 4}), "mixed-denominators"),
        (deck(representations=("dots", "pizza")), "mixed-representations"),
    ],
)
def test_advice_is_given_where_it_applies(built, code):
    hints = {hint.code: hint.message % hint.details for hint in advice(built, forecast(built))}
    assert code in hints


def test_a_well_made_deck_gets_no_advice():
    assert advice(deck(), forecast(deck())) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("built", "level", "most"),
    [
        (built_in()["classic-4-easy"].deck, "hard", 1),
        (built_in()["classic-4-easy"].deck, "medium", 6),
        (deck({"7/8": 20, "5/8": 20}, {"1": 3}, players=3), "easy", 4),
        (deck({"1/2": 60}, {"2": 3}, representations=("dots",)), "hard", 30),
    ],
)
def test_balancing_reaches_the_level_in_few_changes(built, level, most):
    proposal = balance(built, LEVELS[level])
    assert LEVELS[level].miss(*long_rates(proposal.deck)) == 0
    assert 0 < proposal.changes <= most
    assert Deck.of(built.players, built.cards + proposal.cards, built.goals + proposal.goals) == proposal.deck
    assert proposal.deck.representations == built.representations


def test_a_deck_already_at_the_level_is_left_alone():
    assert balance(built_in()["medium-3"].deck, LEVELS["medium"]).changes == 0


@pytest.mark.parametrize(
    ("built", "reason"),
    [
        (deck({"1/2": 19}), "4 players need at least 20 FRAX cards, and this deck has 19"),
        (deck(goals={}), "at least one GOAL card"),
        (deck({"1/4": 1, "3/4": 30}, {"2": 1}), "smallest cards make 2 1/2, and the largest goal is 2"),
    ],
)
def test_an_unplayable_deck_is_refused_with_the_reason(built, reason):
    with pytest.raises(Refusal, match=reason):
        built.check()


def test_a_small_deck_is_fitted_to_a_large_table():
    fitted = deck({"1/4": 5, "3/4": 5}, {"1": 1, "1 1/4": 1}, players=2).fitted(8)
    fitted.check()
    assert [str(goal) for goal, _ in fitted.goals] == ["4", "5"]


def card(face="1/2", representation="dots", count=5):
    return {"cards": [{"face": face, "representation": representation, "count": count}]}


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"players": 9}, "2 to 8 players"),
        ({"players": 4.0}, "2 to 8 players"),
        ({"cards": None}, "“cards” is a list"),
        ({"goals": [{"value": 2, "count": 1}]}, "“goals” is a list"),
        ({"goals": [{"value": "40", "count": 1}]}, "40 can't be a goal"),
        (card("1/13"), "1/13 can't be a card"),
        (card("4/4"), "4/4 can't be a card"),
        (card(representation="cake"), "numeral, dots or a pizza"),
        (card(count=-1), "from 0 to 99"),
        (card(count=10**30), "from 0 to 99"),
        ({"cards": card(count=60)["cards"] * 2}, "from 0 to 99"),
        ({"cards": [card(f"1/{n}", count=99)["cards"][0] for n in range(2, 9)]}, "up to 400 cards"),
    ],
)
def test_a_bad_recipe_is_refused_with_the_cause(change, reason):
    with pytest.raises(Refusal, match=reason):
        recipes.read(recipes.write(deck()) | change)
