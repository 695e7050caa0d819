"""Each draws what Django's own would. They lean on its nodes' attributes, which is one reason that it is bounded."""

from html import escape
from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.template import Context, Template
from django.template.base import (
    FilterExpression,
    Node,
    NodeList,
    Parser,
    TextNode,
    Variable,
    VariableDoesNotExist,
    VariableNode,
    render_value_in_context,
)
from django.template.defaulttags import CommentNode, LoadNode
from django.template.loader_tags import IncludeNode
from django.templatetags.i18n import TranslateNode
from django.utils.safestring import SafeString

from classrooms.fixed_language import language_of


def for_expression(expression: FilterExpression, parser: Parser) -> FilterExpression:
    variable = expression.var
    is_plain = isinstance(variable, Variable) and variable.lookups and not (variable.translate or expression.filters)
    return _Attributes(expression.token, parser) if is_plain else expression


def for_node(node: Any) -> Node:
    if type(node) is VariableNode:
        node = _Value(node.filter_expression)
    elif type(node) is IncludeNode and not (node.isolated_context or node.template.filters):
        node = _Include(node.template, extra_context=node.extra_context)
    elif type(node) is TranslateNode and _is_fixed(node):
        node = _Sentence(node.filter_expression, node.noop)
    # All that it adds is for the debugging page.
    node.render_annotated = node.render
    made: Node = node
    return made


class Nodes(NodeList):
    """Text between tags is joined in as it is, with no call."""

    def __init__(self, nodes: NodeList) -> None:
        super().__init__(nodes)
        self.contains_nontext = nodes.contains_nontext
        drawn = (each for each in nodes if type(each) not in (LoadNode, CommentNode))
        self.parts: list[Any] = [each.s if type(each) is TextNode else each.render for each in drawn]

    def render(self, context: Context) -> SafeString:
        drawn = []
        for part in self.parts:
            drawn.append(part if type(part) is str else part(context))
        return SafeString("".join(drawn))


class _Attributes(FilterExpression):
    """Django tries each part of `view.own.task` as a key first, and pays for an exception when it isn't one."""

    def __init__(self, token: str, parser: Parser) -> None:
        super().__init__(token, parser)
        self.name, *names = token.split(".")
        # With each attribute, how Django would go on from the value that has it.
        self.steps = [(name, Variable(".".join(["value", *names[at:]]))) for at, name in enumerate(names)]

    def resolve(self, context: Any, ignore_failures: bool = False) -> Any:
        if self.var.translate or not isinstance(context, Context):
            return super().resolve(context, ignore_failures)
        missing = None if ignore_failures else ""
        for scope in reversed(context.dicts):
            if self.name in scope:
                value = scope[self.name]
                break
        else:
            return missing
        for name, rest in self.steps:
            if value is None:
                return missing
            if callable(value) or hasattr(value, "__getitem__"):
                return _go_on(rest, value, context, missing)
            try:
                value = getattr(value, name)
            except (AttributeError, ObjectDoesNotExist):
                return _go_on(rest, value, context, missing)  # Django knows which failures are silent
        return _go_on(_CALLED, value, context, missing) if callable(value) else value


_CALLED = Variable("value")


def _go_on(rest: Variable, value: Any, context: Context, missing: object) -> Any:
    context.dicts.append({"value": value})
    try:
        return rest.resolve(context)
    except VariableDoesNotExist:
        return missing
    finally:
        context.dicts.pop()


class _Value(VariableNode):
    """Text and small numbers have no time zone and no format."""

    def render(self, context: Context) -> str:
        value = self.filter_expression.resolve(context)
        kind = type(value)
        if kind is SafeString or (kind is int and (0 <= value < 1000 or context.use_l10n is False)):
            return str(value)
        return escape(value) if kind is str and context.autoescape else render_value_in_context(value, context)


class _Include(IncludeNode):
    """Django finds the template again each time that the page is drawn."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.found: dict[str, Template] = {}

    def render(self, context: Any) -> SafeString:
        name = self.template.resolve(context)
        if not (name and isinstance(name, str)) or name.startswith("."):
            return super().render(context)
        if (template := self.found.get(name)) is None:
            template = self.found[name] = context.template.engine.get_template(name)
        context.dicts.append({key: value.resolve(context) for key, value in self.extra_context.items()})
        try:
            return template.render(context)
        finally:
            context.dicts.pop()


def _is_fixed(node: Any) -> bool:
    expression = node.filter_expression
    return not (node.asvar or node.message_context or expression.filters or expression.var.lookups)


class _Sentence(TranslateNode):
    """`{% translate "…" %}`, looked up once for each language."""

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.said: dict[object, str] = {}

    def render(self, context: Context) -> str:
        key = (language_of(context), context.autoescape)
        if key not in self.said:
            self.said[key] = super().render(context)
        return self.said[key]
