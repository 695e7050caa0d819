"""The rules of a turn: which events a move causes."""

from random import Random

from games.rules.capture import events
from games.rules.capture.board import FREE, Board, Colouring, total
from games.rules.capture.dice import Dice, both_ways, is_whole, throw
from games.rules.capture.events import Ending, Mistake
from games.rules.capture.moves import Build, CannotMove, Colour, Roll, ShowMe, TimeOut
from games.rules.capture.review import tidied
from games.rules.capture.solver import Play, can_move, modest_play
from games.rules.capture.state import State, evolve
from games.rules.game import Actor, Begin, FinishSoon, Role
from games.rules.refusal import Refusal, gettext_noop

MISSES_BEFORE_SHOWING = 2
ROLLS_WITHOUT_MOVE_TO_END = 2


def decide(state: State, actor: Actor, move: object, chance: Random) -> list[object]:
    if state.ending:
        raise Refusal("game-over", gettext_noop("This game is over."))
    if isinstance(actor, Role):
        return _from_outside(state, actor, move)
    if not state.is_playing or actor != state.seat:
        raise Refusal("not-your-turn", gettext_noop("It isn't your turn yet."))
    if state.dice is None:
        if not isinstance(move, Roll | TimeOut):
            raise Refusal("roll-first", gettext_noop("Roll the dice first."))
        return [events.Rolled(state.seat, *throw(chance))]
    event = _try(state, state.dice, move)
    if isinstance(event, events.Coloured | events.Passed):
        return [event, *_next_turn(evolve(state, event))]
    return [event]


def _from_outside(state: State, role: Role, move: object) -> list[object]:
    if isinstance(move, Begin) and role is Role.CLOCK and not state.turn:
        return [events.TurnBegan(seat=0, round=1)]
    if isinstance(move, FinishSoon):
        return [] if state.is_last_round else [events.LastRoundCalled()]
    raise Refusal("not-now", gettext_noop("That can't be done now."))


def _try(state: State, dice: Dice, move: object) -> object:
    seat, attempt = state.seat, state.misses + 1
    match move:
        case Build(fraction) | Colour(fraction) if fraction not in both_ways(dice):
            raise Refusal("not-the-dice", gettext_noop("Make your fraction from the two dice."))
        case Build(fraction) | Colour(fraction) if is_whole(fraction):
            return events.Missed(seat, Mistake.WHOLE_NUMBER, attempt, fraction)
        case Build(fraction):
            return events.Built(seat, fraction, attempt)
        case Colour(fraction, sections):
            _check_free(state.board, sections)
            if total(state.board, sections) != fraction.value:
                return events.Missed(seat, Mistake.WRONG_SUM, attempt, fraction, sections)
            tidier = tidied(state.board, seat, Play(fraction, sections)).sections
            return events.Coloured(seat, fraction, sections, attempt, tidier=() if tidier == sections else tidier)
        case CannotMove() if can_move(state.board, dice):
            return events.Missed(seat, Mistake.COULD_MOVE, attempt)
        case CannotMove():
            return events.Passed(seat, attempt)
        case ShowMe() if state.misses < MISSES_BEFORE_SHOWING:
            raise Refusal("try-first", gettext_noop("Have a go yourself first."))
        case ShowMe() | TimeOut():
            if play := modest_play(state.board, seat, dice):
                return events.Coloured(seat, play.fraction, play.sections, attempt, shown=True)
            return events.Passed(seat, attempt, shown=True)
        case Roll():
            raise Refusal("already-rolled", gettext_noop("You have rolled already."))
    raise Refusal("not-now", gettext_noop("That can't be done now."))


def _check_free(board: Board, sections: Colouring) -> None:
    if not sections:
        raise Refusal("nothing-coloured", gettext_noop("Colour some sections first."))
    for square, section in sections:
        if square not in range(len(board)) or section not in range(board[square].parts):
            raise Refusal("no-such-section", gettext_noop("That section isn't on the board."))
        if board[square].sections[section] != FREE:
            raise Refusal("section-taken", gettext_noop("That section is coloured already."))
    if len(set(sections)) < len(sections):
        raise Refusal("section-twice", gettext_noop("Each section can be coloured only once."))


def _next_turn(state: State) -> list[object]:
    if all(square.is_decided for square in state.board):
        return [events.Ended(Ending.ALL_DECIDED)]
    if all(player.rolls_without_move >= ROLLS_WITHOUT_MOVE_TO_END for player in state.players):
        return [events.Ended(Ending.NO_MOVES)]
    happened: list[object] = []
    seat, round = state.seat, state.round
    while True:
        seat = (seat + 1) % len(state.players)
        if seat == 0:
            if state.is_last_round:
                return [*happened, events.Ended(Ending.TIME_UP)]
            round += 1
        if not state.players[seat].sits_out:
            return [*happened, events.TurnBegan(seat, round)]
        happened.append(events.SatOut(seat))
        state = evolve(state, happened[-1])
