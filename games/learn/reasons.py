"""Why an answer is what it is, in a child's words. The warm-ups and the refresher share these."""

from math import lcm

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.rules.decks.cards import Card, Representation
from games.rules.written import Written

# Beyond this many parts in a whole, counting them helps nobody.
MOST_PARTS = 40


def why_larger(first: Written, second: Written) -> str:
    """The simplest reason that fits these two fractions."""
    small, large = sorted((first, second), key=lambda each: each.value)
    names = {"small": small, "large": large, "few": large.bottom, "many": small.bottom}
    if first == second:
        return _("Both cards show %(large)s.") % names
    if first.value == second.value:
        return _("%(small)s and %(large)s are the same amount, cut into different pieces.") % names
    if first.bottom == second.bottom:
        return _("The pieces are the same size, and %(large)s has more of them.") % names
    if first.top == second.top:
        return _("Cutting a whole into %(few)s makes bigger pieces than cutting it into %(many)s.") % names
    gap = first.bottom - first.top
    if gap == second.bottom - second.top:
        return ngettext(
            "Each is %(gap)s piece short of a whole, but %(large)s is missing a smaller piece.",
            "Each is %(gap)s pieces short of a whole, but %(large)s is missing smaller pieces.",
            gap,
        ) % (names | {"gap": gap})
    if 2 * small.value < 1 < 2 * large.value:
        return _("%(large)s is more than half, and %(small)s is less than half.") % names
    common = lcm(first.bottom, second.bottom)
    if common > MOST_PARTS:
        return _("The wholes are the same, and the bar for %(large)s is longer.") % names
    renamed = {name: Written(int(each.value * common), common) for name, each in (("more", large), ("less", small))}
    # Translators: both are fractions, such as 10/15 and 9/15.
    return _("Cut into the same pieces, they are %(more)s and %(less)s.") % renamed


def picture_hint(card: Card, reading: Written | None, tries: int = 1) -> str:
    """What to count, led by the child's wrong `reading`. From the second try on it gives the counts."""
    is_dots = card.representation is Representation.DOTS
    if tries > 1:
        counts = {"all": card.bottom, "some": card.top}
        if is_dots:
            return _("All the dots: %(all)s, on the bottom. Filled dots: %(some)s, on top.") % counts
        return _("All the slices: %(all)s, on the bottom. Slices left: %(some)s, on top.") % counts
    gone = card.bottom - card.top
    if reading == Written(gone, card.bottom):
        return (
            _("That's the empty dots. Count the filled ones.")
            if is_dots
            else _("That's what was eaten. Count what is left.")
        )
    if reading in (Written(card.top, gone), Written(gone, card.top)):
        if is_dots:
            return _("The bottom number counts all the dots, filled and empty.")
        return _("The bottom number counts all the slices, even the eaten ones.")
    if is_dots:
        return _("Filled dots go on top. All the dots go on the bottom.")
    return _("Slices left go on top. All the slices go on the bottom.")
