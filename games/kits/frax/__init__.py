"""FRAX, with its part of the session form."""

from django.utils.translation import gettext_lazy as _

from games.catalogue import Aid, Kit
from games.kits.frax import replay
from games.kits.frax.options import FraxOptions, minutes, settings
from games.rules.frax.events import BarsSet
from games.rules.frax.game import FRAX
from games.rules.frax.judge import judge
from games.rules.frax.moves import ShowBars

KIT = Kit(
    rules=FRAX,
    title=_("FRAX"),
    blurb=_("Everyone plays a card. Do they add up to the goal or less? Adding, estimating and comparing."),
    order=10,
    table_size=4,
    form=FraxOptions,
    settings=settings,
    minutes=minutes,
    styles=("games/cards.css", "games/frax.css", "games/frax-answers.css", "games/confetti.css"),
    scripts=("games/frax.js",),
    judge=judge,
    aid=Aid(ShowBars, BarsSet),
    is_routine=replay.is_routine,
    is_mistake=replay.is_mistake,
)
