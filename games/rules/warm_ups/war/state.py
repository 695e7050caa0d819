"""A game of FRAX War, and what can happen in it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from games.rules.decks.cards import Card
from games.rules.frozen import replace
from games.rules.warm_ups import steps

# Equal cards stay in the middle, and each player adds one more, face down.
AT_STAKE_IN_A_WAR = 4


@dataclass(frozen=True, slots=True)
class Settings:
    battles: int = 13
    level: steps.Level = steps.Level.MEDIUM
    with_pictures: bool = False


class Stage(StrEnum):
    COMPARE = "compare"
    RESULT = "result"
    OVER = "over"


class Larger(StrEnum):
    """Which of the two cards, in the order of the seats."""

    FIRST = "first"
    SECOND = "second"
    EQUAL = "equal"


@dataclass(frozen=True, slots=True)
class Feats:
    right: int = 0
    run: int = 0
    best_run: int = 0
    equals_spotted: int = 0

    def after(self, answer: Larger | None, right: Larger) -> "Feats":
        if answer is not right:
            return replace(self, run=0) if answer else self
        run = self.run + 1
        return Feats(self.right + 1, run, max(run, self.best_run), self.equals_spotted + (right is Larger.EQUAL))


@dataclass(frozen=True, slots=True)
class Player:
    is_asked: bool = False
    answer: Larger | None = None
    has_help: bool = False
    won: int = 0
    feats: Feats = Feats()
    has_bars: bool = False


@dataclass(frozen=True, slots=True)
class State:
    settings: Settings
    players: tuple[Player, ...]
    pairs: tuple[tuple[Card, Card], ...] = ()  # by battle
    stage: Stage = Stage.COMPARE
    round: int = 0
    pot: int = 0  # cards left in the middle by earlier wars
    is_finishing: bool = False

    @property
    def waiting(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.is_asked)

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.pairs[self.round - 1] if self.round else ()

    @property
    def larger(self) -> Larger:
        first, second = (card.value for card in self.cards)
        return Larger.EQUAL if first == second else Larger.FIRST if first > second else Larger.SECOND

    @property
    def taker(self) -> int | None:
        return {Larger.FIRST: 0, Larger.SECOND: 1}.get(self.larger)

    def with_player(self, seat: int, **changes: Any) -> "State":
        return replace(self, players=steps.with_item(self.players, seat, replace(self.players[seat], **changes)))


@dataclass(frozen=True, slots=True)
class Dealt:
    pairs: tuple[tuple[Card, Card], ...]


@dataclass(frozen=True, slots=True)
class CardsTurned:
    round: int


@dataclass(frozen=True, slots=True)
class Compared:
    seat: int
    larger: Larger
    helped: bool


@dataclass(frozen=True, slots=True)
class BattleSettled:
    taker: int | None  # None starts a war


EVENTS = (Dealt, CardsTurned, Compared, BattleSettled, *steps.EVENTS)


def start(settings: Settings, size: int) -> State:
    return State(settings, (Player(),) * size)


def forget(state: State, seat: int) -> State:
    return state.with_player(seat, answer=None, has_help=False, has_bars=False, feats=Feats())


def evolve(state: State, event: Any) -> State:
    match event:
        case Dealt(pairs):
            return replace(state, pairs=pairs)
        case CardsTurned(number):
            players = tuple(replace(p, is_asked=True, answer=None, has_help=p.has_bars) for p in state.players)
            pot = state.pot + AT_STAKE_IN_A_WAR if state.round and state.taker is None else 0
            return replace(state, stage=Stage.COMPARE, round=number, players=players, pot=pot)
        case steps.BarsGiven(seat):
            return state.with_player(seat, has_bars=True, has_help=True)
        case steps.NotSureSaid(seat):
            return state.with_player(seat, has_help=True)
        case Compared(seat, larger):
            return state.with_player(seat, answer=larger, is_asked=False)
        case steps.Passed(seat) | steps.Readied(seat):
            return state.with_player(seat, is_asked=False)
        case BattleSettled(taker):
            players = tuple(
                replace(
                    player,
                    is_asked=True,
                    won=player.won + (state.pot + 2 if seat == taker else 0),
                    feats=player.feats.after(player.answer, state.larger),
                )
                for seat, player in enumerate(state.players)
            )
            return replace(state, stage=Stage.RESULT, players=players)
        case steps.FinishAsked():
            return replace(state, is_finishing=True)
        case steps.Ended():
            return replace(state, stage=Stage.OVER)
    raise TypeError(f"{event!r} is no event of FRAX War")
