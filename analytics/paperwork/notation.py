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
    return re.sub(r"=[ ?_]*$", "", _plain(text))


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


def read_answer(text: str) -> Given:
    plain = _plain(text)
    if _NO_ANSWER.fullmatch(plain):
        return Given(None, is_attempt=False)
    # "10/8 = 1 1/4" is working, and the answer is where it ends.
    last = plain.rpartition("=")[2].strip()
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


def _plain(text: str) -> str:
    # Normalising alone would turn 1½ and 1¹⁄₂ into 11/2.
    text = re.sub(r"(?<=[0-9])(?=[¼-¾⅐-⅞¹²³⁰⁴-⁹])", " ", text[:LONGEST])
    text = "".join(each for each in unicodedata.normalize("NFKC", text) if unicodedata.category(each) != "Cf")
    return " ".join(text.translate(_SIGNS).lower().split()).strip("'\"")


def _short(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= 40 else text[:39] + "…"
