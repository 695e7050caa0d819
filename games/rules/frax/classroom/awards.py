"""What wins BONUS cards under the Classroom rules. docs/simulations.md shows how their worth was settled."""

from enum import StrEnum
from fractions import Fraction

from games.rules.decks.cards import Card
from games.rules.written import Written

BONUS_VALUE = Fraction(1, 2)
# A call is no fitted question, so it counts for less than the answer does: else the strongest child would always win.
CALLS_FOR_A_CARD = 4


class Award(StrEnum):
    ANSWER = "answer"  # a right answer to the fitted step
    CALLS = "calls"  # every fourth right call that came with a right answer
    FAIR_SHARE = "fair-share"  # in a round that failed
    CHECK = "check"  # the right verdict on an opponent's working

    @property
    def cards(self) -> int:
        return 2 if self is Award.FAIR_SHARE else 1


def is_fair_share(card: Card, goal: Written, players: int) -> bool:
    """If everyone had played this card, the round would have scored."""
    return players * card.value <= goal.value
