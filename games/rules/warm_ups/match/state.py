"""A game of Match, and what can happen in it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from games.rules.decks.cards import Card
from games.rules.frozen import replace
from games.rules.warm_ups import steps
from games.rules.written import Written

REMEMBERED_CARDS = 6


@dataclass(frozen=True, slots=True)
class Settings:
    face_down: bool = False
    level: steps.Level = steps.Level.MEDIUM
    pairs: int = 6
    boards: int = 2


class Task(StrEnum):
    """What the player whose turn it is does next."""

    PICK = "pick"
    READ = "read"
    JUDGE = "judge"
    NEXT = "next"


@dataclass(frozen=True, slots=True)
class Player:
    pairs: int = 0
    read: tuple[int, ...] = ()  # the places of the pictures that they have typed on this board
    read_first_time: int = 0
    right_judgements: int = 0
    renamed_pairs: int = 0
    has_bars: bool = False


@dataclass(frozen=True, slots=True)
class Turn:
    seat: int = 0
    picked: tuple[int, ...] = ()
    unread: int | None = None  # the place of the picture to type now
    tries: int = 0  # at the present question
    reading: Written | None = None  # the last wrong one
    says_equal: bool | None = None
    is_kept: bool | None = None  # None until the turn is settled


@dataclass(frozen=True, slots=True)
class State:
    settings: Settings
    players: tuple[Player, ...]
    round: int = 0  # the board's number
    cards: tuple[Card, ...] = ()
    owners: tuple[int | None, ...] = ()  # by place
    seen: tuple[int, ...] = ()  # the places last turned up, oldest first
    turns: int = 0
    turn: Turn = Turn()
    is_finishing: bool = False
    is_over: bool = False

    @property
    def waiting(self) -> tuple[int, ...]:
        return (self.turn.seat,) if self.round and not self.is_over else ()

    @property
    def task(self) -> Task:
        if self.turn.is_kept is not None:
            return Task.NEXT
        if self.turn.unread is not None:
            return Task.READ
        return Task.JUDGE if len(self.turn.picked) == 2 else Task.PICK

    @property
    def has_help(self) -> bool:
        """With the present question: a hint after a try, or bars that are always on."""
        return self.turn.tries > 0 or (self.task is Task.JUDGE and self.players[self.turn.seat].has_bars)

    @property
    def picked_cards(self) -> tuple[Card, ...]:
        return tuple(self.cards[place] for place in self.turn.picked)

    @property
    def are_equal(self) -> bool:
        return len(self.turn.picked) == 2 and len({card.value for card in self.picked_cards}) == 1

    @property
    def free(self) -> list[int]:
        return [place for place, owner in enumerate(self.owners) if owner is None and place not in self.turn.picked]

    def with_turn(self, **changes: Any) -> "State":
        return replace(self, turn=replace(self.turn, **changes))

    def with_player(self, seat: int, **changes: Any) -> "State":
        return replace(self, players=steps.with_item(self.players, seat, replace(self.players[seat], **changes)))


@dataclass(frozen=True, slots=True)
class Dealt:
    round: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class TurnBegun:
    seat: int


@dataclass(frozen=True, slots=True)
class Picked:
    seat: int
    place: int


@dataclass(frozen=True, slots=True)
class PictureRead:
    seat: int
    card: Card
    reading: Written
    helped: bool


@dataclass(frozen=True, slots=True)
class ReadingSkipped:
    seat: int


@dataclass(frozen=True, slots=True)
class Judged:
    seat: int
    equal: bool
    helped: bool


@dataclass(frozen=True, slots=True)
class TurnSettled:
    is_kept: bool


EVENTS = (Dealt, TurnBegun, Picked, PictureRead, ReadingSkipped, Judged, TurnSettled, *steps.EVENTS)


def start(settings: Settings, size: int) -> State:
    return State(settings, (Player(),) * size)


def forget(state: State, seat: int) -> State:
    state = replace(state, players=steps.with_item(state.players, seat, Player(pairs=state.players[seat].pairs)))
    turn = state.turn
    if seat != turn.seat:
        return state
    # Whether the last player had read the picture yet is theirs too, so the next is asked either way.
    is_asked = turn.picked and turn.is_kept is None and state.picked_cards[-1].is_picture
    return state.with_turn(tries=0, reading=None, says_equal=None, unread=turn.picked[-1] if is_asked else None)


def evolve(state: State, event: Any) -> State:
    turn = state.turn
    player = state.players[turn.seat]
    match event:
        case Dealt(number, cards):
            players = tuple(replace(each, read=()) for each in state.players)
            owners: tuple[int | None, ...] = (None,) * len(cards)
            return replace(state, round=number, cards=cards, owners=owners, seen=(), players=players, turn=Turn())
        case TurnBegun(seat):
            return replace(state, turns=state.turns + 1, turn=Turn(seat))
        case Picked(_, place):
            unread = place if state.cards[place].is_picture and place not in player.read else None
            seen = (*(each for each in state.seen if each != place), place)[-REMEMBERED_CARDS:]
            return replace(state.with_turn(picked=(*turn.picked, place), unread=unread), seen=seen)
        case PictureRead(seat, card, reading, helped) if reading.value == card.value:
            read, count = (*player.read, turn.picked[-1]), player.read_first_time + (not helped)
            return _question_done(state.with_player(seat, read=read, read_first_time=count))
        case PictureRead(_, _, reading):
            return state.with_turn(tries=turn.tries + 1, reading=reading)
        case ReadingSkipped():
            return _question_done(state)
        case steps.BarsGiven(seat):
            return state.with_player(seat, has_bars=True)
        case steps.NotSureSaid():
            return state.with_turn(tries=turn.tries + 1)
        case Judged(seat, equal):
            is_right = equal == state.are_equal
            is_renamed = is_right and equal and len({card.face for card in state.picked_cards}) == 2
            return state.with_turn(says_equal=equal).with_player(
                seat,
                right_judgements=player.right_judgements + is_right,
                renamed_pairs=player.renamed_pairs + is_renamed,
            )
        case TurnSettled(is_kept):
            owners = tuple(turn.seat if is_kept and at in turn.picked else each for at, each in enumerate(state.owners))
            settled = state.with_turn(is_kept=is_kept).with_player(turn.seat, pairs=player.pairs + is_kept)
            return replace(settled, owners=owners)
        case steps.Passed() | steps.Readied():
            return state
        case steps.FinishAsked():
            return replace(state, is_finishing=True)
        case steps.Ended():
            return replace(state, is_over=True, turn=Turn(turn.seat))
    raise TypeError(f"{event!r} is no event of Match")


def _question_done(state: State) -> State:
    return state.with_turn(unread=None, tries=0, reading=None)
