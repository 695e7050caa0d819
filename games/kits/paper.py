"""Answers on paper. They are replayed and reported on like a game, but can't be set as one."""

from django.utils.translation import gettext_lazy as _

from games import questions
from games.catalogue import Kit, OptionsForm
from games.rules.paper import PAPER, Settings

KIT = Kit(
    rules=PAPER,
    title=_("Paper work"),
    blurb=_("Answers that a teacher typed in."),
    order=1000,
    table_size=1,
    form=OptionsForm,
    settings=lambda _options, _size: Settings(),
    minutes=lambda _options, _size: 0,
    styles=questions.STYLES,
    guided=None,
    is_offered=False,
    is_mistake=lambda step: not step.event.is_right,
)
