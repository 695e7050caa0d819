"""What the refresher says to an answer. Nothing is stored: an answer gets its feedback and is forgotten."""

from collections.abc import Callable
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.learn import reasons
from games.rules.questions import Question, QuestionKind
from games.rules.written import Written


class Feedback(NamedTuple):
    is_right: bool
    words: str
    # A wrong amount, to be drawn against the right one.
    amount: Written | None = None


def check(question: Question, answer: str) -> Feedback:
    """Raises Refusal if `answer` answers nothing here."""
    answer = question.read(answer)
    return _FEEDBACK[question.kind](question, answer, question.is_right(answer))


def _picture(question: Question, answer: str, is_right: bool) -> Feedback:
    given, [right], [card] = Written.parse(answer), question.numbers, question.cards
    if card:
        return Feedback(is_right, reasons.picture_hint(card, given, tries=2 if is_right else 1))
    if is_right:
        counts = {"some": right.top, "all": right.bottom, "fraction": right}
        return Feedback(True, _("%(some)s of the %(all)s equal parts: that is %(fraction)s.") % counts)
    if given.bottom != right.bottom:
        return Feedback(False, _("Count all the parts, blue and white. That number goes on the bottom."))
    return Feedback(False, _("The bottom number is right. Now count only the blue parts, for the top."))


def _place(question: Question, answer: str, is_right: bool) -> Feedback:
    [number], parts, wholes = question.numbers, question.parts or 1, question.wholes or 1
    mark, right = int(answer), int(question.right_answer)
    names = {"number": number, "step": Written(1, parts), "steps": right, "parts": parts}
    if is_right:
        words = ngettext(
            "Each step is %(step)s, and %(number)s is %(steps)s step from 0.",
            "Each step is %(step)s, and %(number)s is %(steps)s steps from 0.",
            right,
        )
    elif wholes > 1 and mark == right * wholes:
        words = _("One whole ends at the 1, not at the end of the line. Look at the steps from 0 to 1.")
    elif mark == right - 1:
        words = _("Count the steps, not the marks. At 0 you haven't taken a step yet.")
    elif parts != number.bottom:
        words = _("Each step is %(step)s. First write %(number)s with %(parts)s on the bottom.")
    else:
        words = _("Each step is %(step)s. Start at 0, and let the top number count your steps.")
    return Feedback(is_right, words % names)


def _rename(question: Question, answer: str, is_right: bool) -> Feedback:
    given, [old], new = Written.parse(answer), question.numbers, Written.parse(question.right_answer)
    names = {"old": old, "new": new, "bottom": new.bottom}
    names["times"] = max(new.bottom, old.bottom) // min(new.bottom, old.bottom)
    if is_right:
        return Feedback(True, _("%(old)s and %(new)s are the same amount.") % names)
    if given.value == old.value:
        return Feedback(False, _("That is the same amount. Now write it with %(bottom)s on the bottom.") % names)
    if new.bottom > old.bottom:
        # Translators: a whole number of parts.
        return Feedback(False, _("Cut every piece into %(times)s. How many blue pieces are there now?") % names, given)
    return Feedback(False, _("Join the pieces in groups of %(times)s. How many blue groups are there?") % names, given)


def _compare(question: Question, _answer: str, is_right: bool) -> Feedback:
    return Feedback(is_right, reasons.why_larger(*question.numbers))


def _sum(question: Question, answer: str, is_right: bool) -> Feedback:
    given, (first, second) = Written.parse(answer), question.numbers
    if is_right:
        return Feedback(True, _("Pieces of the same size can be counted together."))
    if given == Written(first.top + second.top, first.bottom + second.bottom):
        words = _("Adding the bottom numbers makes the pieces smaller, so your bar is too short.")
    elif first.bottom == second.bottom:
        words = _("The pieces stay the same size. Keep the bottom number, and add the tops.")
    elif given.top == first.top + second.top and not given.whole:
        words = _("The pieces aren't the same size yet. When a bottom number changes, its top changes too.")
    else:
        common = {"common": lcm(first.bottom, second.bottom)}
        words = _("First write both fractions with %(common)s on the bottom. Then add the tops.") % common
    return Feedback(False, words, given)


def _difference(question: Question, answer: str, is_right: bool) -> Feedback:
    given, (first, second) = Written.as_typed(answer), question.numbers
    tops = abs(first.top - second.top)
    if is_right:
        words = _("Add back what you took away, and you have %(first)s again.") % {"first": first}
    elif given == Written(tops, abs(first.bottom - second.bottom)):
        words = _("The bottom number is the size of the pieces, so it isn't taken away. Only the tops are.")
    elif first.bottom == second.bottom and first.top < second.top:
        words = _("Break a whole into pieces first, so that you have enough to take away.")
    elif first.bottom == second.bottom:
        words = _("The pieces stay the same size. Keep the bottom number, and take away the tops.")
    elif given.top == tops and not given.whole:
        words = _("The pieces aren't the same size yet. When a bottom number changes, its top changes too.")
    else:
        common = {"common": lcm(first.bottom, second.bottom)}
        words = _("First write both fractions with %(common)s on the bottom. Then take away the tops.") % common
    return Feedback(is_right, words)


def _regroup(question: Question, answer: str, is_right: bool) -> Feedback:
    given, [number] = Written.parse(answer), question.numbers
    names = {"given": given, "number": number, "bottom": number.bottom}
    if is_right:
        return Feedback(True, _("%(number)s and %(given)s are the same amount.") % names)
    if given.value != number.value:
        return Feedback(False, _("It takes %(bottom)s of these pieces to make each whole.") % names, given)
    if question.kind is QuestionKind.IMPROPER:
        return Feedback(False, _("That is the same amount. Now count all the pieces, with no whole number."))
    return Feedback(False, _("That is the same amount. Now take out as many wholes as you can."))


def _estimate(question: Question, _answer: str, is_right: bool) -> Feedback:
    goal = question.goal.value if question.goal else Fraction(0)
    if question.amount == goal:
        return Feedback(is_right, _("The cards stop exactly on the goal, and that scores."))
    if question.amount < goal:
        return Feedback(is_right, _("The cards stop before the goal, so the round scores."))
    return Feedback(is_right, _("The cards go past the goal, so the round fails."))


def _colour(question: Question, _answer: str, is_right: bool) -> Feedback:
    words = _("Sections of any size will do, as long as they make %(number)s in all.")
    return Feedback(is_right, words % {"number": question.numbers[0]})


_FEEDBACK: dict[QuestionKind, Callable[[Question, str, bool], Feedback]] = {
    QuestionKind.PICTURE: _picture,
    QuestionKind.PLACE: _place,
    QuestionKind.COMPARE: _compare,
    QuestionKind.RENAME: _rename,
    QuestionKind.MIXED: _regroup,
    QuestionKind.IMPROPER: _regroup,
    QuestionKind.SUM: _sum,
    QuestionKind.DIFFERENCE: _difference,
    QuestionKind.ESTIMATE: _estimate,
    QuestionKind.COLOUR: _colour,
}
