"""Divide the Dollar, with its part of the session form."""

from django import forms
from django.utils.translation import gettext_lazy as _

from games.catalogue import Kit, OptionsForm
from games.rules import codec
from games.rules.warm_ups.dollar.game import DIVIDE_THE_DOLLAR
from games.rules.warm_ups.dollar.state import BidMade, Called, RoundOpened, Settings
from games.rules.warm_ups.steps import Readied, Welcome
from games.step import Step

USUAL = Settings()
SECONDS_A_ROUND = 40


class DollarOptions(OptionsForm):
    main_fields = ("rounds", "in_fractions")
    table_fields = ("in_fractions",)

    rounds = forms.IntegerField(label=_("Rounds"), min_value=1, max_value=20, initial=USUAL.rounds)
    in_fractions = forms.BooleanField(
        label=_("Bid fractions of a dollar, not cents"),
        help_text=_("A step closer to FRAX. Only calls on fractions count towards mastery."),
        initial=USUAL.in_fractions,
        required=False,
    )


def is_routine(step: Step) -> bool:
    """Secret bids are one step, when they are shown."""
    return isinstance(step.event, RoundOpened | BidMade | Readied)


def is_mistake(step: Step) -> bool:
    return isinstance(step.event, Called) and step.event.call is not step.after.right_call


KIT = Kit(
    rules=DIVIDE_THE_DOLLAR,
    title=_("Divide the Dollar"),
    blurb=_("Warm-up. Bid in secret, and keep your bid if both fit in a dollar. The idea behind FRAX."),
    order=30,
    table_size=2,
    form=DollarOptions,
    settings=lambda options, _size: codec.decode(Settings, dict(options)),
    minutes=lambda options, _size: -(-options["rounds"] * SECONDS_A_ROUND // 60),
    styles=("games/cards.css", "games/warm-ups.css"),
    scripts=("games/bid.js",),
    welcome=Welcome,
    is_routine=is_routine,
    is_mistake=is_mistake,
)
