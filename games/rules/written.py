"""A number as somebody wrote it: 2/4 equals 1/2, but it is another card and another answer."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Self

from games.rules.amounts import fraction
from games.rules.refusal import Refusal, gettext_noop

MOST_DIGITS = 6

_FORM = re.compile(r"(?:(?P<whole>[0-9]+) )?(?P<top>[0-9]+)(?: ?/ ?(?P<bottom>[0-9]+))?")


@dataclass(frozen=True, slots=True)
class Written:
    """`Written(2, 4)` is 2/4, `Written(1, 2, whole=1)` is 1 1/2 and `Written.whole_number(3)` is 3.

    Two are equal when they are written alike. Compare `value` for their size.
    """

    top: int
    bottom: int
    whole: int = 0
    has_bar: bool = True

    @classmethod
    def whole_number(cls, number: int) -> Self:
        return cls(number, 1, has_bar=False)

    @classmethod
    def lowest(cls, value: Fraction) -> Self:
        """In lowest terms, improper if need be: 3/2."""
        return cls(value.numerator, value.denominator, has_bar=value.denominator != 1)

    @classmethod
    def mixed(cls, value: Fraction) -> Self:
        """In lowest terms, with the wholes taken out: 1 1/2."""
        whole, top = divmod(value.numerator, value.denominator)
        return cls(top, value.denominator, whole) if top else cls.whole_number(whole)

    @classmethod
    def parse(cls, text: str) -> "Written":
        written = cls.as_typed(text)
        if not written.has_value:
            raise Refusal("zero-bottom", gettext_noop("The bottom number can't be 0."))
        return written

    @classmethod
    def as_typed(cls, text: str) -> "Written":
        """As `parse`, but it keeps a bottom of 0: 2/0 is what many children make of 3/5 − 1/5."""
        return _parse(" ".join(text.split())[:40])

    @property
    def has_value(self) -> bool:
        return self.bottom != 0

    @property
    def value(self) -> Fraction:
        return fraction(self.whole * self.bottom + self.top, self.bottom)

    def is_worth(self, amount: Fraction) -> bool:
        """Never with a bottom of 0."""
        top, bottom = amount.as_integer_ratio()
        return self.bottom != 0 and (self.whole * self.bottom + self.top) * bottom == top * self.bottom

    @property
    def improper(self) -> "Written":
        """With the wholes put on top and the bottom kept: 1 2/4 gives 6/4."""
        return Written(self.whole * self.bottom + self.top, self.bottom, has_bar=self.has_bar)

    def __str__(self) -> str:
        if not self.has_bar:
            return str(self.top)
        return f"{self.whole} {self.top}/{self.bottom}" if self.whole else f"{self.top}/{self.bottom}"


@lru_cache(maxsize=4096)
def _parse(text: str) -> Written:
    found = _FORM.fullmatch(text)
    if not found or (found["whole"] and not found["bottom"]):
        raise Refusal("not-a-fraction", gettext_noop("Write a top number and a bottom number, like 3/4."))
    if any(len(digits) > MOST_DIGITS for digits in found.groups("")):
        raise Refusal(
            "too-many-digits", gettext_noop("That number is too long. Use up to %(most)s digits."), most=MOST_DIGITS
        )
    if not found["bottom"]:
        return Written.whole_number(int(found["top"]))
    return Written(int(found["top"]), int(found["bottom"]), int(found["whole"] or 0))
