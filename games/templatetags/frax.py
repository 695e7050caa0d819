"""`{% load frax %}`: the FRAX table as seen from one seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from django import template
from django.utils.safestring import SafeString

from games.rules.decks.cards import Card
from games.rules.frax.state import Player, Stage, State, Task
from games.rules.frax.view import Own, Pile, Review, View, review_of, view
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
    """In a ring, the viewer's own first, then counterclockwise. In a row, in the order of the bars below them."""
    first = own if own and layout == "in-a-ring" else 0
    seats = [(first + place) % len(names) for place in range(len(names))]
    return [Chair(seat, names[seat], cards[seat], won[seat], seat == own) for seat in seats]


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
    is_working = shown.own is not None and shown.own.task in (Task.TOTAL, Task.JOIN, Task.GUIDE)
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
