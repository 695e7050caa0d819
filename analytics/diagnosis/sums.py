"""Totals: what each faulty rule would answer, and what an answer therefore shows."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache, reduce
from math import lcm, prod

from analytics.diagnosis import pictures, skills
from analytics.diagnosis.observation import Chance, Evidence, Kind, Observation, Outcome, Shown, outcome_of
from games.rules.written import Written

Addends = tuple[Written, ...]
# A rule's usual answer first, then other ways of carrying it out.
Rule = Callable[[Addends], list[Written]]

# How often a wrong answer given for no reason happens to be one particular answer.
LUCK = 0.03
LUCK_OF_A_LIKELY_ANSWER = 0.15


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


RULES: dict[str, Rule] = {
    "add-across": add_across,
    "numerators-not-converted": numerators_not_converted,
    "keep-larger-denominator": keep_larger_denominator,
    "convert-then-add-across": convert_then_add_across,
    "multiply": multiply,
    "numerators-only": numerators_only,
}


def predictions(pattern: str, addends: Addends) -> list[Written]:
    """What a holder would answer. With mixed numbers, they may keep the wholes apart or put them on top."""
    rule = RULES[pattern]
    parts = tuple(Written(a.top, a.bottom) for a in addends if a.has_bar)
    wholes = sum(a.whole if a.has_bar else a.top for a in addends)
    on_top = rule(tuple(a.improper for a in addends))
    if not wholes or not parts:
        return on_top
    apart = rule(parts) if len(parts) > 1 else parts
    return [
        *(Written(a.top, a.bottom, wholes) if a.has_bar else Written.whole_number(a.top + wholes) for a in apart),
        *on_top,
    ]


def right_total(addends: Sequence[Written]) -> Written:
    """Over the least common denominator, as a child who is right would first write it."""
    common = lcm(*_bottoms(addends))
    return Written(sum(a.improper.top * common // a.bottom for a in addends), common, has_bar=common > 1)


@lru_cache(maxsize=4096)
def observe_sum(cards: tuple[Shown, ...], answer: Written | None, is_helped: bool = False) -> Observation:
    """A total of two or more cards; None is "I'm not sure". Picture cards are those not yet read aloud."""
    addends = tuple(card.face for card in cards)
    right = right_total(addends)
    if answer is None:
        return Observation(kind=Kind.SUM, outcome=Outcome.UNSURE, cards=cards, right_answer=str(right))
    is_right = answer.value == right.value
    misreadings = tuple(_misreadings(cards, answer, right))
    chances = tuple(filter(None, (_chance(pattern, addends, answer, right) for pattern in RULES)))
    # A total that is right for the cards as misread says nothing against the child's adding.
    is_only_misread = any(each.is_hit for each in misreadings) and not any(each.is_hit for each in chances)
    return Observation(
        kind=Kind.SUM,
        outcome=outcome_of(is_right),
        cards=cards,
        answer=str(answer),
        right_answer=str(right),
        chances=misreadings if is_only_misread else chances + misreadings,
        evidence=(Evidence(skills.PICTURES.id, False),) if is_only_misread else _evidence(cards, is_right),
        is_helped=is_helped,
    )


def _chance(pattern: str, addends: Addends, answer: Written, right: Written) -> Chance | None:
    predicted = _predicted_values(pattern, addends)
    if answer.value != right.value and answer.value in predicted:
        return Chance(pattern, True, _luck(answer, right))
    if predicted[0] == right.value:
        return None
    # Like denominators are learnt first, so getting them right says less about the rest.
    return Chance(pattern, False, weight=1.0 if len(_bottoms(addends)) > 1 else 0.5)


@lru_cache(maxsize=8192)
def _predicted_values(pattern: str, addends: Addends) -> tuple[Fraction, ...]:
    return tuple(each.value for each in predictions(pattern, addends))


def _luck(answer: Written, right: Written) -> float:
    """A miscount by one or two, a half and a whole number are what slips and guesses give most."""
    given = answer.improper
    is_miscount = any(
        sorted((abs(given.top - form.top), abs(given.bottom - form.bottom))) in ([0, 1], [0, 2])
        for form in (right, Written.lowest(right.value))
    )
    is_round = answer.value.denominator == 1 or answer.value == Fraction(1, 2)
    return LUCK_OF_A_LIKELY_ANSWER if is_miscount else 2 * LUCK if is_round else LUCK


def _misreadings(cards: tuple[Shown, ...], answer: Written, right: Written) -> list[Chance]:
    """A total given in one go can show how its pictures were read, if the adding was right."""
    found = []
    for pattern, misread in pictures.RULES.items():
        read = [next(iter(misread(card.face)), card.face) if card.is_picture else card.face for card in cards]
        predicted = right_total(read).value
        if predicted != right.value and answer.value in (predicted, right.value):
            found.append(Chance(pattern, answer.value == predicted, LUCK_OF_A_LIKELY_ANSWER))
    return found


def _evidence(cards: tuple[Shown, ...], is_right: bool) -> tuple[Evidence, ...]:
    addends = [card.face for card in cards]
    bottoms = _bottoms([a for a in addends if a.has_bar]) or [1]
    difficulty = 0.3 * min(len(cards) - 2, 4) + 0.2 * any(card.is_picture for card in cards)
    difficulty += 0.3 * any(a.value > 1 for a in addends)
    if len(bottoms) == 1:
        return (Evidence(skills.ADD_LIKE.id, is_right, round(difficulty, 2)),)
    # Halves with quarters need one fraction renamed; thirds with fifths need both, and a new denominator.
    difficulty += -0.4 if lcm(*bottoms) == max(bottoms) else 0.4
    return (Evidence(skills.ADD_UNLIKE.id, is_right, round(difficulty, 2)),)


def _tops(addends: Sequence[Written]) -> int:
    return sum(a.top for a in addends)


def _bottoms(addends: Sequence[Written]) -> list[int]:
    return sorted({a.bottom for a in addends})
