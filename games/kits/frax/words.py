"""What the table says about a child's fitted step."""

from django.utils.translation import gettext as _

from games.rules.patterns import PATTERNS
from games.rules.questions import Question, QuestionKind

# Their own tips are no help where the bottoms already match.
TOLD_TO_MATCH_BOTTOMS = ("add-across", "subtract-across", "adds-crosswise", "keep-larger-denominator")


def step_prompt(question: Question, piles: tuple[tuple[int, ...], ...], seat: int, players: int) -> str:
    """Empty where the question's own words will do."""
    first, last = question.given[0], question.given[-1]
    match question.kind:
        case QuestionKind.PLACE if len(piles[0]) == players:
            return _("The cards make %(total)s. Tap its mark.") % {"total": first}
        case QuestionKind.PLACE:
            return _("Your card is %(card)s. Tap its mark.") % {"card": first}
        case QuestionKind.DIFFERENCE if piles[0]:
            return _("How far past the goal do the cards go?")
        case QuestionKind.DIFFERENCE:
            return _("How far short of the goal are the cards?")
        case QuestionKind.SUM if sum(map(len, piles)) < players:
            return _("Add just the two marked cards.")
        case QuestionKind.SUM if len(piles) > 2 or any(question.cards) or (piles[-1] != (seat,) and players == 2):
            return _("Add all the cards.")
        case QuestionKind.SUM if piles[-1] != (seat,):
            return _("Add the two piles.")
        case QuestionKind.SUM if players == 2:
            return _("The other card is %(other)s. Add your %(own)s.") % {"other": first, "own": last}
        case QuestionKind.SUM:
            # Translators: both are fractions: the total of the other cards, and the reader's own card.
            return _("The others make %(others)s. Add your %(own)s.") % {"others": first, "own": last}
    return ""


def tip(question: Question, pattern: str) -> str:
    """For the mistake that was made, or else for this kind of question."""
    is_alike = len({each.bottom for each in question.numbers}) == 1
    if pattern in PATTERNS and not (is_alike and pattern in TOLD_TO_MATCH_BOTTOMS):
        return _(PATTERNS[pattern].next_step)
    if question.kind is QuestionKind.PICTURE:
        return _("Count all the parts for the bottom number.")
    if question.kind is QuestionKind.PLACE:
        return _("Start at 0, and count the steps.")
    if not is_alike:
        return _("Give them the same bottom first.")
    if question.kind is QuestionKind.DIFFERENCE:
        return _("Keep the bottom, and take away the tops.")
    return _("Keep the bottom, and add the tops.")
