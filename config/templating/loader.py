"""Django's cached loader, whose templates are parsed with the short cuts in place."""

from collections.abc import Container
from contextlib import suppress
from typing import Any

from django.template import TemplateDoesNotExist
from django.template import base as stock
from django.template.loaders import base, cached

from config.templating import expressions, short_cuts


class _Parser(stock.Parser):
    def compile_filter(self, token: str) -> stock.FilterExpression:
        return expressions.Expression(token, self)

    def parse(self, parse_until: Any = None) -> stock.NodeList:
        return short_cuts.Nodes(super().parse(parse_until))

    def extend_nodelist(self, nodelist: stock.NodeList, node: stock.Node, token: stock.Token) -> None:
        short_cuts.take(node)
        super().extend_nodelist(nodelist, node, token)


class _Template(stock.Template):
    def compile_nodelist(self) -> stock.NodeList:
        engine: Any = self.engine
        if engine.debug:
            return super().compile_nodelist()  # whose errors point at their line
        tokens = stock.Lexer(self.source).tokenize()
        parser = _Parser(tokens, engine.template_libraries, engine.template_builtins, self.origin)
        self.extra_data = parser.extra_data
        return parser.parse()


class _Uncached(base.Loader):
    def get_template(self, template_name: str, skip: Container[stock.Origin] | None = None) -> stock.Template:
        for origin in self.get_template_sources(template_name):
            if origin not in (skip or ()):
                with suppress(TemplateDoesNotExist):
                    source = origin.loader.get_contents(origin)  # type: ignore[union-attr]
                    return _Template(source, origin, str(origin.template_name), self.engine)
        raise TemplateDoesNotExist(template_name)


class Loader(cached.Loader, _Uncached):
    pass
