"""What the fitted step needs to know of the error patterns."""

from collections.abc import Iterable

from games.rules import patterns
from games.rules.questions import Question


def wrong_answer(pattern: str, question: Question) -> str | None:
    """What a holder would usually answer, if the pattern would lead them astray here."""
    answers = patterns.predicted(question).get(pattern)
    return answers[0] if answers else None


def told_apart(suspected: Iterable[str], question: Question) -> int:
    """How many of these patterns would show here, those that give one and the same answer counting once."""
    return len({wrong_answer(pattern, question) for pattern in suspected} - {None})
