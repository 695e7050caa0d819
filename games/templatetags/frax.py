"""`{% load frax %}`: the FRAX table as seen from one seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from django import template
from django.utils.safestring import SafeString, mark_safe

from games.kits.frax import words
from games.rules.decks.cards import Card
from games.rules.frax.classroom.awards import CALLS_FOR_A_CARD, is_fair_share
from games.rules.frax.moves import Word
from games.rules.frax.state import Player, Stage, State, Task
from games.rules.frax.view import Own, Pile, Review, View, review_of, view
from games.rules.questions import Question
from games.rules.written import Written
from games.templatetags.fractions import stacked

register = template.Library()


@dataclass(frozen=True, slots=True)
class Chair:
    seat: int
    name: str
    card: Card | None
    won: Fraction
    is_own: bool


@register.simple_tag
def chairs(
    names: Sequence[str], cards: Sequence[Card | None], won: Sequence[Fraction], own: int | None, layout: str
) -> list[Chair]:
    """Kept because a release offered it. The table is drawn from `places`."""
    return [Chair(seat, names[seat], cards[seat], won[seat], seat == own) for seat in _around(len(names), own, layout)]


def _around(size: int, own: int | None, layout: str) -> Sequence[int]:
    """In a ring, the viewer's own first, then counterclockwise. In a row, in the order of the bars below them."""
    return (*range(own, size), *range(own)) if own and layout == "in-a-ring" else range(size)


class Place(NamedTuple):
    """What is drawn at a seat and no more, so that its drawing is remembered for as long as it looks the same."""

    seat: int
    name: str
    faces: Sequence[str]
    is_own: bool
    has_turn: bool
    call: Word | None
    card: Card | None
    round: int | None  # in which the card was played
    bars: bool


@register.simple_tag
def places(shown: View, names: Sequence[str], faces: Sequence[str], own: int | None, layout: str) -> list[Place]:
    calls, bars, found = computers_calls(shown), bool(shown.own and shown.own.bars), []
    for at in _around(len(names), own, layout):
        card = shown.cards[at]
        played_in = shown.round if card else None
        found.append(Place(at, names[at], faces, at == own, at == shown.turn, calls[at], card, played_in, bars))
    return found


@register.filter
def computers_calls(shown: View) -> tuple[Word | None, ...]:
    return tuple(each.call if each else None for each in shown.computers or (None,) * len(shown.cards))


@register.filter
def known_bonuses(shown: View) -> tuple[int | None, ...]:
    """By seat: the BONUS cards that count in the score this viewer sees, or None where they are a secret."""
    if not shown.is_classroom or (shown.round == 1 and not shown.result):
        return (0,) * len(shown.won)
    known = [each.bonus if each else None for each in shown.computers]
    if shown.own:
        known[shown.own.seat] = shown.own.record.bonus
    return tuple(known)


@register.simple_tag
def with_bonus(won: Fraction, cards: int | None, worth: Fraction) -> Fraction:
    return won + (cards or 0) * worth


@register.filter
def holds_fair_share(shown: View) -> bool:
    """While a result shows, the hand is the cards that the child could have played instead."""
    return shown.own is not None and any(is_fair_share(card, shown.goal, len(shown.cards)) for card in shown.own.hand)


@register.filter
def pips(calls: int) -> list[bool]:
    return [place < calls for place in range(CALLS_FOR_A_CARD)]


@dataclass(frozen=True, slots=True)
class Heap:
    """Cards pushed together for the fitted step, with the number that the question gives for them."""

    cards: tuple[Card, ...]
    number: Written | None = None
    is_asked: bool = False  # the question is about this card, and not the whole table


@register.filter
def heaps(question: Question, shown: View) -> list[Heap]:
    assert shown.own is not None
    cards = [card for card in shown.cards if card]
    piles = [(pile, text) for pile, text in zip(shown.own.question_piles, question.given, strict=True) if pile]
    if len(piles) == 1 and len(piles[0][0]) == 1:
        return [Heap((card,), is_asked=(at,) == piles[0][0]) for at, card in enumerate(cards)]
    left_out = set(range(len(cards))).difference(*shown.own.question_piles)
    found = []
    for pile, text in piles:
        # A card that the question gives just as it is needs no number, and a picture's would give it away.
        is_as_it_is = len(pile) == 1 and str(cards[pile[0]]) == text
        number = None if is_as_it_is else Written.parse(text)
        found.append(Heap(tuple(cards[at] for at in pile), number, is_asked=bool(left_out)))
    return [*found, Heap(tuple(cards[at] for at in sorted(left_out)))] if left_out else found


@register.filter
def step_prompt(question: Question, shown: View) -> str:
    assert shown.own is not None
    return words.step_prompt(question, shown.own.question_piles, shown.own.seat, len(shown.cards))


@register.filter
def tip(question: Question, pattern: str) -> str:
    return words.tip(question, pattern)


@register.filter
def worked_difference(question: Question) -> SafeString:
    """1 1/2 − 3/4 = 6/4 − 3/4 = 3/4, stacked, without any step that changes nothing."""
    answer = Written.parse(question.right_answer)
    alike = tuple(Written(int(each.value * answer.bottom), answer.bottom) for each in question.numbers)
    steps = (" − ".join(map(stacked, step)) for step in dict.fromkeys([question.numbers, alike, (answer,)]))
    return mark_safe('<span class="worked-sum"><span>' + "</span> <span>= ".join(steps) + "</span></span>")


@register.simple_tag
def every_seat(state: State, names: Sequence[str]) -> list[tuple[str, Own | None, Player, Review]]:
    """For the teacher's replay, which hides nothing."""
    return [
        (name, view(state, seat).own, state.players[seat], review_of(state, seat)) for seat, name in enumerate(names)
    ]


@register.filter
def amount(value: Fraction, only_bottom: int | None) -> SafeString:
    """A total or a score. A child who has only met quarters reads 1 2/4, and not 1 1/2."""
    whole, rest = divmod(value, 1)
    if rest and only_bottom and (top := rest * only_bottom).denominator == 1:
        return stacked(Written(int(top), only_bottom, int(whole)))
    return stacked(value)


@register.filter
def layout(shown: View) -> str:
    is_working = shown.own is not None and shown.own.task in (
        Task.TOTAL,
        Task.JOIN,
        Task.GUIDE,
        Task.QUESTION,
        Task.CHECK,
    )
    return "in-a-row" if is_working or shown.stage is Stage.RESULT else "in-a-ring"


@register.filter
def tops(alike: Sequence[Written]) -> str:
    return f"{' + '.join(str(each.top) for each in alike)} = {sum(each.top for each in alike)}"


@register.filter
def of_seat(by_seat: Sequence[object], seat: int) -> object:
    return by_seat[seat]


@dataclass(frozen=True, slots=True)
class Adding:
    """A child's next step: to read a picture, or else to add a pair."""

    unread: Pile | None
    pair: tuple[Pile, ...]
    may_choose: bool  # another pair


@register.simple_tag
def adding(piles: tuple[Pile, ...]) -> Adding:
    unread = next((pile for pile in piles if not pile.value), None)
    return Adding(unread, (), False) if unread else Adding(None, piles[:2], len(piles) > 2)


@register.filter
def digits(number: Written) -> int:
    """How wide it is when stacked."""
    return len(str(max(number.top, number.bottom))) + (len(str(number.whole)) if number.whole else 0)
