"""The short cuts draw what Django alone draws."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

import pytest
from django.core.exceptions import ObjectDoesNotExist
from django.template import Context, Engine, TemplateDoesNotExist
from django.template.base import Variable
from django.utils import translation
from django.utils.safestring import mark_safe
from django.utils.translation import gettext_lazy

from games import catalogue
from games.rules.game import Strength
from games.screen import Screen
from tests import playing

OURS, STOCK = "config.templating.loader.Loader", "django.template.loaders.cached.Loader"


class Pair(NamedTuple):
    left: str
    right: str


@dataclass
class Thing:
    name: object = "<Ada>"
    nothing: None = None

    def method(self):
        return Pair("l", "r")

    def needs(self, argument):
        return argument

    def delete(self):
        raise AssertionError("A template must not call this")

    delete.alters_data = True

    @property
    def gone(self):
        raise ObjectDoesNotExist

    @property
    def broken(self):
        raise AttributeError("a mistake inside a property")


VALUES = {
    "thing": Thing(),
    "deep": Thing(Thing({"items": "a key", "name": [Thing(7)]})),
    "safe": mark_safe("<b>"),
    "lazy": gettext_lazy("Done"),
    "numbers": [0, -5, 999, 12345, 1.5, True],
    "moment": datetime(2027, 3, 1, 12, tzinfo=UTC),
    "call": Thing,
    "value": "the page's own",
    "part": "part.html",
}
PATHS = (
    *("thing.name", "thing.nothing", "thing.nothing.name", "thing.unknown", "unknown", "unknown.name", "safe", "lazy"),
    *("thing.method.left", "thing.method.1", "thing.needs", "thing.delete", "thing.gone", "thing.gone.name", "moment"),
    *("deep.name.name.items", "deep.name.name.name.0.name", "numbers.9", "call.name", "thing.name.upper", "None"),
)
PAGES = [
    *(
        f"{{{{ {path} }}}}|{{% if {path} is None %}}none{{% elif {path} %}}yes{{% endif %}}|{{{{ value }}}}"
        for path in PATHS
    ),
    "{% for each in numbers %}{{ each }} {% endfor %}",
    "{% autoescape off %}{{ thing.name }}{% translate 'a < b' %}{% endautoescape %}{{ thing.name|lower }}",
    "{% include 'part.html' with safe=thing.name %}{% include part %}{% include part only %}{{ safe }}{{ said }}",
    "{% for each in numbers %}{% include 'part.html' %}{% cycle 'a' 'b' %}{% endfor %}",
    "{% translate 'Done' %}{% translate value %}{% translate '9%' %}",
    "{% extends 'frame.html' %}{% block body %}{{ block.super }} {{ thing.name }}{% endblock %}",
]
PARTS = {
    "part.html": "{% translate 'Done' as said %}{{ said }} {{ safe }} {% cycle 'x' 'y' %}{# a comment #}",
    "frame.html": "{% if thing %}{% block body %}frame{% endblock %}{% endif %}",
}


def page_with(loader, source):
    templates = ("django.template.loaders.locmem.Loader", PARTS | {"page.html": source})
    return Engine(loaders=[(loader, [templates])], builtins=["django.templatetags.i18n"]).get_template("page.html")


@pytest.mark.parametrize("source", PAGES)
def test_a_page_is_drawn_as_django_draws_it_in_each_language(source, settings):
    settings.USE_THOUSAND_SEPARATOR = True
    ours, stock = page_with(OURS, source), page_with(STOCK, source)
    for language in ("en-gb", "es", "en-gb"):
        with translation.override(language):
            for use_l10n in (None, False):
                assert ours.render(Context(VALUES, use_l10n=use_l10n)) == stock.render(
                    Context(VALUES, use_l10n=use_l10n)
                )


@pytest.mark.parametrize(
    ("source", "error"), [("{{ thing.broken }}", AttributeError), ("{% include 'lost.html' %}", TemplateDoesNotExist)]
)
def test_a_mistake_is_not_hidden(source, error):
    with pytest.raises(error):
        page_with(OURS, source).render(Context(VALUES))


def test_plain_attributes_take_the_short_cut(monkeypatch):
    monkeypatch.delattr(Variable, "_resolve_lookup")
    assert page_with(OURS, "{{ deep.name.nothing }} {{ thing.name }}").render(Context(VALUES)) == "None &lt;Ada&gt;"


@pytest.mark.parametrize("game", catalogue.kits())
def test_a_games_screens_are_drawn_as_django_draws_them(game, students, settings, monkeypatch):
    usual = Engine.get_default()
    stock = Engine(
        dirs=usual.dirs,
        loaders=[("template_partials.loader.Loader", [(STOCK, settings.TEMPLATE_FINDERS)])],
        libraries=usual.libraries,
        builtins=usual.builtins,
    )
    screens = []

    def note(table):
        screens.extend(Screen.of(table, seat) for seat in (0, None))
        return len(screens) > 40

    playing.play_on(playing.open_table(game, playing.two_at_most(game, [students[0], Strength.GENTLE])), until=note)
    ours = [each.render() for each in screens]
    monkeypatch.setattr(Engine, "get_default", lambda: stock)
    assert len(set(ours)) > 4
    assert ours == [each.render() for each in screens]
