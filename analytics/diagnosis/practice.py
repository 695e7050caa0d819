"""Each pattern's practice problems in words, with their answers, for the teacher's key."""

from dataclasses import dataclass, field

from analytics.diagnosis.observation import Shown
from analytics.diagnosis.questions import observe_answer
from games.rules.patterns import PATTERNS, BoardTask
from games.rules.questions import Question, QuestionKind
from games.rules.refusal import gettext_noop as _

_WORDS = {
    QuestionKind.PLACE: _("Circle the mark for %(fraction)s."),
    QuestionKind.RENAME: _("Write %(fraction)s with %(bottom)s on the bottom."),
    QuestionKind.MIXED: _("Write %(fraction)s as a whole number or a mixed number."),
    QuestionKind.IMPROPER: _("Write %(fraction)s with no whole number."),
    QuestionKind.COLOUR: _("Colour exactly %(fraction)s."),
}


@dataclass(frozen=True, slots=True)
class Problem:
    question: str  # may hold %(name)s places, which `numbers` fill
    answer: str
    numbers: dict[str, str] = field(default_factory=dict)
    card: Shown | None = None
    squares: tuple[str, ...] = ()  # the child is the first seat
    asked: Question | None = None


def _worded(asked: Question | BoardTask) -> Problem:
    squares = tuple(map(str, asked.squares))
    if isinstance(asked, BoardTask):
        return Problem(asked.words, asked.answer, squares=squares)
    seen = observe_answer(asked, asked.right_answer)
    first, answer = str(asked.numbers[0]), seen.right_answer
    numbers = {}
    match asked.kind:
        case QuestionKind.SUM | QuestionKind.DIFFERENCE:
            words = (" + " if asked.kind is QuestionKind.SUM else " − ").join(asked.given) + " ="
        case QuestionKind.COMPARE:
            words = _("Write <, = or > between %(first)s and %(second)s.")
            numbers, answer = {"first": first, "second": asked.given[1]}, f"{first} {answer} {asked.given[1]}"
        case QuestionKind.ESTIMATE:
            words = _("The cards make %(total)s and the goal is %(goal)s. Score or fail?")
            numbers = {"total": first, "goal": str(asked.goal)}
            answer = _("score") if answer == "score" else _("fail")
        case QuestionKind.PICTURE:
            words = _("What fraction does this card show?")
        case _:
            words, numbers = _WORDS[asked.kind], {"fraction": first, "bottom": str(asked.bottom)}
    card = seen.cards[0] if asked.kind is QuestionKind.PICTURE else None
    return Problem(words, answer, numbers, card, squares, asked)


PRACTICE = {pattern.id: tuple(map(_worded, pattern.practice)) for pattern in PATTERNS.values()}
