"""How a deck will play, from seeded games: the same deck always gets the same forecast."""

from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from operator import attrgetter

from games.rules.decks import simulation
from games.rules.decks.deck import Deck
from games.rules.decks.levels import LEVELS

# 4,800 rounds of each habit put a rate within about 0.7 points (one standard error).
GAMES = 400
SEED = 1


@dataclass(frozen=True, slots=True)
class Total:
    """With any card played: the share of all rounds that make this total, and that make it and score."""

    value: Fraction
    share: float
    scoring_share: float


@dataclass(frozen=True, slots=True)
class Forecast:
    """Shares of rounds, from 0 to 1. All but `fair_share` are with any card played."""

    any_card: float
    fair_share: float
    exact: float  # the total equals the goal
    totals: tuple[Total, ...]  # the lowest first

    def share_within(self, goal: Fraction) -> float:
        return sum(total.share for total in self.totals[: bisect_right(self.totals, goal, key=attrgetter("value"))])

    @property
    def level(self) -> str | None:
        """The level whose two bands these rates are in."""
        fitting = (each for each in LEVELS.values() if not each.miss(self.any_card, self.fair_share))
        return next((each.slug for each in fitting), None)


@lru_cache(maxsize=128)
def forecast(deck: Deck, games: int = GAMES) -> Forecast:
    whole = simulation.units_in_a_whole(deck)
    rounds = [each for game in simulation.play(deck, simulation.any_card, games, SEED) for each in game]
    made = Counter(total for total, _ in rounds)
    scored = Counter(total for total, goal in rounds if total <= goal)
    count = len(rounds)

    return Forecast(
        any_card=scored.total() / count,
        fair_share=simulation.scoring_rate(deck, simulation.fair_share, games, SEED),
        exact=sum(total == goal for total, goal in rounds) / count,
        totals=tuple(Total(Fraction(each, whole), made[each] / count, scored[each] / count) for each in sorted(made)),
    )
