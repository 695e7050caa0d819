"""A check-up, and what can happen in it. It holds only what was asked and answered, and no judgement of either."""

from dataclasses import dataclass
from typing import Any

from games.rules.frozen import replace
from games.rules.questions import Question
from games.rules.readiness import Erred, Readiness


@dataclass(frozen=True, slots=True)
class Settings:
    """With `pattern` it is the short check for that pattern, and with `skills` an exit ticket."""

    grade: int = 4
    skills: tuple[str, ...] = ()
    pattern: str = ""
    # On a child's path it is a game and not a test: each answer is marked at once.
    is_quiz: bool = False
    # A learn page that was assigned, and its own questions, which are then asked in order.
    page: str = ""
    questions: tuple[Question, ...] = ()
    ceiling: int = 0  # an exit ticket keeps to this many of each skill's easiest sorts of question. 0 is all.


@dataclass(frozen=True, slots=True)
class Reply:
    question: Question
    answer: str | None  # None is "I'm not sure"


@dataclass(frozen=True, slots=True)
class NotReached:
    skill: str
    because: str  # the earlier skill that isn't there yet


@dataclass(frozen=True, slots=True)
class State:
    settings: Settings
    to_look_at: tuple[str, ...] = ()  # patterns that the child's record names or suspects
    replies: tuple[Reply, ...] = ()
    question: Question | None = None
    asked: int = 0  # at this seat, even of a child who has since left it
    is_finishing: bool = False
    is_over: bool = False
    is_complete: bool = False  # it ended because nothing more needed asking
    not_reached: tuple[NotReached, ...] = ()
    erred: tuple[Erred, ...] = ()  # where each of `to_look_at` has shown
    has_bars: bool = False

    @property
    def is_between_questions(self) -> bool:
        return self.settings.is_quiz and self.asked > 0 and self.question is None and not self.is_over

    @property
    def marked(self) -> Reply | None:
        """In a quiz, the answer that the child is looking at before the next question."""
        return self.replies[-1] if self.is_between_questions and self.replies else None


@dataclass(frozen=True, slots=True)
class SatDown:
    readiness: Readiness


@dataclass(frozen=True, slots=True)
class Asked:
    question: Question


@dataclass(frozen=True, slots=True)
class Replied:
    answer: str | None


@dataclass(frozen=True, slots=True)
class FinishAsked:
    pass


@dataclass(frozen=True, slots=True)
class Ended:
    is_complete: bool
    not_reached: tuple[NotReached, ...] = ()


EVENTS = (SatDown, Asked, Replied, FinishAsked, Ended)


def forget(state: State, _seat: int) -> State:
    """Whoever takes over the seat starts afresh."""
    return replace(state, to_look_at=(), erred=(), replies=(), has_bars=False)


def evolve(state: State, event: Any) -> State:
    match event:
        case SatDown(readiness):
            to_look_at = (*readiness.named, *readiness.suspected)
            return replace(state, to_look_at=to_look_at, erred=readiness.erred, has_bars=readiness.has_bars)
        case Asked(question):
            return replace(state, question=question, asked=state.asked + 1)
        case Replied(answer) if state.question:
            return replace(state, replies=(*state.replies, Reply(state.question, answer)), question=None)
        case FinishAsked():
            return replace(state, is_finishing=True)
        case Ended(is_complete, not_reached):
            return replace(state, question=None, is_over=True, is_complete=is_complete, not_reached=not_reached)
    raise TypeError(f"{event!r} is no event of a check-up")
