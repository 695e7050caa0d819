"""The check-up as the table runs it: ask, take the answer, and only in a quiz say whether it was right."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Any

from games.rules.check_up import choosing
from games.rules.check_up.state import (
    EVENTS,
    Asked,
    Ended,
    FinishAsked,
    Replied,
    Reply,
    SatDown,
    Settings,
    State,
    evolve,
    forget,
)
from games.rules.game import Actor, Begin, FinishSoon, Game, Pace, Role, Standing
from games.rules.patterns import predicted
from games.rules.questions import Answer, NotSure, Question
from games.rules.readiness import Readiness
from games.rules.warm_ups.steps import Next, not_now


@dataclass(frozen=True, slots=True)
class Welcome:
    """From the clock: a child has sat down."""

    seat: int
    readiness: Readiness


@dataclass(frozen=True, slots=True)
class Stop:
    """From a stand-in or the clock. Nobody can answer for a child, so the check-up ends where it is."""


@dataclass(frozen=True, slots=True)
class Own:
    question: Question | None
    marked: Reply | None = None
    has_bars: bool = False


@dataclass(frozen=True, slots=True)
class View:
    answered: int
    most: int  # questions in all; it may end sooner
    is_over: bool
    question: Question | None  # for whoever watches
    own: Own | None
    is_quiz: bool = False
    page: str = ""  # the learn page that is shown beside the questions


def decide(state: State, actor: Actor, move: Any, chance: Random) -> list[Any]:
    if isinstance(actor, Role):
        return _from_outside(state, move, chance)
    if state.is_between_questions and isinstance(move, Next | Stop):
        return [_next(state, chance) if isinstance(move, Next) else Ended(is_complete=False)]
    if state.question is None:
        raise not_now()
    match move:
        case Answer(answer):
            return _and_what_follows(state, Replied(state.question.read(answer)), chance)
        case NotSure():
            return _and_what_follows(state, Replied(None), chance)
        case Stop():
            return [Ended(is_complete=False)]
    raise not_now()


def _from_outside(state: State, move: Any, chance: Random) -> list[Any]:
    match move:
        case Welcome(_, readiness) if not state.is_over:
            return _and_what_follows(state, SatDown(readiness), chance) if state.asked else [SatDown(readiness)]
        case Begin() if not state.asked:
            return [_next(state, chance)]
        case FinishSoon():
            return [] if state.is_finishing or state.is_over else [FinishAsked()]
    raise not_now()


def _and_what_follows(state: State, event: Any, chance: Random) -> list[Any]:
    after = evolve(state, event)
    return [event] if after.marked else [event, _next(after, chance)]


def _next(state: State, chance: Random) -> Asked | Ended:
    page = state.settings.questions
    question = next(iter(page[len(state.replies) :]), None) if page else choosing.next_question(state, chance)
    if question and not state.is_finishing:
        return Asked(question)
    return Ended(is_complete=question is None, not_reached=() if page else choosing.not_reached(state))


def _most(settings: Settings) -> int:
    return len(settings.questions) or choosing.most_questions(settings)


def view(state: State, seat: int | None) -> View:
    own = None if seat is None else Own(state.question, state.marked, state.has_bars)
    most = _most(state.settings)
    return View(
        len(state.replies), most, state.is_over, state.question, own, state.settings.is_quiz, state.settings.page
    )


def moves(state: State, _seat: int) -> list[Any]:
    """The right answer first."""
    question = state.question
    if question is None:
        return [Next()] if state.is_between_questions else []
    wrong = question.choices or (*(each[0] for each in predicted(question).values()), "1/99")
    return [*map(Answer, dict.fromkeys((question.right_answer, *wrong))), NotSure()]


def standing(state: State) -> Standing:
    number = len(state.replies) + (state.question is not None)
    return Standing(number, _most(state.settings), (Fraction(0),), state.is_over)


CHECK_UP: Game[Settings, State, View] = Game(
    slug="check-up",
    sizes=range(1, 2),
    settings_type=Settings,
    state_type=State,
    seat_moves=(Answer, NotSure, Next),
    event_types=EVENTS,
    start=lambda settings, _size: State(settings),
    decide=decide,
    evolve=evolve,
    view=view,
    moves=moves,
    waiting=lambda state: (0,) if state.question or state.is_between_questions else (),
    phase=lambda state, _seat: (
        f"{state.asked}.{'over' if state.is_over else 'question' if state.question else 'marked'}"
    ),
    pace=lambda _state: Pace(),
    standing=standing,
    forget=forget,
    bot=lambda _seen, _strength, _chance: Stop(),
    timeout=lambda _state, _seat: Stop(),
)
