"""What a heading in a table of answers is about: a problem, a child's answer, the key, or a mark."""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache

from analytics.paperwork.notation import plain
from classrooms.names import in_order


class Holds(Enum):
    PROBLEM = auto()
    OWN_ANSWER = auto()  # plainly the child's
    RESPONSE = auto()
    ANSWER = auto()  # the child's, or the key
    KEY = auto()
    MARK = auto()


_FILLER = {"s", "the", "of", "for", "to", "text", "de", "del", "l", "la"}
_CHILD = {
    "student",
    "students",
    "pupil",
    "pupils",
    "child",
    "childs",
    "learner",
    "their",
    "your",
    "my",
    "user",
    "eleve",
    "alumno",
    "estudiante",
}
_GIVEN = {"given", "submitted", "typed", "entered", "written", "actual"}
_ANSWER = {
    "answer", "answers", "ans", "a", "result", "reponse", "antwort", "antwoord", "respuesta", "resposta", "risposta",
}  # fmt: skip
_RESPONSE = {"response", "responses", "r"}
_PROBLEM = {
    "problem", "problems", "sum", "sums", "question", "questions", "q", "frage", "aufgabe", "pregunta", "vraag",
    "domanda", "questao", "pergunta", "problema", "problemas",
}  # fmt: skip
_KEY = {
    "correct", "right", "key", "expected", "solution", "model", "true", "teacher", "teachers", "richtige", "losung",
    "correcte", "correcta", "juste", "juiste", "bonne", "goede", "corretta", "correta", "certa",
}  # fmt: skip
_MARK = {
    "score", "scores", "point", "points", "pts", "mark", "marks", "marked", "grade", "feedback", "comment", "comments",
    "time", "seconds", "date", "id", "number", "no", "type", "punkte", "puntos", "puntuacion", "commentaires",
}  # fmt: skip
# Such a question holds a sum, but doesn't ask for its total.
_ASKS_ANOTHER_THING = {
    "estimate", "roughly", "closest", "nearest", "true", "than", "explain", "why", "how", "denominator", "numerator",
    "confident", "sure", "mistake", "error", "half", "double", "twice",
}  # fmt: skip

_NUMBERING = re.compile(
    r"^(?:(?:q|question|problem|item|no\.?|#) ?[0-9]+[a-z]?(?![0-9/])(?: ?[.):-])?"
    r"|\(?[0-9]+[a-z]?(?:[):]|\.(?= |[0-9]+/[0-9]))|\(?[a-z][.)])"
)
_WORTH = re.compile(r"[(\[] ?[0-9.,]+ ?(?:points?|pts?|marks?) ?[)\]]")
_NUMBER = r"\(?[0-9]+(?:(?: |-|_| and )[0-9]+(?= ?/))?(?: ?/ ?[0-9]+)?\)?"
_SUM = re.compile(rf"{_NUMBER}(?: ?(?:[-+x×*·÷:]|of) ?{_NUMBER})+")
_IN_WORDS = [
    (re.compile(rf"(?:add|sum of) ({_NUMBER}) (?:and|to) ({_NUMBER})"), r"\1 + \2"),
    (re.compile(rf"(?:subtract|take(?: away)?) ({_NUMBER}) from ({_NUMBER})"), r"\2 - \1"),
    (re.compile(r"(?<=[0-9] )(?:plus|add)(?= [0-9])"), "+"),
    (re.compile(r"(?<=[0-9] )(?:minus|take away)(?= [0-9])"), "-"),
]


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", in_order(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:300])))


def number_in(text: str) -> int | None:
    """The 2 of "Response 2"."""
    found = re.findall("[0-9]+", unicodedata.normalize("NFKC", text[:100]))
    return int(found[0]) if len(found) == 1 else None


def holds(text: str) -> Holds | None:
    """A remark in brackets counts only if it settles something, as in "Answer (correct)"."""
    return _held(set(words_in(text))) or _held(set(words_in(re.sub(r"\(.*\)", "", text[:300]))))


def is_a_mark(text: str) -> bool:
    """Such as "Name [Score]", which a quiz adds even for a name."""
    return bool(set(words_in(text)) & (_MARK - {"id", "number", "no", "type"}))


def _held(words: set[str]) -> Holds | None:
    words = words - _FILLER
    rest = words - _CHILD - _GIVEN - _ANSWER - _RESPONSE - _PROBLEM
    if rest:
        return Holds.KEY if rest <= _KEY else Holds.MARK if rest <= _MARK | _KEY else None
    if words & (_ANSWER | _RESPONSE):
        return Holds.OWN_ANSWER if words & (_CHILD | _GIVEN) else Holds.RESPONSE if words & _RESPONSE else Holds.ANSWER
    return Holds.PROBLEM if words and words <= _PROBLEM else None


@lru_cache(maxsize=1024)
def problem_in(text: str) -> str | None:
    """The sum of "3. What is 1/2 + 1/3? (1 point)". None if it has none, or asks something else about it."""
    said = _WORTH.sub(" ", _NUMBERING.sub("", plain(text)))
    for pattern, signs in _IN_WORDS:
        said = pattern.sub(signs, said)
    found = [each for each in _SUM.finditer(said) if "/" in each[0]]
    if len(found) != 1:
        return None
    around = f"{said[: found[0].start()]} {said[found[0].end() :]}"
    is_another_question = set(words_in(around.replace("how much", ""))) & _ASKS_ANOTHER_THING
    if re.search(r"[0-9<>+]", around) or is_another_question or holds(around) in (Holds.KEY, Holds.MARK):
        return None
    return found[0][0] if found[0][0].count(")") == found[0][0].count("(") > 1 else found[0][0].strip("()")


def has_a_fraction(text: str) -> bool:
    return bool(re.search(r"(?<![0-9/])[0-9]+ ?/ ?[0-9]+(?![0-9/.])", plain(text)))
