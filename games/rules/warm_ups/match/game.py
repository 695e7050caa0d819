"""Match as the table runs it: pick two cards, type each new picture's fraction, and say whether they are equal."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from random import Random
from typing import Any

from games.rules.game import Actor, Begin, FinishSoon, Game, Pace, Role, Standing, Strength
from games.rules.refusal import Refusal, gettext_noop
from games.rules.warm_ups import steps
from games.rules.warm_ups.match import boards
from games.rules.warm_ups.match.state import (
    EVENTS,
    REMEMBERED_CARDS,
    Dealt,
    Judged,
    Picked,
    PictureRead,
    ReadingSkipped,
    Settings,
    State,
    Task,
    TurnBegun,
    TurnSettled,
    evolve,
    forget,
    start,
)
from games.rules.warm_ups.match.view import View, view
from games.rules.written import Written

# How often a computer player looks for a pair at all, and how many turned cards it remembers.
ALERTNESS = {Strength.GENTLE: 0.55, Strength.STEADY: 0.75, Strength.SHARP: 0.95}
MEMORY = {Strength.GENTLE: 3, Strength.STEADY: 5, Strength.SHARP: REMEMBERED_CARDS}
PACES = {
    Task.PICK: Pace(computer=0.9, thinking=15),
    Task.READ: Pace(thinking=20),
    Task.JUDGE: Pace(computer=0.9, thinking=20),
    Task.NEXT: Pace(computer=1.9, thinking=0, is_rest=True),
}


@dataclass(frozen=True, slots=True)
class Pick:
    place: int


@dataclass(frozen=True, slots=True)
class ReadPicture:
    reading: Written


@dataclass(frozen=True, slots=True)
class Judge:
    equal: bool


@dataclass(frozen=True, slots=True)
class Skip:
    """A computer player answers no questions: it keeps its two cards if they are equal."""


def decide(state: State, actor: Actor, move: Any, chance: Random) -> list[Any]:
    if isinstance(actor, Role):
        if isinstance(move, Begin) and not state.round:
            return _new_board(state, chance)
        if isinstance(move, steps.Welcome):
            return move.events
        if isinstance(move, FinishSoon):
            return [] if state.is_finishing or state.is_over else [steps.FinishAsked()]
        raise steps.not_now()
    if actor not in state.waiting:
        raise steps.not_now()
    has_help = state.has_help
    match state.task, move:
        case Task.PICK, Pick(place):
            if place not in state.free:
                raise Refusal("no-such-card", gettext_noop("Pick one of the other cards."), field="place")
            return [Picked(actor, place)]
        case Task.READ, ReadPicture(reading):
            return [PictureRead(actor, state.picked_cards[-1], reading, has_help)]
        case Task.READ, Skip():
            return [ReadingSkipped(actor)]
        case Task.JUDGE, Judge(equal):
            return [Judged(actor, equal, has_help), TurnSettled(equal and state.are_equal)]
        case Task.JUDGE, Skip():
            return [TurnSettled(state.are_equal)]
        case Task.READ | Task.JUDGE, steps.NotSure() if not has_help:
            return [steps.NotSureSaid(actor)]
        case Task.NEXT, steps.Next():
            return [steps.Readied(actor), *_after_turn(state, chance)]
        case Task.PICK | Task.READ | Task.JUDGE, steps.Pass():
            return [steps.Passed(actor), *_after_turn(state, chance)]
    raise steps.not_now()


def _new_board(state: State, chance: Random) -> list[Any]:
    """The players take it in turns to start a board."""
    cards = boards.deal(state.settings.level, state.settings.pairs, chance)
    return [Dealt(state.round + 1, cards), TurnBegun(state.round % len(state.players))]


def _after_turn(state: State, chance: Random) -> list[Any]:
    size, seat = len(state.players), state.turn.seat
    if None not in state.owners:
        is_last = state.is_finishing or state.round == state.settings.boards
        return [steps.Ended()] if is_last else _new_board(state, chance)
    following = (seat + 1) % size
    if state.is_finishing and following == (state.round - 1) % size:
        return [steps.Ended()]
    # Face up, going again would let the first player clear the board alone.
    goes_again = state.turn.is_kept and state.settings.face_down and not state.is_finishing
    return [TurnBegun(seat if goes_again else following)]


def moves(state: State, seat: int) -> list[Any]:
    """For a picture, the right reading first and then a wrong one."""
    if seat not in state.waiting:
        return []
    unsure = [] if state.has_help else [steps.NotSure()]
    match state.task:
        case Task.PICK:
            return [Pick(place) for place in state.free]
        case Task.READ:
            card = state.picked_cards[-1]
            return [ReadPicture(card.face), ReadPicture(Written(card.top, card.bottom + 1)), *unsure]
        case Task.JUDGE:
            return [Judge(True), Judge(False), *unsure]
    return [steps.Next()]


def phase(state: State, seat: int | None) -> str:
    if state.is_over:
        return "over"
    table = f"{state.turns}.{'result' if state.task is Task.NEXT else len(state.turn.picked)}"
    return f"{table}.{state.task}.{state.turn.tries}" if seat == state.turn.seat else table


def standing(state: State) -> Standing:
    scores = tuple(Fraction(player.pairs) for player in state.players)
    return Standing(state.round, state.settings.boards, scores, state.is_over)


def bot(seen: View, strength: Strength, chance: Random) -> Any:
    task = seen.own.task if seen.own else None
    if task is not Task.PICK:
        return steps.Next() if task is Task.NEXT else Skip()
    free = [at for at, place in enumerate(seen.places) if place.owner is None and not place.is_picked]
    in_sight = {at: place.card for at, place in enumerate(seen.places) if place.card}
    known = {at: card for at, card in (dict(seen.seen[-MEMORY[strength] :]) | in_sight).items() if at in free}
    if seen.picked:
        wanted = [at for at, card in known.items() if card.value == seen.picked[0].value]
    else:
        wanted = [a for a, b in combinations(known, 2) if known[a].value == known[b].value]
    if wanted and chance.random() < ALERTNESS[strength]:
        return Pick(chance.choice(wanted))
    return Pick(chance.choice([at for at in free if at not in known] or free))


MATCH: Game[Settings, State, View] = Game(
    slug="match",
    sizes=range(1, 3),
    settings_type=Settings,
    state_type=State,
    seat_moves=(Pick, ReadPicture, Judge, steps.NotSure, steps.Next),
    event_types=EVENTS,
    start=start,
    decide=decide,
    evolve=evolve,
    forget=forget,
    view=view,
    moves=moves,
    waiting=lambda state: state.waiting,
    phase=phase,
    pace=lambda state: PACES[state.task],
    standing=standing,
    bot=bot,
    timeout=lambda state, _seat: steps.Next() if state.task is Task.NEXT else steps.Pass(),
)
