"""Faulty ways of adding, subtracting and renaming. Each gives its usual answer first, then other ways of doing it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from math import lcm, prod

from games.rules import skills
from games.rules.patterns.pattern import AnswerKind, Drill, Pattern, frax_drill
from games.rules.questions import Question, QuestionKind
from games.rules.refusal import gettext_noop as _
from games.rules.written import Written

Addends = tuple[Written, ...]
Rule = Callable[[Addends], list[Written]]


@dataclass(frozen=True, slots=True)
class Working:
    """One faulty rule, as it is carried out in each kind of question that it fits."""

    adding: Rule | None = None
    subtracting: Callable[[Written, Written], list[Written]] | None = None
    renaming: Callable[[Written, int], Written] | None = None

    def __call__(self, question: Question) -> list[Written]:
        match question.kind, question.numbers:
            case QuestionKind.SUM, (_, _, *_) as addends if self.adding:
                return added(self.adding, addends)
            case QuestionKind.DIFFERENCE, (first, second) if self.subtracting:
                return _subtracted(self.subtracting, first, second)
            case QuestionKind.RENAME, (number,) if self.renaming and question.bottom and number.has_bar:
                renamed = self.renaming(number.improper, question.bottom)
                return [renamed] if renamed.top >= 0 else []
        return []


def added(rule: Rule, addends: Addends) -> list[Written]:
    """With mixed numbers, a child may keep the wholes apart or put them on top."""
    wholes = sum(map(_wholes, addends))
    if not wholes:
        return rule(addends)
    parts = tuple(Written(a.top, a.bottom) for a in addends if a.has_bar)
    on_top = rule(tuple(a.improper for a in addends))
    if not parts:
        return on_top
    return [*(_beside(wholes, each) for each in (rule(parts) if len(parts) > 1 else parts)), *on_top]


def _subtracted(rule: Callable[[Written, Written], list[Written]], first: Written, second: Written) -> list[Written]:
    answers = rule(first.improper, second.improper)
    if first.has_bar and second.has_bar and first.whole:
        apart = rule(Written(first.top, first.bottom), Written(second.top, second.bottom))
        answers = [*(_beside(abs(first.whole - second.whole), _unsigned(each)) for each in apart), *answers]
    # Most children take the smaller number from the larger. Some keep a minus sign, or only one of two.
    signed = [each for each in answers if min(each.top, each.bottom) < 0]
    return [*map(_unsigned, answers), *(Written(-abs(each.top), abs(each.bottom)) for each in signed)]


def add_across(addends: Addends) -> list[Written]:
    # Many children add like pieces rightly, and add across only what is left.
    gathered = [Written(sum(a.top for a in addends if a.bottom == bottom), bottom) for bottom in _bottoms(addends)]
    return [Written(_tops(each), sum(a.bottom for a in each)) for each in (addends, gathered)]


def numerators_not_converted(addends: Addends) -> list[Written]:
    bottoms = _bottoms(addends)
    return [Written(_tops(addends), each) for each in (lcm(*bottoms), prod(bottoms), prod(a.bottom for a in addends))]


def keep_larger_denominator(addends: Addends) -> list[Written]:
    return [Written(_tops(addends), max(_bottoms(addends)))]


def convert_then_add_across(addends: Addends) -> list[Written]:
    def at_once(*these: Written) -> Written:
        common = lcm(*_bottoms(these))
        return Written(sum(a.top * common // a.bottom for a in these), common * len(these))

    return [at_once(*addends), reduce(at_once, addends)]


def multiply(addends: Addends) -> list[Written]:
    return [Written(prod(a.top for a in addends), prod(a.bottom for a in addends))]


def numerators_only(addends: Addends) -> list[Written]:
    return [Written.whole_number(_tops(addends))]


def adds_crosswise(addends: Addends) -> list[Written]:
    if len(addends) != 2 or not all(a.has_bar for a in addends):
        return []
    first, second = addends
    top, bottom = first.bottom + second.top, first.top + second.bottom
    return [Written(top, bottom), Written(bottom, top)]


def renames_by_adding(addends: Addends) -> list[Written]:
    return [Written(sum(_renamed_by_adding(a, each).top for a in addends), each) for each in _common_bottoms(addends)]


def _renamed_by_adding(number: Written, bottom: int) -> Written:
    return Written(number.top + bottom - number.bottom, bottom)


def _subtract_across(first: Written, second: Written) -> list[Written]:
    converted = (first.value - second.value) * lcm(first.bottom, second.bottom)
    return [Written(first.top - second.top, first.bottom - second.bottom), Written(int(converted), 0)]


def _subtract_unconverted(first: Written, second: Written) -> list[Written]:
    common = (lcm(first.bottom, second.bottom), first.bottom * second.bottom)
    return [Written(first.top - second.top, each) for each in common if first.bottom != second.bottom]


def _subtract_over_larger(first: Written, second: Written) -> list[Written]:
    return [Written(first.top - second.top, max(first.bottom, second.bottom))] if first.bottom != second.bottom else []


def _subtract_crosswise(first: Written, second: Written) -> list[Written]:
    top, bottom = second.top - first.bottom, first.top - second.bottom
    return [Written(top, bottom), Written(bottom, top)] if first.has_bar and second.has_bar else []


def _subtract_renamed_by_adding(first: Written, second: Written) -> list[Written]:
    return [
        Written(_renamed_by_adding(first, each).top - _renamed_by_adding(second, each).top, each)
        for each in _common_bottoms((first, second))
    ]


def _common_bottoms(numbers: Addends) -> list[int]:
    """The bottoms that a child might rename to. There are none if nothing needs renaming."""
    bottoms = _bottoms(numbers)
    return [max(bottoms), lcm(*bottoms)] if len(bottoms) > 1 and all(a.has_bar for a in numbers) else []


def _wholes(number: Written) -> int:
    return number.whole if number.has_bar else number.top


def _beside(wholes: int, part: Written) -> Written:
    return Written(part.top, part.bottom, wholes) if part.has_bar else Written.whole_number(part.top + wholes)


def _unsigned(number: Written) -> Written:
    return Written(abs(number.top), abs(number.bottom), number.whole, number.has_bar)


def _tops(addends: Sequence[Written]) -> int:
    return sum(a.top for a in addends)


def _bottoms(addends: Sequence[Written]) -> list[int]:
    return sorted({a.bottom for a in addends})


def _sums(*sums: str) -> tuple[Question, ...]:
    return tuple(Question(QuestionKind.SUM, tuple(each.split(" + "))) for each in sums)


def _differences(*differences: str) -> tuple[Question, ...]:
    return tuple(Question(QuestionKind.DIFFERENCE, tuple(each.split(" - "))) for each in differences)


def _renamings(*renamings: tuple[str, int]) -> tuple[Question, ...]:
    return tuple(Question(QuestionKind.RENAME, (number,), bottom=bottom) for number, bottom in renamings)


_WORKED = (AnswerKind.SUM, AnswerKind.DIFFERENCE)
# With unrelated denominators, each faulty rule gives an answer of its own.
_UNLIKE = frax_drill(_("FRAX with unlike denominators"), "1/2 1/3 2/3 1/4 3/4 2/5", "numeral", "1, 1 1/6, 1 1/4")

FAMILY = (
    Pattern(
        "add-across",
        (AnswerKind.SUM,),
        skills.ADD_UNLIKE,
        _("Adds the tops and adds the bottoms"),
        _("2/3 + 3/5 = 5/8"),
        _(
            "Write 1/2 + 1/2 and let them add across to get 2/4. Put two paper halves together: is that two quarters? "
            "The bottom number names the piece, as “apples” does, so it is never added. Now lay 1/2 beside 1/4, fold "
            "the half into quarters, and count three quarters."
        ),
        _("Make the pieces the same size, then add only the top numbers."),
        rule=Working(add_across),
        drill=_UNLIKE,
        practice=_sums("1/5 + 2/5", "1/2 + 1/4", "2/3 + 1/6", "1/2 + 2/5"),
    ),
    Pattern(
        "numerators-not-converted",
        (*_WORKED, AnswerKind.RENAMING),
        skills.ADD_UNLIKE,
        _("Finds a common bottom but leaves the tops"),
        _("2/3 + 3/5 = 5/15"),
        _(
            "Shade 2/3 of a strip and fold it into sixths. Ask whether the shading changed, and how many pieces are "
            "shaded now. Twice as many pieces means twice as many shaded: 4/6, not 2/6. Have them write each renamed "
            "fraction in full before they add."
        ),
        _("When you change the bottom number, change the top in the same way."),
        rule=Working(numerators_not_converted, _subtract_unconverted, lambda old, bottom: Written(old.top, bottom)),
        drill=_UNLIKE,
        practice=_sums("1/2 + 1/6", "1/3 + 1/2", "2/3 + 1/4", "2/5 + 1/3"),
    ),
    Pattern(
        "keep-larger-denominator",
        _WORKED,
        skills.ADD_UNLIKE,
        _("Adds or subtracts the tops over the larger bottom"),
        _("3/5 + 1/2 = 4/5"),
        _(
            "Lay a half and a quarter end to end, with two quarters beneath. Why is the top row longer, when both "
            "have two pieces? Pieces can be counted together only when they are the same size. Trade the half for "
            "two quarters and count again."
        ),
        _("Trade big pieces for small ones before you count them."),
        rule=Working(keep_larger_denominator, _subtract_over_larger),
        drill=_UNLIKE,
        practice=_sums("1/2 + 1/4", "1/3 + 1/6", "1/2 + 1/3", "3/4 + 1/5"),
    ),
    Pattern(
        "convert-then-add-across",
        (AnswerKind.SUM,),
        skills.ADD_UNLIKE,
        _("Converts, then adds the bottoms too"),
        _("1/2 + 1/4 = 3/8"),
        _(
            "Praise the converting, which is the hard part. Then write the sum in words: 2 quarters + 1 quarter = 3 "
            "what? Push the paper pieces together and ask whether any of them shrank into eighths. Have them say each "
            "sum in words before writing it."
        ),
        _("Once the bottom numbers match, keep that number and add the tops."),
        rule=Working(convert_then_add_across),
        drill=_UNLIKE,
        practice=_sums("2/6 + 3/6", "1/2 + 1/4", "1/3 + 1/6", "1/4 + 2/3"),
    ),
    Pattern(
        "multiply",
        _WORKED,
        skills.ADD_UNLIKE,
        _("Multiplies instead of adding"),
        _("3/5 + 1/4 = 3/20"),
        _(
            "Mark 1/2 on a number line and ask which way adding 1/4 moves you. Now mark their answer, 1/8. Adding "
            "can't leave less than you began with. Have them ring the sign and say “more than…” before each sum."
        ),
        _("Check the sign. A total is bigger than each of its parts."),
        rule=Working(multiply, lambda first, second: multiply((first, second))),
        drill=_UNLIKE,
        practice=_sums("1/4 + 2/4", "1/2 + 1/4", "2/3 + 1/6", "3/5 + 1/2"),
    ),
    Pattern(
        "numerators-only",
        _WORKED,
        skills.ADD_LIKE,
        _("Uses only the tops, and gives a whole number"),
        _("3/5 + 1/4 = 4"),
        _(
            "Hand over one paper quarter and then two more. When they say “three”, ask “three what?” and show three "
            "whole sheets beside them. The top number counts pieces and the bottom says which pieces, so an answer "
            "needs both."
        ),
        _("Say what the pieces are called: three quarters, not just three."),
        rule=Working(numerators_only, lambda first, second: [Written.whole_number(first.top - second.top)]),
        drill=_UNLIKE,
        practice=_sums("1/4 + 2/4", "2/5 + 2/5", "1/6 + 4/6", "1/2 + 1/4"),
    ),
    Pattern(
        "subtract-across",
        (AnswerKind.DIFFERENCE,),
        skills.SUBTRACTING,
        _("Takes top from top and bottom from bottom"),
        _("3/5 − 1/4 = 2/1"),
        _(
            "Lay out three paper fifths and take one away. What is left, and what are those pieces called? They are "
            "still fifths, so the bottom number stays: 2/5, not 2/0. Then try 1/2 − 1/4. No quarter can be taken "
            "until the half is traded for two of them."
        ),
        _("Make the pieces the same size, then take away only the top numbers."),
        rule=Working(subtracting=_subtract_across),
        drill=Drill("check-up", _("a short check"), {"pattern": "subtract-across"}, games=1),
        practice=_differences("4/5 - 1/5", "3/4 - 1/2", "5/6 - 1/3", "3/4 - 1/3"),
    ),
    Pattern(
        "adds-crosswise",
        _WORKED,
        skills.ADD_UNLIKE,
        _("Works crosswise, each top with the other bottom"),
        _("2/3 + 3/5 = 6/7"),
        _(
            "This is often a half-remembered trick, so ask what the crossing is for. Write 1/4 + 1/4, which crosswise "
            "makes 5/5, and lay down two paper quarters: is that a whole? Read each fraction as a count and a name, "
            "“one quarter”. Counts are added to counts, once the names match."
        ),
        _("Don't cross over. Make the bottoms match, then work with the tops."),
        rule=Working(adds_crosswise, _subtract_crosswise),
        drill=_UNLIKE,
        practice=_sums("1/5 + 2/5", "1/2 + 1/4", "2/3 + 1/6", "1/3 + 2/5"),
    ),
    Pattern(
        "renames-by-adding",
        (*_WORKED, AnswerKind.RENAMING),
        skills.EQUIVALENTS,
        _("Renames by adding the same number to top and bottom"),
        _("2/3 = 4/5, so 2/3 + 3/5 = 7/5"),
        _(
            "Shade 1/2 of a strip. Add 2 to the top and the bottom, and shade 3/4 of another: are they the same? Now "
            "fold the first strip again. Every piece became two, shaded or not, so both numbers doubled: 2/4. Have "
            "them write “× 2” beside the top and the bottom."
        ),
        _("To rename a fraction, multiply the top and the bottom by the same number."),
        rule=Working(renames_by_adding, _subtract_renamed_by_adding, _renamed_by_adding),
        drill=_UNLIKE,
        practice=(*_renamings(("1/2", 6), ("2/3", 12)), *_sums("1/2 + 1/6", "2/3 + 1/4")),
    ),
)
