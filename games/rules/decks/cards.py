"""One FRAX card."""

import re
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache

from games.rules.amounts import fraction
from games.rules.refusal import Refusal, gettext_noop
from games.rules.written import Written

MOST_PARTS = 12

_PICTURE = re.compile(r"([0-9]{1,2}) (dots|slices), ([0-9]{1,2}) (?:filled|left)")


class Representation(StrEnum):
    NUMERAL = "numeral"
    DOTS = "dots"
    PIZZA = "pizza"


@dataclass(frozen=True, slots=True)
class Card:
    """`Card(3, 5, Representation.DOTS)`. Its text describes a picture without naming the fraction."""

    top: int
    bottom: int
    representation: Representation = Representation.NUMERAL

    @classmethod
    def of(cls, face: Written | str, representation: str = Representation.NUMERAL) -> "Card":
        """The card with this face, or a Refusal if there can be none."""
        written = Written.parse(face) if isinstance(face, str) else face
        if written.whole or not 0 < written.top < written.bottom <= MOST_PARTS:
            raise Refusal(
                "no-such-card",
                gettext_noop("%(face)s can't be a card. A card is between 0 and 1, with a bottom up to %(most)s."),
                face=written,
                most=MOST_PARTS,
            )
        if representation not in tuple(Representation):
            raise Refusal("no-such-representation", gettext_noop("A card is a numeral, dots or a pizza."))
        return cls(written.top, written.bottom, Representation(representation))

    @classmethod
    def parse(cls, text: str) -> "Card":
        return _parse(text[:40])

    @property
    def face(self) -> Written:
        return Written(self.top, self.bottom)

    @property
    def value(self) -> Fraction:
        return fraction(self.top, self.bottom)

    @property
    def is_picture(self) -> bool:
        return self.representation is not Representation.NUMERAL

    def __str__(self) -> str:
        if self.representation is Representation.DOTS:
            return f"{self.bottom} dots, {self.top} filled"
        if self.representation is Representation.PIZZA:
            return f"{self.bottom} slices, {self.top} left"
        return f"{self.top}/{self.bottom}"


@lru_cache(maxsize=512)
def _parse(text: str) -> Card:
    if found := _PICTURE.fullmatch(text):
        return Card.of(f"{found[3]}/{found[1]}", Representation.DOTS if found[2] == "dots" else Representation.PIZZA)
    return Card.of(text)
