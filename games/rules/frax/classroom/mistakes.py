"""What the fitted step needs to know of the error patterns."""

from collections.abc import Collection
from functools import lru_cache

from games.rules import patterns
from games.rules.questions import Question, QuestionKind
from games.rules.written import Written


def wrong_answer(pattern: str, question: Question) -> str | None:
    """What a holder would usually answer, if the pattern would lead them astray here."""
    answers = patterns.predicted(question).get(pattern)
    return answers[0] if answers else None


def told_apart(suspected: Collection[str], question: Question) -> int:
    """Above all, how many of these patterns would give an answer of their own here. Then whether any would show."""
    answers = [answer for pattern in suspected if (answer := wrong_answer(pattern, question))]
    return bool(answers) + sum(len(set(patterns.fits(question, each)).intersection(suspected)) == 1 for each in answers)


@lru_cache(maxsize=512)
def miscalled_by(total: Written, goal: Written) -> frozenset[str]:
    """The patterns of comparing that would get this call wrong, with the total as a fraction or as a mixed number."""
    whole, top = divmod(total.top, total.bottom)
    forms = {total, Written(top, total.bottom, whole)} if top else {total}
    calls = (Question(QuestionKind.ESTIMATE, (str(each),), goal=goal) for each in forms)
    return frozenset(pattern for call in calls for pattern in patterns.predicted(call))
