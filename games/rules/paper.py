"""One child's answers on paper, kept like a game so that reports, replays and exports take them as any other.

Nobody plays it: a teacher types what the child wrote, and all of it is recorded at once.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

from games.rules.game import Actor, Game, Pace, Standing
from games.rules.questions import Question
from games.rules.refusal import Refusal

BLANK, NOT_SURE = "", "?"


@dataclass(frozen=True, slots=True)
class Settings:
    answers: int = 0
    is_complete: bool = True  # the child reached the last question


@dataclass(frozen=True, slots=True)
class State:
    """How far the recording has got."""

    answers: int
    is_complete: bool
    recorded: int = 0
    number: int = 0  # of the latest question


@dataclass(frozen=True, slots=True)
class Wrote:
    """What the child wrote for one question."""

    number: int  # its place on the paper, from 1
    question: Question
    answer: str  # empty if it was left blank, and `?` for not sure

    @property
    def is_answered(self) -> bool:
        return self.answer not in (BLANK, NOT_SURE)

    @property
    def is_right(self) -> bool:
        try:
            return self.question.is_right(self.answer)
        except Refusal:  # a pencil can write what no screen takes, such as −1/2
            return False


def decide(state: State, actor: Actor, move: object, chance: Random) -> Sequence[Wrote]:
    return [move] if isinstance(move, Wrote) and state.recorded < state.answers else []


def view(state: State, seat: int | None) -> State:
    return state


PAPER = Game(
    slug="paper",
    sizes=range(1, 2),
    settings_type=Settings,
    state_type=State,
    seat_moves=(),
    event_types=(Wrote,),
    start=lambda settings, _size: State(settings.answers, settings.is_complete),
    decide=decide,
    evolve=lambda state, event: replace(state, recorded=state.recorded + 1, number=event.number),
    view=view,
    moves=lambda _state, _seat: (),
    waiting=lambda state: (0,) if state.recorded < state.answers else (),
    phase=lambda state, _seat: str(state.recorded),
    pace=lambda _state: Pace(),
    standing=lambda state: Standing(state.number, None, (Fraction(0),), state.recorded == state.answers),
    bot=lambda _view, _strength, _chance: None,
    timeout=lambda _state, _seat: None,
)
