"""What a teacher types into a cell of the grid, and the answer that it stands for."""

import re

from django.utils.translation import gettext as _

from analytics.paperwork.notation import plain, read_answer
from games.questions.line import letter
from games.questions.words import SIGNS
from games.rules.paper import BLANK, NOT_SURE
from games.rules.questions import CANT_MOVE, Question, QuestionKind
from games.rules.refusal import Refusal, gettext_noop

_KEYS = {BLANK: "-", "score": "F", "fail": "P", CANT_MOVE: "X", **SIGNS}
# The keys that < and > share, and the words for the letters.
_ALSO = {",": "<", ".": ">", "fits": "f", "past": "p"}
_OPEN_ENDED = (QuestionKind.SUM, QuestionKind.DIFFERENCE)


def as_typed(question: Question, answer: str) -> str:
    if question.kind is QuestionKind.PLACE and answer in question.choices:
        return letter(int(answer))
    return _KEYS.get(answer, answer)


def what_to_type(question: Question) -> str:
    match question.kind:
        case QuestionKind.PLACE:
            return _("Type the letter of the mark, from A to %(last)s.") % {"last": letter(len(question.choices) - 1)}
        case QuestionKind.COMPARE:
            return _("Type <, > or =.")
        case QuestionKind.ESTIMATE:
            # Translators: keep the letters F and P, which are what the grid reads.
            return _("Type F for “It fits”, or P for “It goes past”.")
        case QuestionKind.COLOUR:
            # Translators: keep the letter X, which is what the grid reads.
            return _("Type how many sections were coloured in each square, like 0 2, or X for “It can't be done”.")
    return _("Type what the child wrote, like 3/4 or 1 1/4.")


def read_cell(question: Question, text: str) -> str:
    """As `Wrote.answer`. Raises Refusal, with what to type instead."""
    typed = plain(text)
    if typed == _KEYS[BLANK]:
        return BLANK
    if typed == NOT_SURE or not question.choices:
        return read_written(question, text)
    by_key = {as_typed(question, each).lower(): each for each in question.choices}
    if (answer := by_key.get(_ALSO.get(typed, typed))) is None:
        raise Refusal("no-such-choice", "%(how)s", how=what_to_type(question))
    return answer


def read_written(question: Question, text: str) -> str:
    """Only figures and signs are kept, so a stored answer never holds a name."""
    given = read_answer(text, question if question.kind in _OPEN_ENDED else None)
    if not given.is_attempt:
        return NOT_SURE if re.search(r"[?\w]", text.replace("_", "")) else BLANK
    if question.kind in _OPEN_ENDED:
        return str(given.number or re.sub(r"[^0-9/+\- .,]", "", plain(text).rstrip("=?_ ").rpartition("=")[2]).strip())
    try:
        # A decimal is no answer where the question is how to write a fraction.
        return question.read(str(given.number) if not re.search(r"[0-9][.,][0-9]+$|%", text) else "")
    except Refusal:
        raise Refusal(
            "not-a-fraction", gettext_noop("Type a fraction, like 3/4 or 1 1/4, or ? if there is none.")
        ) from None
