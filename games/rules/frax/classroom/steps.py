"""Choosing a child's one question in a round."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil, lcm
from random import Random

from games.rules.decks.cards import MOST_PARTS, Card
from games.rules.decks.deck import Deck
from games.rules.frax.classroom import mistakes
from games.rules.frax.classroom.fit import MOST_PICTURE_CREDIT, Fit, Step
from games.rules.frax.classroom.joins import LastJoin, joins_to_ask, last_joins, total_of
from games.rules.frax.classroom.ladder import Rung
from games.rules.questions import Question, QuestionKind
from games.rules.written import Written

SUMS_TRIED_ON_A_RUNG = 3
FINEST_TO_TELL_BY = 30
MOST_MARKS = 15  # so that each has room for a finger on an upright tablet
MOST_PARTS_TO_COUNT = 24
ASKS_DISTANCE = 0.5  # of the rounds on the top rung that could


def fitted_step(fit: Fit, deck: Deck, cards: tuple[Card, ...], goal: Written, seat: int, chance: Random) -> Step:
    # Only a total shows what a call rested on, so a round whose call is easy to get wrong asks for one if it can.
    is_tricky = mistakes.is_tricky_call(total_of(cards), goal)
    if picture := _picture(fit, cards, seat, is_tricky, chance):
        return picture
    # A deck of one denominator is for beginners, who meet no other and take nothing away.
    is_mixed = len(deck.denominators) > 1
    rung, joins = fit.rung(deck), partial(joins_to_ask, cards, seat, may_simplify=is_mixed)
    if telling := _telling_sum(fit, rung, joins):
        return telling
    if rung is Rung.WHOLE:
        asks_distance = is_mixed and not is_tricky and not fit.sought and chance.random() < ASKS_DISTANCE
        in_one_go = Question(QuestionKind.SUM, tuple(map(str, cards)))
        distance = _distance(cards, goal) if asks_distance else None
        return distance or Step(in_one_go, rung.value, tuple((at,) for at in range(len(cards))))
    if rung is Rung.COUNT:
        return _count(fit, cards, seat, last_joins(cards, seat, Rung.LIKE, is_mixed)[0])
    # If the cards don't allow this rung, the nearest below. They always allow like denominators.
    return _sum(next(join for each in range(rung, Rung.COUNT, -1) for join in joins(each)))


def _picture(fit: Fit, cards: Sequence[Card], seat: int, is_tricky: bool, chance: Random) -> Step | None:
    """About one round in three, and more while a misreading is suspected. A half reads the same either way round."""
    seats = [at for at, card in enumerate(cards) if card.is_picture]
    if not seats or fit.help_left:
        return None
    clear = [at for at in seats if 2 * cards[at].top != cards[at].bottom]
    at = seat if seat in clear else chance.choice(clear or seats)
    question = Question(QuestionKind.PICTURE, (str(cards[at]),))
    if any(mistakes.wrong_answer(pattern, question) for pattern in fit.sought):
        is_due = fit.picture_credit >= 0
    else:
        is_due = fit.picture_credit >= (MOST_PICTURE_CREDIT if is_tricky or not clear else 1)
    return Step(question, 0, ((at,),)) if is_due else None


def _telling_sum(fit: Fit, rung: Rung, joins: Callable[[int], Sequence[LastJoin]]) -> Step | None:
    """The easiest sum that best tells the suspected patterns apart. Above the child's rung, never after a miss."""
    if not fit.sought or fit.help_left:
        return None
    lowest = min(rung, Rung.UNRELATED)
    highest = lowest if fit.misses else min(Rung.UNRELATED, fit.highest)
    sums = (join for each in range(lowest, highest + 1) for join in joins(each)[:SUMS_TRIED_ON_A_RUNG])
    steps = [_sum(join) for join in sums if join.common <= FINEST_TO_TELL_BY]
    told = {step: mistakes.told_apart(fit.sought, step.question) for step in steps}
    return max(told, key=told.__getitem__) if any(told.values()) else None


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
