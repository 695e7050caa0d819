"""Finding few changes that bring a deck into a level's scoring bands.

A change is one card added, taken out or swapped. Each step tries a short list of changes in quick games and keeps the
one that gains most for its size. The teacher's denominators and kinds of card are kept.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from math import ceil
from typing import TypeVar

from games.rules.decks import simulation
from games.rules.decks.cards import Card
from games.rules.decks.deck import HAND, LARGEST_GOAL, Deck
from games.rules.decks.forecast import Forecast, forecast
from games.rules.decks.levels import Level
from games.rules.decks.recipes import MOST_CARDS, MOST_GOAL_VALUES, MOST_OF_A_CARD
from games.rules.refusal import Refusal, gettext_noop
from games.rules.written import Written

Kind = TypeVar("Kind")
Rates = tuple[float, float]  # any card, fair share
Watch = Callable[[int], object]  # is told how many changes have been tried, before each

# How far inside the bands a proposal must be, since a forecast is only an estimate.
MARGIN = 0.02
MOST_STEPS = 30
QUICK_SEATS = 480  # players × games in a quick trial
GOALS_TRIED = 5
FEW = 4


@dataclass(frozen=True, slots=True)
class Proposal:
    deck: Deck
    forecast: Forecast
    cards: tuple[tuple[Card, int], ...]  # how many more, or fewer, of each
    goals: tuple[tuple[Written, int], ...]

    @property
    def changes(self) -> int:
        return _changes(self.cards) + _changes(self.goals)


def balance(deck: Deck, level: Level, watch: Watch = lambda tried: None) -> Proposal:
    if deck.card_count < HAND * deck.players or not deck.goals:
        deck.check()
    found = deck if forecast(deck).level == level.slug else _search(deck, level, watch)
    return Proposal(found, forecast(found), _difference(deck.cards, found.cards), _difference(deck.goals, found.goals))


def _search(deck: Deck, level: Level, watch: Watch) -> Deck:
    """One GOAL card moves the rates as much as several FRAX cards, so goals alone are tried first."""
    found = _walk(deck, level, watch, with_cards=False)
    if found is None or _distance(deck, found) > FEW:
        both = (found, _walk(deck, level, watch, with_cards=True))
        found = min(filter(None, both), key=lambda each: _distance(deck, each), default=None)
    if found is None:
        raise Refusal(
            "cannot-balance",
            gettext_noop("No small change brings this deck to that level. Start from one of the level's own decks."),
        )
    return found


def _walk(start: Deck, level: Level, watch: Watch, *, with_cards: bool) -> Deck | None:
    path = [start]
    for tried in range(MOST_STEPS):
        watch(tried)
        others = [*_other_goals(path[-1], level), *(_other_cards(path[-1]) if with_cards else ())]
        deck = _best(path[-1], [each for each in others if each not in path and _fits(each)], level)
        if _miss(deck, level) == 0:
            return _pruned(start, deck, level)
        if not with_cards and len(path) > 1 and _miss(deck, level) >= _miss(path[-2], level):
            return None
        path.append(deck)
    return None


def _miss(deck: Deck, level: Level) -> float:
    return level.miss(forecast(deck).any_card, forecast(deck).fair_share, MARGIN)


def _best(deck: Deck, others: list[Deck], level: Level) -> Deck:
    # Quick games are noisy, but alike for like decks, so they are used only for the difference that a change makes.
    exact, quick = forecast(deck), _quick_rates(deck)
    miss = _miss(deck, level)

    def gain(other: Deck) -> tuple[float, int]:
        any_card, fair_share = _quick_rates(other)
        any_card, fair_share = any_card + exact.any_card - quick[0], fair_share + exact.fair_share - quick[1]
        size = _distance(deck, other)
        return (miss - level.miss(any_card, fair_share, 1.5 * MARGIN)) / size, -size

    return max(others, key=gain, default=deck)


@lru_cache(maxsize=512)
def _quick_rates(deck: Deck) -> Rates:
    any_card, fair_share = (
        simulation.scoring_rate(deck, habit, QUICK_SEATS // deck.players, 0)
        for habit in (simulation.any_card, simulation.fair_share)
    )
    return any_card, fair_share


def _other_goals(deck: Deck, level: Level) -> list[Deck]:
    """The most promising swaps, removals and additions of GOAL cards, judged by each goal's own chances."""
    expected = forecast(deck)
    worthy = _worthy_goals(deck, expected)
    values = tuple(sorted({goal.value for goal in (*worthy, *dict(deck.goals))}))
    fair_shares = _fair_share_rates(Deck.of(deck.players, deck.cards, [(Written.mixed(each), 1) for each in values]))
    chances = {value: (expected.share_within(value), fair_shares[value]) for value in values}

    def mean(goals: Counter[Written], habit: int) -> float:
        return sum(chances[goal.value][habit] * count for goal, count in goals.items()) / goals.total()

    now = Counter(dict(deck.goals))
    offsets = expected.any_card - mean(now, 0), expected.fair_share - mean(now, 1)
    batch = ceil(deck.goal_count / 16)
    outs, ins = ([Counter({goal: batch}) for goal in some] + [Counter()] for some in (now, worthy))
    piles = [pile for out in outs for new in ins if (pile := now - out + new) and pile != now]
    piles.sort(key=lambda pile: level.miss(mean(pile, 0) + offsets[0], mean(pile, 1) + offsets[1], 2.5 * MARGIN))
    return [Deck.of(deck.players, deck.cards, pile.items()) for pile in piles[:GOALS_TRIED]]


def _worthy_goals(deck: Deck, expected: Forecast) -> list[Written]:
    """A goal that never scores would move the rates fastest, and spoil its round. Below 1 is for tiny cards only."""
    lowest = Fraction(0) if expected.share_within(Fraction(1)) > 0.9 else min(Fraction(1), deck.goals[0][0].value)
    values = {Fraction(top, parts) for parts in deck.denominators for top in range(1, LARGEST_GOAL * parts + 1)}
    worthy = []
    for value in sorted(values):
        share = expected.share_within(value)
        if value >= lowest and share > 0.02:
            worthy.append(Written.mixed(value))
            if share > 0.99:
                break
    return worthy[:: ceil(len(worthy) / MOST_GOAL_VALUES) or 1]


@lru_cache(maxsize=32)
def _fair_share_rates(deck: Deck) -> dict[Fraction, float]:
    """For each of the deck's goals."""
    whole = simulation.units_in_a_whole(deck)
    rounds = [each for game in simulation.play(deck, simulation.fair_share, 12 * len(deck.goals), 0) for each in game]
    met, scored = Counter(goal for _, goal in rounds), Counter(goal for total, goal in rounds if total <= goal)
    return {Fraction(goal, whole): scored[goal] / times for goal, times in met.items()}


def _other_cards(deck: Deck) -> Iterator[Deck]:
    """Swaps among the smallest, medium and largest cards, and pairs of small and large ones."""
    common = max(deck.cards, key=lambda each: each[1])[0]
    parts = max(*deck.denominators, 4 if deck.denominators == {2} else 0)
    small, large = replace(common, top=1, bottom=parts), replace(common, top=parts - 1, bottom=parts)
    singles = [card for card, count in deck.cards for _ in range(count)]
    middle = len(singles) // 2
    for count in sorted({ceil(len(singles) / 30), ceil(len(singles) / 10)}):
        smallest, medium, largest = singles[:count], singles[middle - count : middle + count], singles[-count:]
        for out, new in (
            (largest, [small] * count),
            (smallest, [large] * count),
            (medium, [small, large] * count),
            (smallest + largest, [singles[middle]] * 2 * count),
        ):
            cards = [*deck.cards, *((card, -1) for card in out), *((card, 1) for card in new)]
            if (other := Deck.of(deck.players, cards, deck.goals)) != deck:
                yield other


def _pruned(start: Deck, deck: Deck, level: Level) -> Deck:
    """Takes back swaps that later steps have made needless."""
    for _ in range(MOST_STEPS // 3):
        simpler = (
            Deck.of(deck.players, [*deck.cards, *cards], [*deck.goals, *goals])
            for cards, goals in (
                (_one_undone(_difference(start.cards, deck.cards)), []),
                ([], _one_undone(_difference(start.goals, deck.goals))),
            )
            if cards or goals
        )
        found = next((each for each in simpler if _fits(each) and _miss(each, level) == 0), None)
        if found is None:
            break
        deck = found
    return deck


def _one_undone(difference: tuple[tuple[Kind, int], ...]) -> list[tuple[Kind, int]]:
    added = [(kind, -1) for kind, count in difference if count > 0]
    removed = [(kind, 1) for kind, count in difference if count < 0]
    return added[:1] + removed[:1]


def _fits(deck: Deck) -> bool:
    """Within what a recipe may hold."""
    return (
        0 < len(deck.goals) <= MOST_GOAL_VALUES
        and HAND * deck.players <= deck.card_count
        and max(deck.card_count, deck.goal_count) <= MOST_CARDS
        and all(count <= MOST_OF_A_CARD for _, count in (*deck.cards, *deck.goals))
    )


def _difference(old: tuple[tuple[Kind, int], ...], new: tuple[tuple[Kind, int], ...]) -> tuple[tuple[Kind, int], ...]:
    counts = Counter(dict(new))
    counts.subtract(dict(old))
    return tuple(sorted(((kind, count) for kind, count in counts.items() if count), key=lambda each: each[1] > 0))


def _changes(difference: tuple[tuple[object, int], ...]) -> int:
    """One out and one in is a single swap."""
    return max(sum(max(0, count) for _, count in difference), sum(max(0, -count) for _, count in difference))


def _distance(old: Deck, new: Deck) -> int:
    return _changes(_difference(old.cards, new.cards)) + _changes(_difference(old.goals, new.goals))
