"""What every game is: pure functions over frozen dataclasses, and the few moves that all games share."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import reduce
from random import Random
from typing import Any, Generic, TypeVar

Settings = TypeVar("Settings")
State = TypeVar("State")
View = TypeVar("View")


class Role(StrEnum):
    """Who can act without a seat."""

    TEACHER = "teacher"
    CLOCK = "clock"


Actor = int | Role


class Strength(StrEnum):
    """How well a computer player plays."""

    GENTLE = "gentle"
    STEADY = "steady"
    SHARP = "sharp"


@dataclass(frozen=True, slots=True)
class Begin:
    """The clock's first move: shuffle, deal and open the first round."""


@dataclass(frozen=True, slots=True)
class FinishSoon:
    """From the teacher or the clock: end at the next fair moment. Said again, it gives no events."""


@dataclass(frozen=True, slots=True)
class SeatChanged:
    """The seat has passed to another player, and what was the last one's own is forgotten."""

    seat: int


@dataclass(frozen=True, slots=True)
class DeviceTaken:
    """The seat's child has been passed a shared device, and their time to answer starts here."""

    seat: int


@dataclass(frozen=True, slots=True)
class Pace:
    """How time runs in the table's present phase, in seconds."""

    # A computer player waits this long, so that children can follow its move. With 0 it moves at once.
    computer: float = 0
    # A child may think this long before the session's patience starts to run.
    thinking: float = 0
    # After this long every waiting seat is timed out, as under a turn timer.
    limit: float | None = None
    # The seats only look at a result and press "next": a time-out here is not held against anyone.
    is_rest: bool = False
    # A later step of one turn: a child who was timed out at its first step too has missed one turn, not two.
    continues_turn: bool = False


@dataclass(frozen=True, slots=True)
class Standing:
    """What anyone may know about how far a game has got."""

    round: int
    rounds: int | None  # None when the game has no set length
    scores: tuple[Fraction, ...]
    is_over: bool
    minutes: int | None = None  # the time limit, after which the clock says FinishSoon


@dataclass(frozen=True, kw_only=True)
class Game(Generic[Settings, State, View]):
    """One game's rules. Until it is over, a game is always waiting for at least one seat."""

    slug: str
    sizes: range
    settings_type: type[Settings]
    state_type: type[State]
    seat_moves: tuple[type, ...]  # what a child may send
    teacher_moves: tuple[type, ...] = ()  # besides FinishSoon
    event_types: tuple[type, ...]

    # The table before Begin: settings and the number of seats, and no chance.
    start: Callable[[Settings, int], State]
    # The events that a move causes, or a Refusal. Whatever chance decides is written into them.
    decide: Callable[[State, Actor, Any, Random], Sequence[Any]]
    evolve: Callable[[State, Any], State]
    # What a seat may know; None is the public view. It doesn't change while others answer in private.
    view: Callable[[State, int | None], View]
    # Moves that `decide` accepts from this seat now: all of them, or a spread of right and wrong ones if they are many.
    moves: Callable[[State, int], Sequence[Any]]

    waiting: Callable[[State], tuple[int, ...]]
    # The question before a seat, such as "3.total.2"; None gives the table's, such as "3.total".
    # A seat's phase changes with each of its own moves, never comes back, and is left alone by others' private moves.
    phase: Callable[[State, int | None], str]
    pace: Callable[[State], Pace]
    standing: Callable[[State], Standing]
    # The move of a computer player or a stand-in at a waiting seat, from that seat's view alone.
    bot: Callable[[View, Strength, Random], Any]
    # The move, played for a waiting seat, that lets the table go on at no cost to that child.
    timeout: Callable[[State, int], Any]
    # For a seat that changes hands: the state without its last player's answers, feedback, feats and help. What
    # belongs to the seat stays, such as its cards and its public score. The seats that are waited for stay the same.
    forget: Callable[[State, int], State] = lambda state, seat: state

    def __post_init__(self) -> None:
        """Every game's record may hold the table's own events, so whatever reads one gets them with the game's."""
        if SeatChanged in self.event_types:
            return
        own, forget = self.evolve, self.forget

        def evolve(state: State, event: Any) -> State:
            if type(event) is DeviceTaken:
                return state
            return forget(state, event.seat) if type(event) is SeatChanged else own(state, event)

        object.__setattr__(self, "evolve", evolve)
        object.__setattr__(self, "event_types", (*self.event_types, SeatChanged, DeviceTaken))

    def after(self, state: State, events: Iterable[Any]) -> State:
        return reduce(self.evolve, events, state)
