"""What each level promises."""

from dataclasses import dataclass

from games.rules.decks.cards import Representation

STARTER = "starter"


@dataclass(frozen=True, slots=True)
class Band:
    low: float
    high: float

    def __contains__(self, rate: float) -> bool:
        return self.low <= rate <= self.high

    @property
    def middle(self) -> float:
        return (self.low + self.high) / 2

    def miss(self, rate: float, margin: float = 0) -> float:
        """How far `rate` is from being at least `margin` inside. No rate can be too near 100%."""
        return max(0, self.low + margin - rate, rate - self.high + margin if self.high < 1 else 0)


@dataclass(frozen=True, slots=True)
class Level:
    slug: str
    denominators: tuple[int, ...]
    representations: tuple[Representation, ...]
    # The share of rounds that score when everyone plays any card, and when everyone plays a fair share.
    any_card: Band
    fair_share: Band

    def miss(self, any_card: float, fair_share: float, margin: float = 0) -> float:
        return self.any_card.miss(any_card, margin) + self.fair_share.miss(fair_share, margin)


LEVELS = {
    level.slug: level
    for level in (
        Level("easy", (2, 4), (Representation.NUMERAL,), Band(0.65, 0.80), Band(0.85, 1)),
        Level("medium", (2, 3, 4, 6), (Representation.NUMERAL, Representation.PIZZA), Band(0.45, 0.60), Band(0.7, 0.9)),
        Level("hard", (2, 3, 4, 5, 6), tuple(Representation), Band(0.25, 0.40), Band(0.45, 0.75)),
    )
}
