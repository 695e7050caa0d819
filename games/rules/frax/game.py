"""FRAX as the table runs it."""

from fractions import Fraction
from typing import Any

from games.rules.decks.deck import SIZES
from games.rules.frax import guide, moves
from games.rules.frax.bots import bot, within_share
from games.rules.frax.decide import decide
from games.rules.frax.events import EVENTS
from games.rules.frax.evolve import evolve
from games.rules.frax.forget import forget
from games.rules.frax.settings import Settings
from games.rules.frax.state import Stage, State, Task, start
from games.rules.frax.view import View, piles_of, view
from games.rules.game import Game, Pace, Standing
from games.rules.questions import Answer, Question
from games.rules.written import Written


def some_moves(state: State, seat: int) -> list[Any]:
    """Every card and call; for a typed answer, the right one first and then a wrong one."""
    player = state.players[seat]
    match player.task:
        case Task.PLAY:
            return [moves.PlayCard(place) for place in range(len(player.hand))]
        case Task.CALL:
            return [*map(moves.Call, moves.Word), moves.NotSure()]
        case Task.TOTAL:
            return [*map(moves.GiveTotal, _right_and_wrong(state.total)), moves.NotSure()]
        case Task.JOIN:
            return [*_joining_moves(state, seat), moves.NotSure()]
        case Task.QUESTION if step := state.answer(seat).step:
            return [*map(Answer, _right_and_wrong_answers(step.question)), moves.NotSure()]
        case Task.CHECK if working := state.working:
            is_right = working.question.is_right(working.answer)
            return [moves.Check(is_right), moves.Check(not is_right)]
        case Task.GUIDE:
            card = guide.questions(state.cards)[len(state.answer(seat).counts or ())]
            parts = guide.parts_in(card, state.cards)
            return [moves.CountParts(parts), moves.CountParts(parts + 1), moves.Next()]
        case Task.NEXT:
            return [moves.Next()]
    return []


def _joining_moves(state: State, seat: int) -> list[Any]:
    piles = piles_of(state, state.answer(seat))
    for pile in piles:
        if not pile.value:
            return [moves.ReadPicture(pile.number, each) for each in _right_and_wrong(pile.cards[0].value)]
    total = sum((pile.value.value for pile in piles[:2] if pile.value), Fraction(0))
    return [moves.Join(piles[0].number, piles[1].number, each) for each in _right_and_wrong(total)]


def _right_and_wrong(value: Fraction) -> tuple[Written, Written]:
    return Written.lowest(value), Written.mixed(value + Fraction(1, 2))


def _right_and_wrong_answers(question: Question) -> tuple[str, str]:
    return question.right_answer, "0" if question.choices else str(Written.mixed(question.amount + Fraction(1, 2)))


def phase(state: State, seat: int | None) -> str:
    table = f"{state.round}.{state.stage}"
    if seat is not None:
        return f"{table}.{state.players[seat].moves}.{state.players[seat].task}"
    return f"{table}.{len(state.cards)}" if state.settings.turn_based and state.stage is Stage.PLAY else table


def pace(state: State) -> Pace:
    if state.stage is Stage.PLAY:
        return Pace(computer=1.2 if state.settings.turn_based else 0, thinking=10)
    if state.stage is Stage.ANSWER:
        steps = state.size - 1 if state.asks_total else 0
        if state.settings.is_classroom:
            steps = 3 if state.working else 2
        return Pace(thinking=15 + 10 * steps)
    return Pace(thinking=10, is_rest=True)


def standing(state: State) -> Standing:
    """BONUS cards join the scores only at the end."""
    is_over = state.stage is Stage.OVER
    scores = tuple(map(state.score, range(state.size)) if is_over else [player.won for player in state.players])
    return Standing(state.round, state.last_round, scores, is_over, state.settings.minutes)


def timeout(state: State, seat: int) -> moves.PlayCard | moves.Pass | moves.Next:
    player = state.players[seat]
    if player.task is Task.PLAY:
        return moves.PlayCard(within_share(player.hand, state.goal.value / state.size)[-1])
    return moves.Next() if player.task is Task.NEXT else moves.Pass()


FRAX: Game[Settings, State, View] = Game(
    slug="frax",
    sizes=SIZES,
    settings_type=Settings,
    state_type=State,
    seat_moves=moves.SEAT_MOVES,
    teacher_moves=moves.TEACHER_MOVES,
    event_types=EVENTS,
    start=start,
    decide=decide,
    evolve=evolve,
    view=view,
    moves=some_moves,
    waiting=lambda state: state.waiting,
    phase=phase,
    pace=pace,
    standing=standing,
    bot=bot,
    timeout=timeout,
    forget=forget,
)
