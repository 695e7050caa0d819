"""A child's calls, described without any diagnosis."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import lcm

from django.utils.translation import gettext as _

from analytics.diagnosis.observation import Observation


@dataclass(frozen=True, slots=True)
class Band:
    name: str
    calls: int
    false_scores: int
    false_fails: int

    @property
    def wrong(self) -> int:
        return self.false_scores + self.false_fails


@dataclass(frozen=True, slots=True)
class Breakdown:
    name: str
    bands: tuple[Band, ...]  # those with any calls


def breakdowns(calls: Sequence[Observation]) -> tuple[Breakdown, ...]:
    distances = (_("Exactly on it"), _("Within 1/4"), _("Within 1/2"), _("Further off"))
    representations = (_("Numerals"), _("Dots"), _("Pizzas"), _("A mix"))
    denominators = (_("All alike"), _("One family"), _("Unrelated"))
    return (
        _split(_("Distance from the goal"), distances, _distance, calls),
        _split(_("Cards shown as"), representations, _representation, calls),
        _split(_("Denominators"), denominators, _denominators, calls),
    )


def _split(
    name: str, bands: Sequence[str], place: Callable[[Observation], int], calls: Sequence[Observation]
) -> Breakdown:
    sorted_out: list[list[Observation]] = [[] for _band in bands]
    for call in calls:
        sorted_out[place(call)].append(call)
    return Breakdown(name, tuple(_band(band, some) for band, some in zip(bands, sorted_out, strict=True) if some))


def _band(name: str, calls: Sequence[Observation]) -> Band:
    wrong = [call.answer for call in calls if call.is_wrong]
    return Band(name, len(calls), wrong.count("score"), wrong.count("fail"))


def _distance(call: Observation) -> int:
    assert call.goal is not None
    distance = abs(sum(card.face.value for card in call.cards) - call.goal.value)
    return sum(distance > limit for limit in (0, Fraction(1, 4), Fraction(1, 2)))


def _representation(call: Observation) -> int:
    kinds = {card.representation for card in call.cards}
    return ("numeral", "dots", "pizza").index(kinds.pop()) if len(kinds) == 1 else 3


def _denominators(call: Observation) -> int:
    bottoms = {card.face.bottom for card in call.cards}
    return 0 if len(bottoms) == 1 else 1 if lcm(*bottoms) == max(bottoms) else 2
