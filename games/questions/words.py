"""What a question says, on a screen, aloud and on paper, and what an answer to it meant."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.rules.decks.cards import Card, Representation
from games.rules.questions import CANT_MOVE, Question, QuestionKind
from games.rules.written import Written

SIGNS = {"first": ">", "second": "<", "equal": "="}


def prompt(question: Question) -> str:
    """The thing to do, in a few words."""
    names = _names(question)
    match question.kind:
        case QuestionKind.PICTURE if "dots" in question.given[0]:
            return _("What fraction of the dots are filled?")
        case QuestionKind.PICTURE if question.cards[0]:
            return _("What fraction of the pizza is left?")
        case QuestionKind.PICTURE:
            return _("What fraction of the bar is coloured?")
        case QuestionKind.PLACE:
            return _("Where does %(sum)s go on the line?") % names
        case QuestionKind.COMPARE:
            return _("Which is larger, or are they equal?")
        case QuestionKind.RENAME:
            return _("Write %(sum)s with %(bottom)s on the bottom.") % names
        case QuestionKind.MIXED:
            return _("Write this as a mixed number.")
        case QuestionKind.IMPROPER:
            return _("Write this with no whole number.")
        case QuestionKind.SUM:
            return _("Add these.")
        case QuestionKind.DIFFERENCE:
            return _("Take away.")
        case QuestionKind.ESTIMATE if len(question.given) == 1:
            return _("Does this total fit in the goal?")
        case QuestionKind.ESTIMATE:
            return _("Together, do these fit in the goal?")
        case QuestionKind.COLOUR:
            return _("Colour exactly %(sum)s, if you can.") % names


def paper_prompt(question: Question) -> str:
    """As `prompt`, where a pencil does the job differently."""
    match question.kind:
        case QuestionKind.PLACE:
            return _("Circle the mark for %(sum)s.") % _names(question)
        case QuestionKind.COMPARE:
            return _("Write <, > or = in the box.")
    return prompt(question)


def in_a_line(question: Question) -> str:
    """The question in a few signs, for a table of answers: "3/4 − 1/2"."""
    given = [_as_shown(card) if card else text for card, text in zip(question.cards, question.given, strict=True)]
    names = _names(question) | {"first": given[0], "second": given[-1]}
    match question.kind:
        case QuestionKind.PLACE:
            return _("%(sum)s on a line from 0 to %(end)s") % names
        case QuestionKind.COMPARE:
            return _("%(first)s or %(second)s") % names
        case QuestionKind.RENAME:
            return _("%(sum)s with %(bottom)s on the bottom") % names
        case QuestionKind.MIXED:
            return _("%(sum)s as a mixed number") % names
        case QuestionKind.IMPROPER:
            return _("%(sum)s with no whole number") % names
        case QuestionKind.DIFFERENCE:
            return " − ".join(given)
        case QuestionKind.ESTIMATE:
            # Translators: the sum is such as "1/2 + 1/4".
            return _("%(sum)s against a goal of %(goal)s") % names
        case QuestionKind.COLOUR:
            return _("%(sum)s on a Capture board") % names
    return " + ".join(given)


def answer_words(question: Question, answer: str) -> str:
    """An answer as a teacher would say it. One that was typed stays as it was typed."""
    match question.kind:
        case QuestionKind.PLACE:
            marks = int(answer)
            words = ngettext("%(marks)s mark after 0", "%(marks)s marks after 0", marks) % {"marks": marks}
            return words if marks else _("At 0")
        case QuestionKind.COMPARE:
            first, second = question.numbers
            return f"{first} {SIGNS[answer]} {second}"
        case QuestionKind.ESTIMATE:
            return _("Score: it fits") if answer == "score" else _("Fail: it goes past")
        case QuestionKind.COLOUR if answer == CANT_MOVE:
            return _("It can't be done")
        case QuestionKind.COLOUR:
            taken = zip(map(int, answer.split()), question.squares, strict=True)
            return " + ".join(str(Written(count, square.parts)) for count, square in taken if count)
    return answer


def _as_shown(picture: Card) -> str:
    """Its stored text, in the reader's language."""
    if picture.representation is Representation.DOTS:
        words = ngettext("%(all)s dots, %(some)s filled", "%(all)s dots, %(some)s filled", picture.top)
    else:
        words = ngettext("%(all)s slices, %(some)s left", "%(all)s slices, %(some)s left", picture.top)
    return words % {"all": picture.bottom, "some": picture.top}


def _names(question: Question) -> dict[str, object]:
    total = " + ".join(map(str, question.numbers))
    return {"sum": total, "bottom": question.bottom, "goal": question.goal, "end": question.wholes or 1}
