"""Things to try in the refresher. Nothing is stored: an answer gets its feedback and is forgotten."""

from dataclasses import dataclass
from math import lcm
from typing import ClassVar, NamedTuple

from django.utils.translation import gettext as _

from games.learn import reasons
from games.rules.decks.cards import Card
from games.rules.refusal import Refusal, gettext_noop
from games.rules.written import Written


class Feedback(NamedTuple):
    is_right: bool
    words: str
    # A wrong amount, to be drawn against the right one.
    amount: Written | None = None


@dataclass(frozen=True)
class ReadBar:
    kind: ClassVar = "read-bar"
    fraction: Written

    def check(self, answer: str) -> Feedback:
        given, right = Written.parse(answer), self.fraction
        counts = {"some": right.top, "all": right.bottom, "fraction": right}
        if given.value == right.value:
            return Feedback(True, _("%(some)s of the %(all)s equal parts: that is %(fraction)s.") % counts)
        if given.bottom != right.bottom:
            return Feedback(False, _("Count all the parts, blue and white. That number goes on the bottom."))
        return Feedback(False, _("The bottom number is right. Now count only the blue parts, for the top."))


@dataclass(frozen=True)
class ReadCard:
    kind: ClassVar = "read-card"
    card: Card

    def check(self, answer: str) -> Feedback:
        given = Written.parse(answer)
        if given.value == self.card.value:
            return Feedback(True, reasons.picture_hint(self.card, None, tries=2))
        return Feedback(False, reasons.picture_hint(self.card, given))


@dataclass(frozen=True)
class Rename:
    kind: ClassVar = "rename"
    fraction: Written
    bottom: int

    @property
    def right(self) -> Written:
        return Written(int(self.fraction.value * self.bottom), self.bottom)

    def check(self, answer: str) -> Feedback:
        given, old = Written.parse(answer), self.fraction
        names = {"old": old, "new": self.right, "bottom": self.bottom}
        names["times"] = max(self.bottom, old.bottom) // min(self.bottom, old.bottom)
        if given == self.right:
            return Feedback(True, _("%(old)s and %(new)s are the same amount.") % names)
        if given.value == old.value:
            return Feedback(False, _("That is the same amount. Now write it with %(bottom)s on the bottom.") % names)
        if self.bottom > old.bottom:
            return Feedback(
                False, _("Cut every piece into %(times)s. How many blue pieces are there now?") % names, given
            )
        return Feedback(
            False, _("Join the pieces in groups of %(times)s. How many blue groups are there?") % names, given
        )


@dataclass(frozen=True)
class Compare:
    kind: ClassVar = "compare"
    first: Written
    second: Written

    @property
    def pair(self) -> tuple[Written, Written]:
        return self.first, self.second

    def check(self, answer: str) -> Feedback:
        gap = self.first.value - self.second.value
        right = "first" if gap > 0 else "second" if gap < 0 else "equal"
        return Feedback(_one_of(answer, "first", "equal", "second") == right, reasons.why_larger(*self.pair))


@dataclass(frozen=True)
class Add:
    kind: ClassVar = "add"
    first: Written
    second: Written

    @property
    def pair(self) -> tuple[Written, Written]:
        return self.first, self.second

    def check(self, answer: str) -> Feedback:
        given, first, second = Written.parse(answer), self.first, self.second
        common = lcm(first.bottom, second.bottom)
        if given.value == first.value + second.value:
            return Feedback(True, _("Pieces of the same size can be counted together."))
        if given == Written(first.top + second.top, first.bottom + second.bottom):
            words = _("Adding the bottom numbers makes the pieces smaller, so your bar is too short.")
        elif first.bottom == second.bottom:
            words = _("The pieces stay the same size. Keep the bottom number, and add the tops.")
        elif given.top == first.top + second.top and not given.whole:
            words = _("The pieces aren't the same size yet. When a bottom number changes, its top changes too.")
        else:
            words = _("First write both fractions with %(common)s on the bottom. Then add the tops.") % {
                "common": common
            }
        return Feedback(False, words, given)


@dataclass(frozen=True)
class Regroup:
    """An improper fraction as a mixed number, or the other way about."""

    kind: ClassVar = "regroup"
    number: Written

    def check(self, answer: str) -> Feedback:
        given, number = Written.parse(answer), self.number
        names = {"given": given, "number": number, "bottom": number.bottom}
        if given.value != number.value:
            return Feedback(False, _("It takes %(bottom)s of these pieces to make each whole.") % names, given)
        if number.whole and given.whole:
            return Feedback(False, _("That is the same amount. Now count all the pieces, with no whole number."))
        if not number.whole and given.has_bar and given.top >= given.bottom:
            return Feedback(False, _("That is the same amount. Now take out as many wholes as you can."))
        return Feedback(True, _("%(number)s and %(given)s are the same amount.") % names)


@dataclass(frozen=True)
class Call:
    kind: ClassVar = "call"
    cards: tuple[Card, ...]
    goal: Written

    def check(self, answer: str) -> Feedback:
        total = sum(card.value for card in self.cards)
        if total == self.goal.value:
            words = _("The cards stop exactly on the goal, and that scores.")
        elif total < self.goal.value:
            words = _("The cards stop before the goal, so the round scores.")
        else:
            words = _("The cards go past the goal, so the round fails.")
        return Feedback((_one_of(answer, "score", "fail") == "score") == (total <= self.goal.value), words)


Question = ReadBar | ReadCard | Rename | Compare | Add | Regroup | Call


def _one_of(answer: str, *choices: str) -> str:
    if answer not in choices:
        raise Refusal("no-such-choice", gettext_noop("Press one of the buttons."))
    return answer
