"""Choosing a child's one question in a round."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil, lcm
from random import Random

from games.rules.decks.cards import MOST_PARTS, Card
from games.rules.decks.deck import Deck
from games.rules.frax.classroom import mistakes
from games.rules.frax.classroom.fit import MOST_PICTURE_CREDIT, PICTURE_DUE, PICTURE_PUT_OFF, Fit, Step
from games.rules.frax.classroom.joins import LastJoin, joins_to_ask, last_joins, total_of
from games.rules.frax.classroom.ladder import Rung
from games.rules.questions import Question, QuestionKind
from games.rules.written import Written

SUMS_TRIED_ON_A_RUNG = 3
FINEST_TO_TELL_BY = 30
MOST_MARKS = 15  # so that each has room for a finger on an upright tablet
MOST_PARTS_TO_COUNT = 24
ASKS_DISTANCE = 0.5  # of the rounds on the top rung that could

Joins = Callable[[int], Sequence[LastJoin]]  # those to ask on a rung


def fitted_step(fit: Fit, deck: Deck, cards: tuple[Card, ...], goal: Written, seat: int, chance: Random) -> Step:
    """It never depends on the child's call, or the calls that came with a total would be no fair sample of them."""
    # Only a total shows what a call rested on, so a round whose call is easy to get wrong asks for one if it can.
    miscalling = mistakes.miscalled_by(total_of(cards), goal)
    is_doubted = not miscalling.isdisjoint(fit.doubted)
    # A deck of one denominator is for beginners, who meet no other and take nothing away.
    is_mixed = len(deck.denominators) > 1
    rung, joins = fit.rung(deck), partial(joins_to_ask, cards, seat, may_simplify=is_mixed)
    step = _telling_sum(fit, rung, joins) or _on_rung(rung, cards, joins)
    if is_doubted and step and not step.is_total_of(len(cards)) and rung is Rung.RELATED:
        step = _total_a_rung_up(fit, cards, joins) or step
    tests_the_call = bool(miscalling) and step is not None and step.is_total_of(len(cards))
    # Once there is a doubt, the pictures are asked in the other rounds: a misreading may be what is behind it.
    when_testing = MOST_PICTURE_CREDIT if is_doubted else PICTURE_DUE if fit.doubted else PICTURE_PUT_OFF
    if picture := _picture(fit, cards, seat, when_testing if tests_the_call else PICTURE_DUE, chance):
        return picture
    if step is None:
        return _count(fit, cards, seat, last_joins(cards, seat, Rung.LIKE, is_mixed)[0])
    if step.rung == Rung.WHOLE and is_mixed and not miscalling and not fit.sought and chance.random() < ASKS_DISTANCE:
        return _distance(cards, goal) or step
    return step


def _on_rung(rung: Rung, cards: Sequence[Card], joins: Joins) -> Step | None:
    """If the cards don't allow this rung's sum, the nearest below. None where only counting is left."""
    if rung is Rung.WHOLE:
        in_one_go = Question(QuestionKind.SUM, tuple(map(str, cards)))
        return Step(in_one_go, rung.value, tuple((at,) for at in range(len(cards))))
    return next((_sum(join) for each in range(rung, Rung.COUNT, -1) for join in joins(each)), None)


def _total_a_rung_up(fit: Fit, cards: Sequence[Card], joins: Joins) -> Step | None:
    """Piles that are too fine with related denominators are often plain with unrelated ones. Never after a miss."""
    if fit.misses or fit.help_left or fit.highest < Rung.UNRELATED:
        return None
    steps = (_sum(join) for join in joins(Rung.UNRELATED) if not join.is_too_fine)
    return next((step for step in steps if step.is_total_of(len(cards))), None)


def _picture(fit: Fit, cards: Sequence[Card], seat: int, credit_needed: int, chance: Random) -> Step | None:
    """About one round in three, and more while a misreading is suspected. A half reads the same either way round."""
    seats = [at for at, card in enumerate(cards) if card.is_picture]
    if not seats or fit.help_left:
        return None
    clear = [at for at in seats if 2 * cards[at].top != cards[at].bottom]
    at = seat if seat in clear else chance.choice(clear or seats)
    question = Question(QuestionKind.PICTURE, (str(cards[at]),))
    if any(mistakes.wrong_answer(pattern, question) for pattern in fit.sought):
        credit_needed = 0
    elif not clear:
        credit_needed = max(credit_needed, PICTURE_PUT_OFF)
    return Step(question, 0, ((at,),)) if fit.picture_credit >= credit_needed else None


def _telling_sum(fit: Fit, rung: Rung, joins: Joins) -> Step | None:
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
