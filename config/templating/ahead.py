"""Parsing templates when the server starts, so that a lesson's first moves don't wait for it."""

from typing import Any

from django.template import Engine
from django.template.library import InclusionNode
from django.template.loader_tags import IncludeNode

from games import catalogue


def load_screens() -> None:
    """Only what a game's screen can draw: all of the site's templates would take 20 MB."""
    engine, loaded = Engine.get_default(), set()
    wanted = ["games/table/screen.html", *(kit.template("table") for kit in catalogue.kits().values())]
    while wanted:
        if (name := wanted.pop()) not in loaded:
            loaded.add(name)
            wanted += _named_in(engine.get_template(name))


def _named_in(template: Any) -> list[str]:
    names = [each.template.var for each in template.nodelist.get_nodes_by_type(IncludeNode)]
    names += [each.filename for each in template.nodelist.get_nodes_by_type(InclusionNode)]
    return [name for name in names if isinstance(name, str)]
