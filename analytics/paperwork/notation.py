"""Sums, differences and answers, as people type them into a spreadsheet."""

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction

from games.rules.questions import Question, QuestionKind
from games.rules.refusal import Refusal, gettext_noop
from games.rules.written import Written

MOST_ADDENDS = 12
LONGEST = 200
# With this many places a decimal is a fraction that a machine cut short: 1.2667 is 19/15, while 1.27 is not.
ROUNDED_PLACES = 4

_NO_ANSWER = re.compile(r"[-?_. ]*|n/?a|none|blank|skip(ped)?|no answer|idk|dk|(i'?m )?not sure|(i )?don'?t know")
_DECIMAL = r"[0-9]{0,6}[.,][0-9]{1,20}|[0-9]{1,6}[.,]?"
_QUOTIENT = re.compile(rf"({_DECIMAL})(?: ?/ ?({_DECIMAL})| ?(%))?")
_MIXED = re.compile(r"^([0-9]+) ?(?:-|_|&|and) ?(?=[0-9]+ ?/)")
# A hyphen straight between a whole number and a fraction, as in 1-1/2, may be how a mixed number is typed.
_MINUS = re.compile(r"(?<=[0-9)]) ?- ?(?=[0-9(])")
_TIMES_OR_DIVIDED = re.compile(r"[0-9)] ?(?:[x×*·⋅∙÷:]|of|times|divided by) ?[0-9(]|/ ?[0-9]+\)? ?/ ?\(?[0-9]+ ?/")
_NEGATIVE = re.compile(r"(^|/ ?)\(?- ?([0-9][^/)]*)\)?")
_BRACKETS = str.maketrans("[]{}", "()()")
_LATEX = re.compile(r"\\[dt]?frac ?\{ ?([0-9]+) ?\} ?\{ ?([0-9]+) ?\}")
_PARAGRAPHS = re.compile(r"</?(?:p|div|br) ?/?>|&nbsp;")
_OPTION = re.compile(r"^\(?[a-e][.)] (?=[0-9])")
_SIGNS = str.maketrans("⁄∕\\−–—’", "///---'")


@dataclass(frozen=True, slots=True)
class Given:
    """A child's answer. One with no `number` was left blank, unless it `is_attempt`. It may be 2/0, or negative."""

    number: Written | None
    is_attempt: bool = True


def read_question(text: str) -> Question:
    """A sum, or one number taken from another."""
    problem = _without_equals(text)
    if _TIMES_OR_DIVIDED.search(problem):
        words = gettext_noop("“%(text)s” is a multiplication or a division. Only sums and differences are diagnosed.")
        raise Refusal("not-diagnosed", words, text=_short(text))
    if "+" in problem or not (numbers := _difference(problem)):
        return Question(QuestionKind.SUM, tuple(map(str, read_problem(text))))
    if numbers[0].value < numbers[1].value:
        words = gettext_noop("“%(text)s” comes to less than 0. Only differences of 0 or more are diagnosed.")
        raise Refusal("negative-difference", words, text=_short(text))
    return Question(QuestionKind.DIFFERENCE, tuple(map(str, numbers)))


def _difference(problem: str) -> tuple[Written, Written] | None:
    """2-1/4-1/2 is cut after its first fraction, and 2-1-1/2 after the 2."""
    for minus in sorted(_MINUS.finditer(problem), key=lambda each: "/" not in problem[: each.start()]):
        try:
            numbers = _term(problem[: minus.start()]), _term(problem[minus.end() :])
        except Refusal:
            continue
        if any(each.has_bar for each in numbers):
            return numbers
    return None


def _term(text: str) -> Written:
    text = text.strip(" ()")
    # With spaces round it, a hyphen is a minus sign.
    return Written.parse(text if " - " in text else _MIXED.sub(r"\1 ", text))


def _without_equals(text: str) -> str:
    return re.sub(r"=[ ?_]*$", "", plain(text))


def read_problem(text: str) -> tuple[Written, ...]:
    """The numbers of a sum."""
    terms = _without_equals(text).split("+")
    refusal = Refusal(
        "not-a-sum",
        gettext_noop("The problem “%(text)s” isn't a sum or a difference of fractions, like 2/3+3/5."),
        text=_short(text),
    )
    try:
        addends = tuple(map(_term, terms))
    except Refusal:
        raise refusal from None
    if len(text) > LONGEST or not 2 <= len(addends) <= MOST_ADDENDS or not any(each.has_bar for each in addends):
        raise refusal
    return addends


def read_answer(text: str, question: Question | None = None) -> Given:
    """With its `question`, an answer that only copies it is known, and 1,5/6 is read the way that makes it right."""
    said = _OPTION.sub("", plain(text))  # "B. 2/5", picked from a list
    if _NO_ANSWER.fullmatch(said):
        return Given(None, is_attempt=False)
    # "10/8 = 1 1/4" is working, and the answer is where it ends.
    last = _unwrapped(said.rstrip("=?_ ").rpartition("=")[2])
    if _is_unfinished(last, question):
        return Given(None)
    last = _as_mixed(last, question)
    try:
        number = _number(_MIXED.sub(r"\1 ", _NEGATIVE.sub(r"\1\2", last).strip()))
    except Refusal:
        problem = gettext_noop("The answer “%(text)s” isn't a number like 5/8, 1 4/15 or 0.8.")
        raise Refusal("not-an-answer", problem, text=_short(text)) from None
    signs = [found[1] for found in _NEGATIVE.finditer(last)]
    if number is None or not signs:
        return Given(number)
    top, bottom = number.improper.top, number.bottom
    return Given(Written(-top if "" in signs else top, -bottom if any(signs) else bottom, has_bar=number.has_bar))


def _unwrapped(text: str) -> str:
    """Without the brackets round a number, or the full stop after it."""
    text = re.sub(r"(?<=[0-9)\]}])(?:ths?|rds?)?[ .,;!?。]*$", "", text.strip()).translate(_BRACKETS)
    text = re.sub(r"(?<=[0-9]) (?:over|out of) (?=[0-9])", "/", text)
    while (bare := re.sub(r"\(([^()]*)\)", r" \1 ", text)) != text:
        text = bare
    return " ".join(text.split())


def _is_unfinished(text: str, question: Question | None) -> bool:
    """A sum is no answer to a sum, though 1 + 1/4 is how some write 1 1/4."""
    try:
        written = read_question(text)
    except Refusal:
        return False
    if question and written.kind is question.kind and sorted(written.given) == sorted(question.given):
        return True
    return not (_proper_parts(text, "+") or (_MIXED.match(text) and text.count("/") == 1))


def _as_mixed(text: str, question: Question | None) -> str:
    """A comma or a full stop after the whole number may be a decimal point instead: 2,5/10 is 2 5/10, or 1/4."""
    for sign in "+,.":
        if mixed := _proper_parts(text, sign):
            as_decimal = _QUOTIENT.fullmatch(text) and _number(text)
            if as_decimal and question and question.amount in (as_decimal.value, mixed.value):
                return text if as_decimal.value == question.amount else str(mixed)
            return text if sign == "." and as_decimal else str(mixed)
    return text


def _proper_parts(text: str, sign: str) -> Written | None:
    found = re.fullmatch(rf"([1-9][0-9]{{0,5}}) ?{re.escape(sign)} ?([0-9]{{1,6}}) ?/ ?([0-9]{{1,6}})", text)
    whole, top, bottom = map(int, found.groups()) if found else (0, 0, 0)
    return Written(top, bottom, whole) if top < bottom else None


def _number(text: str) -> Written | None:
    try:
        return Written.as_typed(text)
    except Refusal:
        if not (found := _QUOTIENT.fullmatch(text)):
            raise
    bottom = _decimal(found[2]) if found[2] else 100 if found[3] else 1
    return Written.lowest(_decimal(found[1]) / bottom) if bottom else None


def _decimal(text: str) -> Fraction:
    text = text.replace(",", ".")
    value, places = Fraction(text), min(len(text.partition(".")[2]), 12)
    near = value.limit_denominator(10 ** (places // 2))
    return near if places >= ROUNDED_PLACES and abs(near - value) < Fraction(1, 10**places) else value


def plain(text: str) -> str:
    # A quiz's editor writes <p>\(\frac{1}{2}\)</p>.
    text = re.sub(r"\\[()\[\]]|\$", "", _LATEX.sub(r" \1/\2", _PARAGRAPHS.sub(" ", text[:LONGEST])))
    # Normalising alone would turn 1½ and 1¹⁄₂ into 11/2.
    text = re.sub(r"(?<=[0-9])(?=[¼-¾⅐-⅞¹²³⁰⁴-⁹])", " ", text)
    text = "".join(each for each in unicodedata.normalize("NFKC", text) if unicodedata.category(each) != "Cf")
    return " ".join(text.translate(_SIGNS).lower().split()).strip("'\"")


def _short(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= 40 else text[:39] + "…"
