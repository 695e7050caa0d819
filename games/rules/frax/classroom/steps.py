"""Choosing a child's one question in a round."""

from collections.abc import Sequence
from math import ceil, lcm
from random import Random

from games.rules.decks.cards import MOST_PARTS, Card
from games.rules.decks.deck import Deck
from games.rules.frax.classroom import mistakes
from games.rules.frax.classroom.fit import Fit, Step
from games.rules.frax.classroom.joins import LastJoin, last_joins, total_of
from games.rules.frax.classroom.ladder import Rung
from games.rules.questions import Question, QuestionKind
from games.rules.written import Written

SUMS_BETWEEN_PICTURES = 2
MOST_MARKS = 15  # so that each has room for a finger on an upright tablet
MOST_PARTS_TO_COUNT = 24
ASKS_DISTANCE = 0.3  # of the rounds on the top rung


def fitted_step(fit: Fit, deck: Deck, cards: tuple[Card, ...], goal: Written, seat: int, chance: Random) -> Step:
    if picture := _picture(fit, cards, seat, chance):
        return picture
    rung, joins = fit.rung(deck), last_joins(cards, seat, len(deck.denominators) > 1)
    if telling := _telling_sum(fit, rung, joins):
        return telling
    if rung is Rung.WHOLE:
        distance = _distance(cards, goal) if chance.random() < ASKS_DISTANCE and not fit.sought else None
        each_alone = tuple((at,) for at in range(len(cards)))
        return distance or Step(Question(QuestionKind.SUM, tuple(map(str, cards))), rung.value, each_alone)
    if rung is Rung.COUNT:
        return _count(fit, cards, seat, _hardest(joins, Rung.LIKE))
    return _sum(_hardest(joins, rung))


def _picture(fit: Fit, cards: Sequence[Card], seat: int, chance: Random) -> Step | None:
    """About one round in three, and more while a misreading is suspected. A half reads the same either way round."""
    seats = [at for at, card in enumerate(cards) if card.is_picture]
    if not seats:
        return None
    clear = [at for at in seats if 2 * cards[at].top != cards[at].bottom] or seats
    at = seat if seat in clear else chance.choice(clear)
    question = Question(QuestionKind.PICTURE, (str(cards[at]),))
    is_telling = any(mistakes.wrong_answer(pattern, question) for pattern in fit.sought)
    is_due = fit.since_picture >= (1 if is_telling else SUMS_BETWEEN_PICTURES)
    return Step(question, 0, ((at,),)) if is_due and not fit.help_left else None


def _telling_sum(fit: Fit, rung: Rung, joins: Sequence[LastJoin]) -> Step | None:
    """A sum on which a suspected pattern would show. Above the child's rung, it only ever follows a right answer."""
    if not fit.sought or fit.help_left or rung is Rung.WHOLE:
        return None
    reach = rung if fit.misses else max(rung, Rung.RELATED)
    for each in [rung, *range(rung + 1, min(reach, fit.highest) + 1)]:
        steps = [_sum(join) for join in joins if join.rung == each and join.common <= 2 * MOST_PARTS]
        told = [mistakes.told_apart(fit.sought, step.question) for step in steps]
        if any(told):
            return steps[told.index(max(told))]
    return None


def _hardest(joins: Sequence[LastJoin], rung: Rung) -> LastJoin:
    """On this rung, or on the nearest below that the cards allow. They always allow like denominators."""
    return max((join for join in joins if join.rung <= rung), key=lambda join: join.rung)


def _sum(join: LastJoin) -> Step:
    return Step(Question(QuestionKind.SUM, tuple(map(str, join.numbers))), join.rung.value, join.piles)


def _count(fit: Fit, cards: Sequence[Card], seat: int, like: LastJoin) -> Step:
    """The total on a number line, or its parts on bars. If they are too fine for either, the child's own card."""
    total = Written(sum(number.top for number in like.numbers), like.common)
    can_count = total.bottom <= MOST_PARTS and total.top <= MOST_PARTS_TO_COUNT
    missed_the_line = fit.last_miss is not None and fit.last_miss.question.kind is QuestionKind.PLACE
    fits_a_line = total.bottom * ceil(total.value) <= MOST_MARKS
    if can_count and (missed_the_line or not fits_a_line):
        return Step(_sum(like).question, Rung.COUNT.value, like.piles, has_bars=True)
    number, pile = (total, tuple(range(len(cards)))) if fits_a_line else (cards[seat].face, (seat,))
    # The line runs on past the answer where there is room, so that its end is no clue.
    wholes = max(ceil(number.value), min(max(2, int(number.value) + 1), MOST_MARKS // number.bottom))
    question = Question(QuestionKind.PLACE, (str(number),), parts=number.bottom, wholes=wholes)
    return Step(question, Rung.COUNT.value, (pile,))


def _distance(cards: Sequence[Card], goal: Written) -> Step | None:
    total, seats = total_of(cards), tuple(range(len(cards)))
    if total.value == goal.value or lcm(total.bottom, goal.bottom) > MOST_PARTS:
        return None
    whole, top = divmod(total.top, total.bottom)
    written = Written(top, total.bottom, whole) if top else Written.whole_number(whole)
    if not (written.has_bar or goal.has_bar):
        return None
    given, piles = ((goal, written), ((), seats)) if goal.value > total.value else ((written, goal), (seats, ()))
    return Step(Question(QuestionKind.DIFFERENCE, tuple(map(str, given))), Rung.WHOLE.value, piles)
