"""The short cuts draw what Django alone draws."""

from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from typing import NamedTuple

import pytest
from django.core.exceptions import ObjectDoesNotExist
from django.template import Context, Engine, Library, TemplateDoesNotExist, defaulttags, library, loader_tags, smartif
from django.template.base import FilterExpression, Variable, VariableDoesNotExist
from django.template.loaders import filesystem
from django.templatetags import i18n
from django.test.signals import template_rendered
from django.utils import translation
from django.utils.safestring import mark_safe
from django.utils.translation import gettext_lazy

from config.templating.ahead import load_screens
from games import catalogue
from games.rules.game import Strength
from games.screen import Screen
from tests import playing

OURS, STOCK = "config.templating.loader.Loader", "django.template.loaders.cached.Loader"

register = Library()


@register.simple_tag
def joined(first, second="<second>"):
    return f"{first}{second}"


@register.simple_tag(takes_context=True)
def from_page(context, name):
    return context[name]


@register.inclusion_tag("inner.html")
def inner(shown=None):
    return {"shown": shown} if shown else None


class Sign(StrEnum):
    LESS = "<"


class Marked(str):
    def __html__(self):
        return f"<i>{self}</i>"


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
    "pair": Pair("<l>", Thing()),
    "pairs": [Pair(1, 2), Pair(3, 4)],
    "keyed": {"0": "by text", 1: "by number", "keys": "a key", "call": Thing},
    "sign": Sign.LESS,
    "marked": Marked("<m>"),
    "empty": "",
    "unsized": lambda: iter("ab"),
    "csrf_token": "token",
}
PATHS = (
    *("thing.name", "thing.nothing", "thing.nothing.name", "thing.unknown", "unknown", "unknown.name", "safe", "lazy"),
    *("thing.method.left", "thing.method.1", "thing.needs", "thing.delete", "thing.gone", "thing.gone.name", "moment"),
    *("deep.name.name.items", "deep.name.name.name.0.name", "numbers.9", "call.name", "thing.name.upper", "None"),
    *("pair.left", "pair.0", "pair.1.name", "pair.2", "pair.unknown", "pair.count", "numbers.copy.1", "sign", "marked"),
    *("keyed.0", "keyed.1", "keyed.keys", "keyed.values", "keyed.unknown", "keyed.call.name", "7", "-1.5", "'<'"),
    *("_('Done')", "unknown|default:'<d>'", "unknown|default_if_none:1", "empty|default:_('Done')", "moment|date:'H'"),
    *("safe|lower", "safe|upper", "thing.name|lower|add:sign", "sign|add:empty", "numbers|join:sign", "numbers|length"),
)
CONDITIONS = (
    *(f"numbers.2 {word} {other}" for word in ("==", "!=", "<", "<=", ">", ">=") for other in (5, 999, 1000, "sign")),
    *(f"{one} {word} numbers" for word in ("in", "not in", "is", "is not") for one in (0, 3, "numbers", "unknown")),
    *("0 in unknown", "0 not in unknown", "not empty", "not thing", "not thing.broken", "empty or thing and not sign"),
    *("thing and sign", "empty and thing.broken", "thing or thing.broken", "empty or sign", "sign|add:unknown"),
)
LOOP = "{% for name, number in forloop.items|dictsort:0 %}{{ name }}={{ number }} {% endfor %}"
PAGES = [
    *(
        f"{{{{ {path} }}}}|{{% if {path} is None %}}none{{% elif {path} %}}yes{{% endif %}}|{{{{ value }}}}"
        for path in PATHS
    ),
    *(f"{{% if {condition} %}}yes{{% elif safe %}}no{{% else %}}never{{% endif %}}" for condition in CONDITIONS),
    *(
        f"{{% for value in {many} %}}{{{{ value }}}} {LOOP}{{% empty %}}{{{{ value }}}}{{% endfor %}}{{{{ value }}}}"
        for many in ("numbers", "numbers reversed", "unsized", "keyed", "empty", "unknown")
    ),
    "{% for pair in pairs %}{% for each in pair %}{{ forloop.parentloop.counter }}{{ each }}{% endfor %}{% endfor %}",
    "{% for each in numbers %}{% ifchanged each|yesno %}{{ each }}{% endifchanged %}{% endfor %}",
    "{% for each in numbers %}{% joined each as value %}{{ value }}{% endfor %}{{ value }}",
    "{% with value=sign sign=value %}{{ value }}{{ sign }}{% joined 1 as safe %}{% endwith %}{{ value }}{{ safe }}",
    "{% joined sign %}{% joined 1 second=safe %}{% from_page 'safe' %}{% from_page 'numbers' %}",
    "{% autoescape off %}{% joined sign %}{% inner sign %}{{ sign }}{% endautoescape %}",
    "{% inner sign %}{% inner %}{% inner shown=safe %}{{ shown }}{{ value }}",
    "{% blocktranslate with name=thing.name %}{{ name }} is playing.{% endblocktranslate %}{{ name }}",
    "{% blocktranslate with name=safe trimmed %}\n  {{ name }} is\n  playing.\n{% endblocktranslate %}",
    "{% blocktranslate with n=numbers.3 %}9% <{{ sign }}{{ unknown }}{{ lazy }}{{ n }}{% endblocktranslate %}",
    "{% blocktranslate count squares=2 %}{{ squares }} blocked{% plural %}{{ squares }} blocked{% endblocktranslate %}",
    "{% blocktranslate asvar value %}Done{% endblocktranslate %}[{{ value }}]",
    "{% autoescape off %}{{ thing.name }}{% translate 'a < b' %}{% endautoescape %}{{ thing.name|lower }}",
    "{% include 'part.html' with safe=thing.name %}{% include part %}{% include part only %}{{ safe }}{{ said }}",
    "{% for each in numbers %}{% include 'part.html' %}{% cycle 'a' 'b' %}{% endfor %}",
    "{% translate 'Done' %}{% translate value %}{% translate '9%' %}",
    "{% extends 'frame.html' %}{% block body %}{{ block.super }} {{ thing.name }}{% endblock %}",
]
PARTS = {
    "part.html": "{% translate 'Done' as said %}{{ said }} {{ safe }} {% cycle 'x' 'y' %}{# a comment #}",
    "inner.html": "{{ shown }} {{ value }} {{ csrf_token }} {{ True }} {% cycle 'x' 'y' %}{% joined 1 as value %}",
    "frame.html": "{% if thing %}{% block body %}frame{% endblock %}{% endif %}",
}


def page_with(loader, source):
    templates = ("django.template.loaders.locmem.Loader", PARTS | {"page.html": source})
    builtins = ["django.templatetags.i18n", __name__]
    return Engine(loaders=[(loader, [templates])], builtins=builtins).get_template("page.html")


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
    ("source", "error"),
    [
        ("{{ thing.broken }}", AttributeError),
        ("{% if thing.broken %}{% endif %}", AttributeError),
        ("{{ sign|add:unknown }}", VariableDoesNotExist),
        ("{% include 'lost.html' %}", TemplateDoesNotExist),
    ],
)
def test_a_mistake_is_not_hidden(source, error):
    with pytest.raises(error):
        page_with(OURS, source).render(Context(VALUES))


@pytest.mark.parametrize(
    ("owner", "method", "source", "drawn"),
    [
        (Variable, "_resolve_lookup", "{{ deep.name.nothing }} {{ thing.name }}", "None &lt;Ada&gt;"),
        (Variable, "_resolve_lookup", "{{ pairs.1.left }} {{ keyed.keys }}", "3 a key"),
        (FilterExpression, "resolve", "{{ numbers|length|add:pairs.0.right }}", "8"),
        (smartif.OPERATORS["=="], "eval", "{% if sign == '<' %}less{% endif %}", "less"),
        (defaulttags.ForNode, "render", "{% for pair in pairs %}{{ pair.left }}{% endfor %}", "13"),
        (defaulttags.WithNode, "render", "{% with one=1 %}{{ one }}{% endwith %}", "1"),
        (loader_tags.IncludeNode, "render", "{% include part %}", "Done <b> x"),
        (library.SimpleNode, "render", "{% joined 1 2 %}", "12"),
        (library.InclusionNode, "render", "{% inner 1 %}", "1  token True x"),
        (i18n.BlockTranslateNode, "render", "{% blocktranslate %}{{ sign }}{% endblocktranslate %}", "&lt;"),
    ],
)
def test_the_short_cut_is_taken(owner, method, source, drawn, monkeypatch):
    monkeypatch.setattr(owner, method, None)
    assert page_with(OURS, source).render(Context(VALUES)) == drawn


def test_inner_templates_are_heard_being_drawn():
    """The browser's tour of every phase goes by this."""
    drawn = []

    def note(template, **_):
        drawn.append(template.name)

    template_rendered.connect(note)
    page_with(OURS, "{% include part %}{% inner %}").render(Context(VALUES))
    template_rendered.disconnect(note)
    assert drawn == ["page.html", "part.html", "inner.html"]


def test_a_translation_with_a_wrong_name_in_it_is_passed_over(monkeypatch):
    monkeypatch.setattr("config.templating.short_cuts.gettext", lambda message: "%(nombre)s juega")
    monkeypatch.setattr(translation, "gettext", lambda said: "%(nombre)s juega" if translation.get_language() else said)
    page = page_with(OURS, "{% blocktranslate with name=sign %}{{ name }} plays{% endblocktranslate %}")
    assert page.render(Context(VALUES)) == "&lt; plays"


@pytest.mark.parametrize("game", ["frax", "capture", "check-up", "war"])
def test_no_template_is_read_during_a_game_once_the_screens_are_loaded(game, students, monkeypatch):
    usual = Engine.get_default()
    fresh = Engine(dirs=usual.dirs, loaders=usual.loaders, libraries=usual.libraries, builtins=usual.builtins)
    monkeypatch.setattr(Engine, "get_default", lambda: fresh)
    load_screens()
    monkeypatch.delattr(filesystem.Loader, "get_contents")
    assert all(each.render() for each in first_screens(game, students[0]))


def first_screens(game, student):
    screens = []

    def note(table):
        screens.extend(Screen.of(table, seat) for seat in (0, None))
        return len(screens) > 40

    playing.play_on(playing.open_table(game, playing.two_at_most(game, [student, Strength.GENTLE])), until=note)
    return screens


@pytest.mark.parametrize("game", catalogue.kits())
def test_a_games_screens_are_drawn_as_django_draws_them(game, students, settings, monkeypatch):
    usual = Engine.get_default()
    stock = Engine(
        dirs=usual.dirs,
        loaders=[("template_partials.loader.Loader", [(STOCK, settings.TEMPLATE_FINDERS)])],
        libraries=usual.libraries,
        builtins=usual.builtins,
    )
    screens = first_screens(game, students[0])
    ours = [each.render() for each in screens]
    monkeypatch.setattr(Engine, "get_default", lambda: stock)
    assert len(set(ours)) > 4
    assert ours == [each.render() for each in screens]
