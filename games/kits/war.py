"""FRAX War, with its part of the session form."""

from django import forms
from django.utils.translation import gettext_lazy as _

from games.catalogue import Kit, OptionsForm
from games.rules import codec
from games.rules.warm_ups.steps import Level, Readied, Welcome
from games.rules.warm_ups.war.game import WAR
from games.rules.warm_ups.war.state import BattleSettled, CardsTurned, Compared, Dealt, Settings
from games.step import Step

USUAL = Settings()
SECONDS_A_BATTLE = 20


class WarOptions(OptionsForm):
    main_fields = ("level", "battles")
    table_fields = ("level", "with_pictures")

    level = forms.ChoiceField(
        label=_("Cards"),
        choices=[
            (Level.EASY.value, _("Easy: halves, thirds and quarters")),
            (Level.MEDIUM.value, _("Medium: up to sixths, and eighths")),
            (Level.HARD.value, _("Hard: up to twelfths")),
        ],
        initial=USUAL.level.value,
    )
    battles = forms.IntegerField(label=_("Battles"), min_value=1, max_value=40, initial=USUAL.battles)
    with_pictures = forms.BooleanField(
        label=_("Mix in dots and pizzas"),
        help_text=_("Pictures make comparing easier. Numerals alone show more of how a child thinks."),
        initial=USUAL.with_pictures,
        required=False,
    )


def is_routine(step: Step) -> bool:
    """Each answer is shown with its battle's cards."""
    return isinstance(step.event, Dealt | CardsTurned | BattleSettled | Readied)


def is_mistake(step: Step) -> bool:
    return isinstance(step.event, Compared) and step.event.larger is not step.after.larger


KIT = Kit(
    rules=WAR,
    title=_("FRAX War"),
    blurb=_("Warm-up. Two cards turn over, and the larger takes both. Comparing fractions."),
    order=40,
    table_size=2,
    form=WarOptions,
    settings=lambda options, _size: codec.decode(Settings, dict(options)),
    minutes=lambda options, _size: -(-options["battles"] * SECONDS_A_BATTLE // 60),
    styles=("games/cards.css", "games/warm-ups.css"),
    welcome=Welcome,
    is_routine=is_routine,
    is_mistake=is_mistake,
)
