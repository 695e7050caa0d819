"""What a teacher can choose about a game of FRAX."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from games.rules.decks.deck import Deck

USUAL_ROUNDS = 8


class Bonus(StrEnum):
    CALM = "calm"
    RACE = "race"
    OFF = "off"


@dataclass(frozen=True, slots=True)
class Settings:
    deck: Deck
    turn_based: bool = False
    rounds: int | None = USUAL_ROUNDS  # None in a timed game
    minutes: int | None = None
    bonus: Bonus = Bonus.CALM
    bonus_value: Fraction = Fraction(1, 4)
    # The total is given by joining two cards at a time, or else in one go.
    joining: bool = True
    totals_every: int = 1
    # The Classroom rules take the place of `bonus`, `joining` and `totals_every`.
    is_classroom: bool = False
    # Under them, by seat: the pattern that a computer player there holds, or "".
    mistakes: tuple[str, ...] = ()
