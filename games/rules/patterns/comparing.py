"""Faulty ways of telling which is larger: of two numbers, or of a total and its goal."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from games.rules import skills
from games.rules.patterns.pattern import AnswerKind, Drill, Pattern, frax_drill
from games.rules.questions import Question, QuestionKind
from games.rules.refusal import gettext_noop as _
from games.rules.written import Written

Order = Literal["<", "=", ">"]
CHOICES: dict[Order, str] = {">": "first", "<": "second", "=": "equal"}
OrderRule = Callable[[Written, Written], Order | None]
# From a total and its goal: whether the child calls "score". None where the rule has no say.
CallRule = Callable[[Written, Written], bool | None]


@dataclass(frozen=True, slots=True)
class Comparing:
    order: OrderRule | None = None
    call: CallRule | None = None

    def __call__(self, question: Question) -> list[str]:
        if question.kind is QuestionKind.COMPARE and self.order:
            order = self.order(*question.numbers)
            return [CHOICES[order]] if order else []
        if question.kind is QuestionKind.ESTIMATE and self.call and question.goal and len(question.given) == 1:
            # A call on several cards may rest on a wrong total, so only a total that is given shows a rule.
            scores = self.call(question.numbers[0], question.goal)
            return [] if scores is None else ["score" if scores else "fail"]
        return []


def order_of(first: Fraction | int, second: Fraction | int) -> Order:
    return "<" if first < second else ">" if first > second else "="


def luck_of_choice(choice: str, right: str) -> float:
    """How often a slip in comparing is this one of `CHOICES`. A child who slips seldom says "equal"."""
    return 0.5 if right == "equal" else 0.3 if choice == "equal" else 0.8


def bigger_numbers_win(first: Written, second: Written) -> Order | None:
    if first.bottom == second.bottom:
        return order_of(first.top, second.top)
    return order_of(first.bottom, second.bottom)


def gap_thinking(first: Written, second: Written) -> Order | None:
    if first.top > first.bottom or second.top > second.bottom:
        return None
    return order_of(second.bottom - second.top, first.bottom - first.top)


def smaller_denominator_wins(first: Written, second: Written) -> Order | None:
    if first.bottom == second.bottom:
        return order_of(first.top, second.top)
    return order_of(second.bottom, first.bottom)


def _improper_is_small(first: Written, second: Written) -> Order | None:
    """Whichever shows a whole number is taken to be the larger."""
    first_shows, second_shows = (bool(each.whole if each.has_bar else each.top) for each in (first, second))
    return order_of(first_shows, second_shows) if first_shows != second_shows else None


def _between_fractions(rule: OrderRule) -> OrderRule:
    """A rule about tops and bottoms has a say only where the wholes don't settle it."""
    return lambda a, b: rule(a, b) if a.has_bar and b.has_bar and a.whole == b.whole else None


def _against_the_goal(rule: OrderRule) -> CallRule:
    def call(total: Written, goal: Written) -> bool | None:
        order = _between_fractions(rule)(total, goal if total.whole else goal.improper)
        return None if order is None else order != ">"

    return call


def _calls(*rounds: tuple[str, str]) -> tuple[Question, ...]:
    return tuple(Question(QuestionKind.ESTIMATE, (total,), goal=Written.parse(goal)) for total, goal in rounds)


def _pairs(*pairs: str) -> tuple[Question, ...]:
    return tuple(Question(QuestionKind.COMPARE, tuple(each.split())) for each in pairs)


_COMPARED = (AnswerKind.CALL, AnswerKind.COMPARISON)
_WAR = Drill("war", _("FRAX War with numerals"), {"level": "medium", "with_pictures": False})

FAMILY = (
    Pattern(
        "equal-fails",
        (AnswerKind.CALL,),
        skills.COMPARING,
        _("Calls “fail” when the total equals the goal"),
        _("6/4 against a goal of 1 1/2, called “fail”"),
        _(
            "First ask what happens when the cards land exactly on the goal: it may be only the rule that is missing. "
            "Then count six quarters along a number line and mark 1 1/2 on it. One point has two names, and a glass "
            "filled to the brim has not spilled."
        ),
        _("Landing right on the goal scores. Look for two names for one number."),
        rule=Comparing(call=lambda total, goal: False if total.value == goal.value else None),
        drill=frax_drill(_("FRAX that often lands on the goal"), "2/4 3/4", "numeral", "1, 1 1/4"),
        practice=_calls(("4/4", "1"), ("6/4", "1 1/2"), ("8/6", "1 1/3"), ("10/4", "2 1/2")),
    ),
    Pattern(
        "improper-is-small",
        _COMPARED,
        skills.IMPROPER,
        _("Takes any fraction for less than a whole"),
        _("7/4 against a goal of 1 1/2, called “score”"),
        _(
            "Count quarters aloud together while laying them on plates, and don't stop at four: five quarters, six, "
            "seven. How many plates are full? Write 7/4 = 1 3/4. Then sort a few fractions into less than one, one, "
            "and more than one."
        ),
        _("When the top is bigger than the bottom, take out the wholes first."),
        rule=Comparing(
            _improper_is_small,
            lambda total, goal: True if total.has_bar and not total.whole and goal.value >= 1 else None,
        ),
        drill=frax_drill(_("FRAX with totals over one"), "3/8 5/8 6/8 7/8", "numeral", "1"),
        practice=_calls(("5/4", "1"), ("7/4", "1 1/2"), ("5/3", "1 1/3"), ("11/5", "2")),
    ),
    Pattern(
        "bigger-numbers-win",
        _COMPARED,
        skills.COMPARING,
        _("Thinks bigger numbers make a bigger fraction"),
        _("1/5 taken for more than 1/3"),
        _(
            "Would they rather share a cake among three or among five? Fold two equal strips into thirds and fifths "
            "and hold up one piece of each. More pieces means smaller pieces. For each pair, ask “how big are the "
            "pieces?” before “how many?”."
        ),
        _("A bigger bottom number means smaller pieces."),
        rule=Comparing(_between_fractions(bigger_numbers_win), _against_the_goal(bigger_numbers_win)),
        drill=_WAR,
        practice=_pairs("1/3 1/5", "2/6 2/3", "3/4 4/6", "3/6 1/2"),
    ),
    Pattern(
        "gap-thinking",
        _COMPARED,
        skills.COMPARING,
        _("Compares the gaps between top and bottom"),
        _("2/3 taken as equal to 4/5"),
        _(
            "Shade 1/2 and 5/6 on equal strips. Each is one piece short of a whole, so are they equal? Tear off the "
            "two missing pieces and compare them. The strip with the smaller piece missing has more left."
        ),
        _("Ask how big the missing pieces are, not just how many."),
        rule=Comparing(_between_fractions(gap_thinking), _against_the_goal(gap_thinking)),
        drill=_WAR,
        practice=_pairs("1/2 3/4", "4/5 2/3", "1/3 4/6", "4/6 1/2"),
    ),
    Pattern(
        "smaller-denominator-wins",
        (AnswerKind.COMPARISON,),
        skills.COMPARING,
        _("Takes the smaller bottom for the larger fraction, whatever the tops"),
        _("1/3 taken for more than 4/5"),
        _(
            "They are right that thirds are bigger than fifths, so say so. Then offer one third of a paper strip, or "
            "four fifths, and lay the pieces side by side. Smaller pieces can win if there are enough of them. For "
            "each pair, ask both “how big are the pieces?” and “how many?”."
        ),
        _("Look at how many pieces there are, as well as how big they are."),
        rule=Comparing(_between_fractions(smaller_denominator_wins)),
        drill=_WAR,
        practice=_pairs("1/3 4/5", "5/6 1/2", "2/3 7/8", "3/6 1/2"),
    ),
)


def predicted_calls(total: Written, goal: Written) -> dict[str, bool]:
    """Whether a holder of each pattern would call "score", for the patterns that have a say on this total."""
    rules = {each.id: each.rule.call for each in FAMILY if isinstance(each.rule, Comparing) and each.rule.call}
    return {pattern: scores for pattern, call in rules.items() if (scores := call(total, goal)) is not None}
