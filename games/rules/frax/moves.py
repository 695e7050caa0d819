"""What a player or the teacher can do."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from games.rules.questions import Answer
from games.rules.questions import NotSure as NotSure
from games.rules.readiness import Readiness
from games.rules.written import Written


class Word(StrEnum):
    """What a player calls."""

    SCORE = "score"
    FAIL = "fail"


@dataclass(frozen=True, slots=True)
class PlayCard:
    card: int  # its place in the hand


@dataclass(frozen=True, slots=True)
class Call:
    call: Word


@dataclass(frozen=True, slots=True)
class GiveTotal:
    """The total in one go."""

    total: Written


@dataclass(frozen=True, slots=True)
class ReadPicture:
    pile: int
    reading: Written


@dataclass(frozen=True, slots=True)
class Join:
    """Adds two piles into one. Each card starts as a pile, numbered by its seat; the last join gives the total."""

    first: int
    second: int
    total: Written


@dataclass(frozen=True, slots=True)
class CountParts:
    """An answer in the guided sum."""

    parts: int


@dataclass(frozen=True, slots=True)
class Check:
    """The child's verdict on an opponent's working."""

    is_right: bool


@dataclass(frozen=True, slots=True)
class Next:
    """Leaves the guided sum, or the round's result."""


@dataclass(frozen=True, slots=True)
class Pass:
    """No claim: from a computer player, or for a child who ran out of time."""


@dataclass(frozen=True, slots=True)
class MakeClaim:
    """A computer player's call and total, under the Classroom rules. From a child's stand-in it is only a pass."""

    call: Word
    total: Written


@dataclass(frozen=True, slots=True)
class Welcome:
    """From the clock: a child has sat down at this seat."""

    seat: int
    readiness: Readiness


@dataclass(frozen=True, slots=True)
class BringWinnings:
    """From the clock: the child who has just sat down had these at the table that they left."""

    seat: int
    bonus: int
    won: Fraction


@dataclass(frozen=True, slots=True)
class PickGoal:
    """The teacher's goal for the next round. None leaves it to the GOAL pile."""

    goal: Written | None = None


@dataclass(frozen=True, slots=True)
class ShowBars:
    """The teacher turns fraction bars on or off for one child."""

    seat: int
    on: bool


SEAT_MOVES = (PlayCard, Call, GiveTotal, ReadPicture, Join, NotSure, CountParts, Next, Answer, Check)
TEACHER_MOVES = (PickGoal, ShowBars)
