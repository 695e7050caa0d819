"""Sums and differences: what an answer shows."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import lcm

from analytics.diagnosis import skills
from analytics.diagnosis.observation import Chance, Evidence, Kind, Observation, Outcome, Shown, outcome_of
from games.rules import amounts
from games.rules.patterns import fits, pictures, predicted
from games.rules.patterns.arithmetic import (
    Addends,
    Rule,
    add_across,
    added,
    convert_then_add_across,
    keep_larger_denominator,
    multiply,
    numerators_not_converted,
    numerators_only,
)
from games.rules.questions import Question, QuestionKind
from games.rules.skills.demand import Bottoms, of_adding, of_subtracting
from games.rules.written import Written

# How often a wrong answer given for no reason happens to be one particular answer.
LUCK = 0.03
LUCK_OF_A_LIKELY_ANSWER = 0.15

# The rules that can be carried out on any number of cards. `games.rules.patterns.predicted` answers for every pattern.
RULES: dict[str, Rule] = {
    "add-across": add_across,
    "numerators-not-converted": numerators_not_converted,
    "keep-larger-denominator": keep_larger_denominator,
    "convert-then-add-across": convert_then_add_across,
    "multiply": multiply,
    "numerators-only": numerators_only,
}


def predictions(pattern: str, addends: Addends) -> list[Written]:
    """What a holder of one of `RULES` would answer, rightly or not."""
    return added(RULES[pattern], addends)


def right_total(addends: Sequence[Written]) -> Written:
    """Over the least common denominator, as a child who is right would first write it."""
    return _over_common_bottom(amounts.added([a.value.as_integer_ratio() for a in addends]), addends)


@lru_cache(maxsize=4096)
def observe_sum(cards: tuple[Shown, ...], answer: Written | None, is_helped: bool = False) -> Observation:
    """A total of two or more cards; None is "I'm not sure". Picture cards are those not yet read aloud."""
    addends = tuple(card.face for card in cards)
    right = right_total(addends)
    if answer is None:
        return Observation(kind=Kind.SUM, outcome=Outcome.UNSURE, cards=cards, right_answer=str(right))
    is_right = answer.has_value and answer.value == right.value
    misreadings = tuple(_misreadings(cards, answer, right)) if answer.has_value else ()
    chances = _chances(QuestionKind.SUM, addends, answer, right)
    # A total that is right for the cards as misread says nothing against the child's adding.
    is_only_misread = any(each.is_hit for each in misreadings) and not any(each.is_hit for each in chances)
    adding = Evidence.of(of_adding(addends, any(card.is_picture for card in cards)), is_right)
    return Observation(
        kind=Kind.SUM,
        outcome=outcome_of(is_right),
        cards=cards,
        answer=str(answer),
        right_answer=str(right),
        chances=misreadings if is_only_misread else chances + misreadings,
        evidence=(Evidence(skills.PICTURES.id, False) if is_only_misread else adding,),
        is_helped=is_helped,
    )


@lru_cache(maxsize=4096)
def observe_difference(first: Shown, second: Shown, answer: Written | None, is_helped: bool = False) -> Observation:
    """The second taken from the first; None is "I'm not sure"."""
    cards, numbers = (first, second), (first.face, second.face)
    right = _over_common_bottom(first.face.value - second.face.value, numbers)
    if answer is None:
        return Observation(kind=Kind.DIFFERENCE, outcome=Outcome.UNSURE, cards=cards, right_answer=str(right))
    is_right = answer.has_value and answer.value == right.value
    return Observation(
        kind=Kind.DIFFERENCE,
        outcome=outcome_of(is_right),
        cards=cards,
        answer=str(answer),
        right_answer=str(right),
        chances=_chances(QuestionKind.DIFFERENCE, numbers, answer, right),
        evidence=(Evidence.of(of_subtracting(*numbers), is_right),),
        is_helped=is_helped,
    )


def luck_of(answer: Written, right: Written) -> float:
    """A miscount by one or two, a half and a whole number are what slips and guesses give most."""
    if not answer.has_value:
        return LUCK
    given = answer.improper
    is_miscount = any(
        sorted((abs(given.top - form.top), abs(given.bottom - form.bottom))) in ([0, 1], [0, 2])
        for form in (right, Written.lowest(right.value))
    )
    is_round = answer.value.denominator == 1 or answer.value == Fraction(1, 2)
    return LUCK_OF_A_LIKELY_ANSWER if is_miscount else 2 * LUCK if is_round else LUCK


def _chances(kind: QuestionKind, numbers: Addends, answer: Written, right: Written) -> tuple[Chance, ...]:
    question, bottoms = Question(kind, tuple(map(str, numbers))), Bottoms.of(numbers)
    hits, usually_wrong = fits(question, answer), predicted(question)
    # Some rules get like denominators right unless the child renames them needlessly. That is a fault of renaming.
    made_on = {each: bottoms if each in usually_wrong else max(bottoms, Bottoms.RELATED) for each in hits}
    return (
        *(Chance(each, True, luck_of(answer, right), form=kind, bottoms=made_on[each]) for each in hits),
        *(Chance(each, False, form=kind, bottoms=bottoms) for each in usually_wrong if each not in hits),
    )


def _misreadings(cards: tuple[Shown, ...], answer: Written, right: Written) -> list[Chance]:
    """A total given in one go can show how its pictures were read, if the adding was right."""
    found = []
    for pattern, misread in pictures.RULES.items():
        read = [next(iter(misread(card.face)), card.face) if card.is_picture else card.face for card in cards]
        total = right_total(read).value
        if total != right.value and answer.value in (total, right.value):
            found.append(Chance(pattern, answer.value == total, LUCK_OF_A_LIKELY_ANSWER))
    return found


def _over_common_bottom(amount: Fraction, numbers: Sequence[Written]) -> Written:
    common = lcm(*(each.bottom for each in numbers))
    return Written(amount.numerator * common // amount.denominator, common, has_bar=common > 1)
