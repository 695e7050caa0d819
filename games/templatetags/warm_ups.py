"""`{% load warm_ups %}`: the pictures and reasons that the warm-ups share, with games/warm-ups.css."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from django import template
from django.utils.translation import ngettext

from games.learn import reasons
from games.rules.decks.cards import Card
from games.rules.warm_ups.dollar.state import CARDS, DOLLAR
from games.rules.warm_ups.dollar.view import View as DollarView
from games.rules.written import Written

register = template.Library()

register.simple_tag(reasons.picture_hint)


@register.filter
def at(items: Sequence[Any], place: int) -> Any:
    return items[place]


@register.inclusion_tag("games/warm-ups/two_bars.html")
def two_bars(cards: Sequence[Card | Written], explain: bool = False) -> dict[str, Any]:
    """One bar above the other, on equal wholes. `explain` adds why one is longer."""
    first, second = (card.face if isinstance(card, Card) else card for card in cards)
    return {"faces": (first, second), "reason": reasons.why_larger(first, second) if explain else ""}


@register.inclusion_tag("games/divide-the-dollar/bar.html")
def dollar_bar(first: int, second: int) -> dict[str, Any]:
    """Two bids end to end against one dollar. Lengths are percentages of the drawing."""
    span = max(first + second, DOLLAR) * 1.04
    lengths = {"first": first, "second": second, "dollar": DOLLAR, "first_label": first / 2}
    lengths["second_label"] = first + second / 2
    return {
        "bids": (first, second),
        "tenths": [f"{100 * cents / span:.1f}%" for cents in range(10, DOLLAR, 10)],
        "at": {name: f"{100 * cents / span:.1f}%" for name, cents in lengths.items()},
    }


@register.simple_tag
def dollar_cards() -> dict[int, Card]:
    return CARDS


@register.filter
def dollar_card(cents: int) -> Card:
    return CARDS[cents]


@register.filter
def in_rounds(view: DollarView, rounds: Collection[int]) -> DollarView:
    """With only those rounds' bids in its past."""
    return replace(view, past=tuple(bids for number, bids in enumerate(view.past, 1) if number in rounds))


@register.filter
def in_cents(cents: int) -> str:
    return ngettext("%(cents)s cent", "%(cents)s cents", cents) % {"cents": cents}
