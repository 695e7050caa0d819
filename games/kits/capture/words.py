"""The board in words, for captions and screen readers."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.rules.capture.board import Square

COLOURS = (gettext_lazy("Orange"), gettext_lazy("Blue"), gettext_lazy("Purple"))
CUT_NAMES = {
    2: gettext_lazy("halves"),
    3: gettext_lazy("thirds"),
    4: gettext_lazy("quarters"),
    5: gettext_lazy("fifths"),
    6: gettext_lazy("sixths"),
}


def describe(square: Square) -> str:
    """Such as "thirds: 2 Blue, 1 free, captured by Blue"."""
    # Translators: how many sections of a square a player holds. The player is called Orange, Blue or Purple.
    holds = _("%(count)s %(colour)s")
    facts = [holds % {"count": held, "colour": COLOURS[seat]} for seat, held in enumerate(square.claimed) if held]
    if square.free:
        facts.append(ngettext("%(count)s free", "%(count)s free", square.free) % {"count": square.free})
    if square.captor is not None:
        facts.append(_("captured by %(colour)s") % {"colour": COLOURS[square.captor]})
    elif square.is_blocked:
        facts.append(_("blocked"))
    return f"{CUT_NAMES[square.parts]}: {', '.join(facts)}"
