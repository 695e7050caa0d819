"""What wins BONUS cards under the Classroom rules. docs/simulations.md shows how their worth was settled."""

from enum import StrEnum
from fractions import Fraction

from games.rules.decks.cards import Card
from games.rules.decks.deck import Deck
from games.rules.frax.classroom.hands import deals_every_value
from games.rules.written import Written

BONUS_VALUE = Fraction(1, 2)
# A call is no fitted question, so it counts for less than the answer does: else the strongest child would always win.
CALLS_FOR_A_CARD = 4
# A child on a deck's top rung is nearly always right, and without some luck would never lose to one who is climbing.
# Where every hand holds the same values there is none in the deal, so the BONUS pile has more.
LUCKY_DRAWS, LUCKY_DRAWS_WITH_EVEN_HANDS = 1 / 10, 1 / 5


class Award(StrEnum):
    ANSWER = "answer"  # a right answer to the fitted step
    LUCKY = "lucky"  # on top of that, now and then
    CALLS = "calls"  # every fourth right call that came with a right answer
    FAIR_SHARE = "fair-share"  # in a round that failed
    CHECK = "check"  # the right verdict on an opponent's working

    @property
    def cards(self) -> int:
        return {Award.LUCKY: 3, Award.FAIR_SHARE: 2}.get(self, 1)


def chance_of_luck(deck: Deck) -> float:
    return LUCKY_DRAWS_WITH_EVEN_HANDS if deals_every_value(deck) else LUCKY_DRAWS


def is_fair_share(card: Card, goal: Written, players: int) -> bool:
    """If everyone had played this card, the round would have scored."""
    return players * card.value <= goal.value
