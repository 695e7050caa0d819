import json
from fractions import Fraction

import pytest

from games.rules.decks import recipes, search, simulation
from games.rules.decks.built_in import LEVEL_SLUGS, built_in, deck_for
from games.rules.decks.cards import Representation
from games.rules.decks.classics import BONUS_CARDS, CLASSICS
from games.rules.decks.deck import SIZES, Deck
from games.rules.decks.levels import LEVELS
from games.rules.decks.target import target
from games.rules.frax import events
from games.rules.frax.game import FRAX
from tests.games.rules.frax.table import Table

# Not the seed of the search, the forecast or the target.
SEED = 77
# Denominators, representations, and the bands for any card and for a fair share, written out again on purpose.
PROMISES = {
    "easy": ({2, 4}, 1, (0.65, 0.80), (0.85, 1)),
    "medium": ({2, 3, 4, 6}, 2, (0.45, 0.60), (0.70, 0.90)),
    "hard": ({2, 3, 4, 5, 6}, 3, (0.25, 0.40), (0.45, 0.75)),
}
SPARE = 0.02
FOUND = json.loads(search.FILE.read_text())
PRESETS = [(level, size) for level in PROMISES for size in SIZES]


def rates(deck, games=250):
    return [simulation.scoring_rate(deck, habit, games, SEED) for habit in (simulation.any_card, simulation.fair_share)]


@pytest.mark.parametrize(("level", "size"), PRESETS)
def test_a_preset_keeps_its_levels_promise(level, size):
    deck = built_in()[f"{level}-{size}"].deck
    denominators, representations, *bands = PROMISES[level]
    assert (deck.denominators, len(deck.representations)) == (denominators, representations)
    assert deck.card_count == max(60, 15 * size)
    assert 3 <= len(deck.goals) <= 5
    assert all(abs(goal.value - Fraction(size, 2)) <= 1 for goal, _ in deck.goals)
    for rate, (low, high) in zip(rates(deck), bands, strict=True):
        # With room to spare, so that no lucky seed can hide a deck on the edge of its band.
        assert low + SPARE <= rate <= (high - SPARE if high < 1 else 1)
    assert search.Mix(LEVELS[level], size, **FOUND[f"{level}-{size}"]).is_allowed
    rounds = [each for game in simulation.play(deck, simulation.any_card, 250, SEED) for each in game]
    assert sum(total == goal for total, goal in rounds) >= len(rounds) / 200


@pytest.mark.parametrize(("level", "size"), [*PRESETS, *(("starter", size) for size in SIZES)])
def test_careful_play_reaches_the_target_and_greedy_play_does_not(level, size):
    deck = deck_for(level, size)
    needed = target(deck, 8) * simulation.units_in_a_whole(deck)

    def reached(habit):
        games = simulation.play(deck, habit, 100, SEED, rounds=8)
        return sum(sum(total for total, goal in game if total <= goal) >= needed for game in games)

    assert reached(simulation.fair_share) >= 80
    assert reached(simulation.largest_card) <= 15


def test_the_simulation_scores_as_often_as_the_real_rules():
    deck = Deck.dealt_evenly(2, {"1/4": 4, "1/2": 3, "5/6": 7}, ["numeral"], {"1": 2, "1 1/2": 1})
    verdicts = []
    for seed in range(60):
        table = Table(2, deck, seed=seed, rounds=12, totals_every=99)
        while table.state.waiting:
            table.play(table.state.waiting[0], FRAX.timeout(table.state, table.state.waiting[0]))
        verdicts += [each.scores for each in table.seen(events.RoundJudged)]
    assert sum(verdicts) / len(verdicts) == pytest.approx(rates(deck, 600)[1], abs=0.04)


def test_the_search_is_seeded_and_finds_a_deck_within_the_bands():
    found, again = (search.find(LEVELS["medium"], 5, heats=((1, 25, 250),)) for _ in range(2))
    assert found == again
    assert LEVELS["medium"].miss(*rates(found.deck)) == 0


@pytest.mark.parametrize("size", SIZES)
def test_a_starter_deck_has_one_denominator_and_whole_number_goals(size):
    deck = deck_for("starter", size, Representation.PIZZA)
    assert (deck.denominators, deck.representations) == ({4}, {Representation.PIZZA})
    assert not any(goal.has_bar for goal, _ in deck.goals)


@pytest.mark.parametrize("size", SIZES)
def test_whole_number_goals_score_about_as_often_at_a_table_of_any_size(size):
    deck = deck_for("starter", 4)
    assert rates(deck.fitted(size))[0] == pytest.approx(rates(deck)[0], abs=0.1)


@pytest.mark.parametrize("choice", [*LEVEL_SLUGS, *CLASSICS])
def test_every_choice_gives_every_table_a_deck_that_sometimes_scores_and_sometimes_fails(choice):
    for size in SIZES:
        deck = deck_for(choice, size)
        deck.check()
        assert deck.players == size
        assert 0.03 < simulation.scoring_rate(deck, simulation.any_card, 20, SEED) < 0.97, size


@pytest.mark.parametrize(
    ("slug", "expected"),
    [
        ("classic-4-easy", [0.22, 0.46]),
        ("classic-4-medium", [0.22, 0.51]),
        ("classic-4-hard", [0.22, 0.63]),
        ("classic-4-example", [0.33, 0.67]),
        ("classic-6-medium", [0.29, 0.47]),
        ("classic-6-hard", [0.29, 0.48]),
        ("classic-2-learning", [0.74, 0.94]),
    ],
)
def test_a_classic_deck_scores_at_its_known_rates(slug, expected):
    assert rates(CLASSICS[slug]) == pytest.approx(expected, abs=0.03)


def test_tables_of_three_and_five_borrow_the_next_sizes_classic_deck_unchanged():
    for slug, size in (("classic-4-easy", 3), ("classic-6-hard", 5), ("classic-6-hard", 8)):
        assert (deck_for(slug, size).cards, deck_for(slug, size).goals) == (CLASSICS[slug].cards, CLASSICS[slug].goals)


def test_the_full_set_has_200_cards():
    assert CLASSICS["full-set"].card_count + CLASSICS["full-set"].goal_count + BONUS_CARDS == 200


def test_every_deck_survives_as_a_recipe_and_as_text():
    for each in built_in().values():
        assert recipes.read(recipes.write(each.deck)) == Deck.parse(str(each.deck)) == each.deck
