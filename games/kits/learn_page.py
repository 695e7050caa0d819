"""A learn page as a session: the child reads it, and answers its "try it" questions beside it."""

from dataclasses import replace

from django import forms
from django.utils.translation import gettext_lazy as _

from games.catalogue import Options, OptionsForm
from games.kits import check_up
from games.learn.topics import REFRESHER
from games.rules.check_up.game import CHECK_UP
from games.rules.check_up.state import Settings

PAGES = {each.slug: each for each in REFRESHER}
MINUTES = 8


class LearnPageOptions(OptionsForm):
    main_fields = ("page",)

    page = forms.ChoiceField(
        label=_("Page"),
        help_text=_("The page stays beside its questions, so reports count the answers as helped."),
        choices=[(slug, each.title) for slug, each in PAGES.items()],
        initial=REFRESHER[0].slug,
    )


def settings(options: Options, _size: int) -> Settings:
    return Settings(is_quiz=True, page=options["page"], questions=PAGES[options["page"]].questions)


KIT = replace(
    check_up.KIT,
    rules=replace(CHECK_UP, slug="learn-page"),
    title=_("Learn page"),
    blurb=_("Each child reads a short page with pictures, and tries five questions."),
    order=95,
    form=LearnPageOptions,
    settings=settings,
    minutes=lambda _options, _size: MINUTES,
    styles=(*check_up.KIT.styles, "games/warm-ups.css", "games/learn.css", "games/learn-page.css"),
)
