"""The error patterns, a file to a family: each one's words, its rule, its drill and its practice problems."""

from collections.abc import Mapping
from functools import lru_cache

from games.rules.patterns import arithmetic, capture, comparing, number_lines, pictures
from games.rules.patterns.pattern import AnswerKind, BoardTask, Drill, Pattern
from games.rules.questions import Question, QuestionKind
from games.rules.skills.demand import Bottoms
from games.rules.written import Written

__all__ = ["PATTERNS", "AnswerKind", "BoardTask", "Drill", "Pattern", "fits", "holders_answer", "kind_of", "predicted"]

PATTERNS = {
    pattern.id: pattern
    for family in (arithmetic, pictures, number_lines, comparing, capture)
    for pattern in family.FAMILY
}


@lru_cache(maxsize=8192)
def predicted(question: Question) -> Mapping[str, tuple[str, ...]]:
    """The patterns whose holders would get this wrong, each with its wrong answers, the usual one first."""
    found = {}
    for pattern, (usual, *others) in _answers(question).items():
        if not _is_right(question, usual):
            wrong = [usual, *(each for each in others if not _is_right(question, each))]
            found[pattern] = tuple(dict.fromkeys(map(str, wrong)))
    return found


def holders_answer(pattern: str, question: Question) -> str:
    """What a child who holds the pattern usually answers. Where it has no say, that is the right answer."""
    return predicted(question).get(pattern, (question.right_answer,))[0]


@lru_cache(maxsize=1024)
def fits(question: Question, answer: Written | str) -> tuple[str, ...]:
    """The patterns that give this wrong answer, as written or in value. A right answer fits none."""
    if isinstance(answer, str) and not question.choices:
        answer = Written.as_typed(answer)
    if _is_right(question, answer):
        return ()
    gist = _gist(answer)
    return tuple(pattern for pattern, answers in _answers(question).items() if gist in map(_gist, answers))


def kind_of(question: Question) -> tuple[str, int]:
    """Its form and its denominators. A child can use a faulty rule in one kind of question and not in another."""
    if question.kind in (QuestionKind.SUM, QuestionKind.DIFFERENCE):
        return question.kind.value, Bottoms.of(question.numbers).value
    return {QuestionKind.RENAME: "rename", QuestionKind.ESTIMATE: "call"}.get(question.kind, ""), 0


@lru_cache(maxsize=8192)
def _answers(question: Question) -> dict[str, tuple[Written | str, ...]]:
    return {each.id: answers for each in PATTERNS.values() if each.rule and (answers := tuple(each.rule(question)))}


def _is_right(question: Question, answer: Written | str) -> bool:
    """The right amount in the wrong form is no sign of a faulty rule."""
    if isinstance(answer, str):
        return question.is_right(answer)
    return answer.is_worth(question.amount)


def _gist(answer: Written | str) -> object:
    return answer.value if isinstance(answer, Written) and answer.has_value else answer
