"""What happens in a game. Answers are kept as typed; `helped` means that fraction bars were shown in that round."""

from dataclasses import dataclass
from fractions import Fraction

from games.rules.decks.cards import Card
from games.rules.frax.claims import Record
from games.rules.frax.classroom.awards import Award
from games.rules.frax.classroom.fit import Step
from games.rules.frax.classroom.working import Working
from games.rules.frax.moves import Word
from games.rules.readiness import Readiness
from games.rules.written import Written


@dataclass(frozen=True, slots=True)
class Dealt:
    """The last round's cards are put away, and each seat draws these."""

    cards: tuple[tuple[Card, ...], ...]


@dataclass(frozen=True, slots=True)
class RoundOpened:
    round: int
    goal: Written
    target: Fraction  # for the shared total
    picked: bool = False  # by the teacher, so no GOAL card left the pile


@dataclass(frozen=True, slots=True)
class CardPlayed:
    seat: int
    place: int
    card: Card


@dataclass(frozen=True, slots=True)
class CardsShown:
    goal: Written
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Called:
    seat: int
    call: Word
    helped: bool


@dataclass(frozen=True, slots=True)
class PictureRead:
    """One reading stands for every card on the table with the same picture."""

    seat: int
    card: Card
    reading: Written
    helped: bool


@dataclass(frozen=True, slots=True)
class Joined:
    """The addends are what the child saw: a numeral, their own reading of a picture, or their own earlier sum."""

    seat: int
    piles: tuple[int, int]
    first: Written
    second: Written
    total: Written
    helped: bool

    @property
    def addends(self) -> tuple[Written, Written]:
        return self.first, self.second


@dataclass(frozen=True, slots=True)
class Totalled:
    """Completes a claim. When `joined`, it repeats the total of the Joined just before it."""

    seat: int
    total: Written
    joined: bool
    helped: bool


@dataclass(frozen=True, slots=True)
class Welcomed:
    seat: int
    readiness: Readiness


@dataclass(frozen=True, slots=True)
class BonusBrought:
    """By a child who has come from another table in mid-game."""

    seat: int
    cards: int


@dataclass(frozen=True, slots=True)
class StepAsked:
    seat: int
    step: Step


@dataclass(frozen=True, slots=True)
class StepAnswered:
    seat: int
    answer: str
    helped: bool


@dataclass(frozen=True, slots=True)
class ClaimMade:
    """By a computer player."""

    seat: int
    call: Word
    total: Written


@dataclass(frozen=True, slots=True)
class WorkingShown:
    working: Working


@dataclass(frozen=True, slots=True)
class WorkingChecked:
    seat: int
    said_right: bool


@dataclass(frozen=True, slots=True)
class NotSureSaid:
    seat: int


@dataclass(frozen=True, slots=True)
class PartsCounted:
    """In the guided sum: how many parts of size 1/`common` are in `card`, or in all the cards when it is None."""

    seat: int
    card: Card | None
    common: int
    parts: int


@dataclass(frozen=True, slots=True)
class Passed:
    seat: int


@dataclass(frozen=True, slots=True)
class RoundJudged:
    total: Fraction
    scores: bool
    records: tuple[Record, ...]  # by seat, afterwards
    awards: tuple[tuple[Award, ...], ...] = ()  # by seat, under the Classroom rules


@dataclass(frozen=True, slots=True)
class Readied:
    seat: int


@dataclass(frozen=True, slots=True)
class GoalPicked:
    goal: Written | None


@dataclass(frozen=True, slots=True)
class BarsSet:
    seat: int
    on: bool


@dataclass(frozen=True, slots=True)
class LastRoundSet:
    round: int
    target: Fraction


@dataclass(frozen=True, slots=True)
class Finished:
    pass


EVENTS = (
    Dealt,
    RoundOpened,
    CardPlayed,
    CardsShown,
    Called,
    PictureRead,
    Joined,
    Totalled,
    Welcomed,
    BonusBrought,
    StepAsked,
    StepAnswered,
    ClaimMade,
    WorkingShown,
    WorkingChecked,
    NotSureSaid,
    PartsCounted,
    Passed,
    RoundJudged,
    Readied,
    GoalPicked,
    BarsSet,
    LastRoundSet,
    Finished,
)
