"""The moves and events that all three warm-ups have."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from games.rules.readiness import Readiness
from games.rules.refusal import Refusal, gettext_noop

T = TypeVar("T")


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class NotSure:
    """Costs nothing, and asks the same question again with help showing."""


@dataclass(frozen=True, slots=True)
class Next:
    """Leaves a result."""


@dataclass(frozen=True, slots=True)
class Pass:
    """No answer: from a computer player, or for a child who ran out of time."""


@dataclass(frozen=True, slots=True)
class Welcome:
    """The clock's move when a child sits down."""

    seat: int
    readiness: Readiness

    @property
    def events(self) -> list["BarsGiven"]:
        return [BarsGiven(self.seat)] if self.readiness.has_bars else []


@dataclass(frozen=True, slots=True)
class BarsGiven:
    """The bars that "I'm not sure" brings are always on for this child."""

    seat: int


@dataclass(frozen=True, slots=True)
class NotSureSaid:
    seat: int


@dataclass(frozen=True, slots=True)
class Passed:
    seat: int


@dataclass(frozen=True, slots=True)
class Readied:
    seat: int


@dataclass(frozen=True, slots=True)
class FinishAsked:
    pass


@dataclass(frozen=True, slots=True)
class Ended:
    pass


EVENTS = (NotSureSaid, Passed, Readied, FinishAsked, Ended, BarsGiven)


def not_now() -> Refusal:
    return Refusal("not-now", gettext_noop("You can't do that just now."))


def with_item(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place + 1 :])


def leaders(scores: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(seat for seat, score in enumerate(scores) if score == max(scores))
