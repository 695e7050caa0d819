"""A game of Divide the Dollar, and what can happen in it."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import Any

from games.rules.decks.cards import Card
from games.rules.frax.moves import Word
from games.rules.frozen import replace
from games.rules.warm_ups import steps
from games.rules.written import Written

DOLLAR = 100
# The fractions of a dollar on offer, by their worth in cents.
CARDS = {
    int(card.value * DOLLAR): card
    for card in map(Card.of, ("1/10", "1/5", "1/4", "2/5", "1/2", "3/5", "3/4", "4/5", "9/10"))
}


@dataclass(frozen=True, slots=True)
class Settings:
    rounds: int = 6
    in_fractions: bool = False

    def face(self, cents: int) -> Written:
        """A bid as the players see it."""
        return Written.lowest(Fraction(cents, DOLLAR)) if self.in_fractions else Written(cents, DOLLAR)


class Stage(StrEnum):
    BID = "bid"
    CALL = "call"
    RESULT = "result"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Player:
    is_asked: bool = False
    bid: int | None = None
    call: Word | None = None
    has_help: bool = False
    cents: int = 0
    right_calls: int = 0
    has_bars: bool = False


@dataclass(frozen=True, slots=True)
class State:
    settings: Settings
    players: tuple[Player, ...]
    stage: Stage = Stage.BID
    round: int = 0
    past: tuple[tuple[int, ...], ...] = ()  # the bids of each settled round
    is_finishing: bool = False

    @property
    def waiting(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.is_asked)

    @property
    def bids(self) -> tuple[int, ...]:
        return tuple(player.bid or 0 for player in self.players)

    @property
    def right_call(self) -> Word:
        return Word.SCORE if sum(self.bids) <= DOLLAR else Word.FAIL

    def with_player(self, seat: int, **changes: Any) -> "State":
        return replace(self, players=steps.with_item(self.players, seat, replace(self.players[seat], **changes)))


@dataclass(frozen=True, slots=True)
class RoundOpened:
    round: int


@dataclass(frozen=True, slots=True)
class BidMade:
    seat: int
    cents: int


@dataclass(frozen=True, slots=True)
class BidsShown:
    pass


@dataclass(frozen=True, slots=True)
class Called:
    seat: int
    call: Word
    helped: bool


@dataclass(frozen=True, slots=True)
class RoundSettled:
    scores: bool


EVENTS = (RoundOpened, BidMade, BidsShown, Called, RoundSettled, *steps.EVENTS)


def start(settings: Settings, size: int) -> State:
    return State(settings, (Player(),) * size)


def forget(state: State, seat: int) -> State:
    """A bid stays, as a played card does."""
    return state.with_player(seat, call=None, has_help=False, has_bars=False, right_calls=0)


def evolve(state: State, event: Any) -> State:
    match event:
        case RoundOpened(number):
            players = tuple(replace(p, is_asked=True, bid=None, call=None, has_help=p.has_bars) for p in state.players)
            return replace(state, stage=Stage.BID, round=number, players=players)
        case BidMade(seat, cents):
            return state.with_player(seat, bid=cents, is_asked=False)
        case BidsShown():
            return replace(state, stage=Stage.CALL, players=tuple(replace(p, is_asked=True) for p in state.players))
        case steps.BarsGiven(seat):
            return state.with_player(seat, has_bars=True, has_help=True)
        case steps.NotSureSaid(seat):
            return state.with_player(seat, has_help=True)
        case Called(seat, call):
            return state.with_player(seat, call=call, is_asked=False)
        case steps.Passed(seat) | steps.Readied(seat):
            return state.with_player(seat, is_asked=False)
        case RoundSettled(scores):
            players = tuple(
                replace(
                    player,
                    is_asked=True,
                    cents=player.cents + (bid if scores else 0),
                    right_calls=player.right_calls + (player.call is state.right_call),
                )
                for player, bid in zip(state.players, state.bids, strict=True)
            )
            return replace(state, stage=Stage.RESULT, players=players, past=(*state.past, state.bids))
        case steps.FinishAsked():
            return replace(state, is_finishing=True)
        case steps.Ended():
            return replace(state, stage=Stage.OVER)
    raise TypeError(f"{event!r} is no event of Divide the Dollar")
