"""Each draws what Django's own would. They lean on its nodes' attributes, which is one reason that it is bounded.

A short cut is given a parsed node, and gives a function that draws it, or None to leave it to Django.
"""

from collections.abc import Callable
from html import escape
from typing import Any

from django.template import Context
from django.template.base import NodeList, TextNode, VariableDoesNotExist, VariableNode, render_value_in_context
from django.template.defaulttags import CommentNode, ForNode, IfNode, LoadNode, WithNode
from django.template.library import InclusionNode, SimpleNode
from django.template.loader_tags import IncludeNode
from django.templatetags.i18n import BlockTranslateNode, TranslateNode
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from classrooms.fixed_language import language_of
from config.templating.expressions import condition

Draw = Callable[[Any], str]


def take(node: Any) -> None:
    """The node stays Django's own, since `{% extends %}` and others look for nodes by their type."""
    short_cut = _SHORT_CUTS.get(type(node))
    if short_cut and (draw := short_cut(node)):
        node.render = draw
    if type(node) is not TextNode:
        node.render_annotated = node.render  # all that it adds is for the debugging page


class Nodes(NodeList):
    """Text between tags is joined in as it is, with no call."""

    def __init__(self, nodes: NodeList) -> None:
        super().__init__(nodes)
        self.contains_nontext = nodes.contains_nontext
        drawn: list[Any] = [each for each in nodes if type(each) not in (LoadNode, CommentNode)]
        self.texts = [each.s if type(each) is TextNode else "" for each in drawn]
        self.gaps = [(at, each.render) for at, each in enumerate(drawn) if type(each) is not TextNode]

    def draw(self, context: Context) -> str:
        parts = self.texts.copy()
        for at, draw in self.gaps:
            parts[at] = draw(context)
        return "".join(parts)

    def render(self, context: Context) -> SafeString:
        return SafeString(self.draw(context))


def _shown(value: Any, context: Context) -> str:
    """Text and small numbers have no time zone and no format."""
    kind = type(value)
    if kind is SafeString:
        return value  # type: ignore[no-any-return]
    if kind is int and (0 <= value < 1000 or context.use_l10n is False):
        return str(value)
    if isinstance(value, str) and context.autoescape and not hasattr(value, "__html__"):
        return escape(str(value))
    return render_value_in_context(value, context)


def _value(node: Any) -> Draw:
    read = node.filter_expression.resolve
    return lambda context: _shown(read(context), context)


def _if(node: Any) -> Draw:
    branches = [(None if test is None else condition(test), body.draw) for test, body in node.conditions_nodelists]

    def draw(context: Context) -> Any:
        for holds, body in branches:
            try:
                if holds and not holds(context, True):
                    continue
            except VariableDoesNotExist:
                continue
            return body(context)
        return ""

    return draw


def _for(node: Any) -> Draw | None:
    if node.is_reversed or len(node.loopvars) > 1:
        return None

    def draw(context: Context) -> str:
        loop: dict[str, Any] = {"parentloop": context.get("forloop", {})}
        values = node.sequence.resolve(context, True)
        if not hasattr(values, "__len__"):
            values = [] if values is None else list(values)
        size, drawn = len(values), []
        scope: dict[str, Any] = {"forloop": loop} if size else {}
        context.dicts.append(scope)
        try:
            for at, value in enumerate(values):
                scope[node.loopvars[0]] = value
                loop["counter0"], loop["revcounter"], loop["first"] = at, size - at, at == 0
                loop["counter"], loop["revcounter0"], loop["last"] = at + 1, size - at - 1, at == size - 1
                drawn.append(node.nodelist_loop.draw(context))
            return "".join(drawn) if size else node.nodelist_empty.render(context)
        finally:
            context.dicts.pop()

    return draw


def _read_all(expressions: dict[str, Any], context: Context) -> dict[str, Any]:
    return {name: each.resolve(context) for name, each in expressions.items()} if expressions else {}


def _with(node: Any) -> Draw:
    def draw(context: Context) -> Any:
        context.dicts.append(_read_all(node.extra_context, context))
        try:
            return node.nodelist.draw(context)
        finally:
            context.dicts.pop()

    return draw


def _inner_templates() -> Callable[[str, Any, list[Any]], str]:
    """Draws a template by name, with the scopes given. Django would find it again each time that the page is drawn."""
    found: dict[str, Any] = {}

    def draw(name: str, context: Any, scopes: list[Any]) -> Any:
        if (template := found.get(name)) is None:
            template = found[name] = context.template.engine.get_template(name)
        state = context.render_context
        before = context.dicts, state.template
        context.dicts, state.template = scopes, template
        state.dicts.append({})
        try:
            return template._render(context)  # through which tests learn that it was drawn
        finally:
            state.dicts.pop()
            context.dicts, state.template = before

    return draw


def _include(node: Any) -> Draw | None:
    if node.isolated_context or node.template.filters:
        return None
    inner = _inner_templates()

    def draw(context: Context) -> str:
        name = node.template.resolve(context)
        if not (name and isinstance(name, str)) or name[0] == ".":
            return IncludeNode.render(node, context)
        return inner(name, context, [*context.dicts, _read_all(node.extra_context, context)])

    return draw


def _call(node: Any, context: Context) -> Any:
    arguments = [context] if node.takes_context else []
    for each in node.args:
        arguments.append(each.resolve(context))
    return node.func(*arguments, **_read_all(node.kwargs, context)) if node.kwargs else node.func(*arguments)


def _simple_tag(node: Any) -> Draw:
    def draw(context: Context) -> Any:
        result = _call(node, context)
        if node.target_var is not None:
            context[node.target_var] = result
            return ""
        return result if type(result) is SafeString or not context.autoescape else conditional_escape(result)

    return draw


def _inclusion_tag(node: Any) -> Draw | None:
    if not isinstance(node.filename, str):
        return None
    inner = _inner_templates()

    def draw(context: Context) -> str:
        values = dict(_call(node, context) or {})
        if (token := context.get("csrf_token")) is not None:
            values["csrf_token"] = token
        return inner(node.filename, context, [{"True": True, "False": False, "None": None}, values])

    return draw


def _translate(node: Any) -> Draw | None:
    """`{% translate "…" %}`, looked up once for each language."""
    expression = node.filter_expression
    del expression.resolve  # which leaves Django's own, the one that translates
    if node.asvar or node.message_context or expression.filters or expression.var.lookups:
        return None
    said: dict[object, str] = {}

    def draw(context: Context) -> str:
        key = (language_of(context), context.autoescape)
        if key not in said:
            said[key] = TranslateNode.render(node, context)
        return said[key]

    return draw


def _block_translate(node: Any) -> Draw | None:
    """Looked up once for each language, and filled in each time."""
    if node.asvar or node.message_context or node.plural:
        return None
    message, names = node.render_token_list(node.singular)
    said: dict[object, str] = {}

    def draw(context: Context, nested: bool = False) -> str:
        if nested:  # Django's second try, without a translation that was broken
            return BlockTranslateNode.render(node, context, nested)
        if (language := language_of(context)) not in said:
            said[language] = gettext(message)
        given = _read_all(node.extra_context, context)
        values = {name: _shown(given[name] if name in given else context.get(name, ""), context) for name in names}
        try:
            return said[language] % values
        except (KeyError, ValueError):
            return BlockTranslateNode.render(node, context)

    return draw


_SHORT_CUTS: dict[type, Callable[[Any], Draw | None]] = {
    VariableNode: _value,
    IfNode: _if,
    ForNode: _for,
    WithNode: _with,
    IncludeNode: _include,
    SimpleNode: _simple_tag,
    InclusionNode: _inclusion_tag,
    TranslateNode: _translate,
    BlockTranslateNode: _block_translate,
}
