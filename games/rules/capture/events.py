"""What happens in a game. `attempt` is 1 for a turn's first try, and one more after each miss."""

from dataclasses import dataclass
from enum import StrEnum

from games.rules.capture.board import Colouring
from games.rules.capture.dice import Dice
from games.rules.written import Written


class Mistake(StrEnum):
    WHOLE_NUMBER = "whole-number"
    WRONG_SUM = "wrong-sum"
    COULD_MOVE = "could-move"


@dataclass(frozen=True, slots=True)
class TurnBegan:
    seat: int
    round: int


@dataclass(frozen=True, slots=True)
class Rolled:
    seat: int
    dice: Dice
    doubles: tuple[int, ...] = ()  # rolled again before these dice


@dataclass(frozen=True, slots=True)
class Built:
    seat: int
    fraction: Written
    attempt: int


@dataclass(frozen=True, slots=True)
class Missed:
    seat: int
    mistake: Mistake
    attempt: int
    fraction: Written | None = None  # None for a false "I can't move"
    sections: Colouring = ()


@dataclass(frozen=True, slots=True)
class Coloured:
    seat: int
    fraction: Written
    sections: Colouring
    attempt: int
    # Played for the child, who asked to be shown or ran out of time: it is not their work.
    shown: bool = False
    # The same fraction without the avoidable waste, if there was any.
    tidier: Colouring = ()


@dataclass(frozen=True, slots=True)
class Passed:
    """Neither fraction fitted."""

    seat: int
    attempt: int
    shown: bool = False


@dataclass(frozen=True, slots=True)
class SatOut:
    """The turn that a player misses after one with no move."""

    seat: int


@dataclass(frozen=True, slots=True)
class LastRoundCalled:
    """Time is up, or the teacher said so: the game ends with this round."""


class Ending(StrEnum):
    ALL_DECIDED = "all-decided"
    NO_MOVES = "no-moves"
    TIME_UP = "time-up"


@dataclass(frozen=True, slots=True)
class Ended:
    ending: Ending
