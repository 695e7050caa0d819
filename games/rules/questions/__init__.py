"""The one kind of question: in FRAX's fitted step, the check-up, the learn pages and printed problems."""

from games.rules.questions.moves import Answer, NotSure
from games.rules.questions.question import CANT_MOVE, Question, QuestionKind

__all__ = ["CANT_MOVE", "Answer", "NotSure", "Question", "QuestionKind"]
