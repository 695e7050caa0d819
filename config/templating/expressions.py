"""Reading `view.own.task|filter:argument`, and the conditions of `{% if %}`.

Django works out at every reading what kind of expression it has. Here that is done once, and gives a function.
"""

import operator
import sys
from collections.abc import Callable
from functools import cache
from typing import Any, Protocol

from django.core.exceptions import ObjectDoesNotExist
from django.template import Context
from django.template.base import FilterExpression, Parser, Variable, VariableDoesNotExist
from django.template.defaulttags import TemplateLiteral
from django.utils.safestring import SafeData, mark_safe


class Reader(Protocol):
    """As `FilterExpression.resolve`: what isn't there is "", or None if failures are ignored."""

    def __call__(self, context: Context, ignore_failures: bool = False, /) -> Any: ...


class Expression(FilterExpression):
    resolve: Any

    def __init__(self, token: str, parser: Parser) -> None:
        super().__init__(token, parser)
        read = _variable(self.var) if isinstance(self.var, Variable) else _constant(self.var)
        for function, arguments in self.filters:
            if getattr(function, "expects_localtime", False) or getattr(function, "needs_autoescape", False):
                read = super().resolve
                break
            read = _filtered(read, function, *(_argument(*each) for each in arguments))
        self.resolve = read


def _constant(value: object) -> Reader:
    return lambda context, ignore_failures=False: value


def _variable(variable: Variable) -> Reader:
    if variable.lookups is None:
        return _constant(variable.literal)
    return _path(*map(sys.intern, variable.lookups))


@cache
def _path(name: str, *parts: str) -> Reader:
    steps = tuple((part, parts[at:]) for at, part in enumerate(parts))

    def read(context: Context, ignore_failures: bool = False) -> Any:
        for scope in reversed(context.dicts):
            if name in scope:
                value: Any = scope[name]
                break
        else:
            return None if ignore_failures else ""
        for part, rest in steps:
            if value is None:
                return None if ignore_failures else ""
            try:
                if not (callable(value) or hasattr(value, "__getitem__")):
                    value = getattr(value, part)
                elif type(value) is dict:
                    value = value[part]
                elif getattr(type(value), "__getitem__", None) in _BY_NUMBER and not callable(value):
                    value = value[int(part)] if part.isdecimal() else getattr(value, part)
                else:
                    return _go_on(value, rest, context, ignore_failures)
            except (AttributeError, LookupError, ObjectDoesNotExist):
                return _go_on(value, rest, context, ignore_failures)  # Django knows which failures are silent
        return _go_on(value, (), context, ignore_failures) if callable(value) else value

    return read


_BY_NUMBER = (tuple.__getitem__, list.__getitem__)


def _go_on(value: object, path: tuple[str, ...], context: Context, ignore_failures: bool) -> Any:
    """Django's own way, from `value` on."""
    context.dicts.append({"value": value})
    try:
        return _from_value(path).resolve(context)
    except VariableDoesNotExist:
        return None if ignore_failures else ""
    finally:
        context.dicts.pop()


@cache
def _from_value(path: tuple[str, ...]) -> Variable:
    return Variable(".".join(("value", *path)))


def _argument(is_variable: bool, argument: Any) -> Callable[[Context], Any]:
    if not is_variable:
        return _constant(mark_safe(argument))
    read = _variable(argument)

    def read_or_raise(context: Context) -> Any:
        value = read(context)
        # It may be missing, which for a filter's argument is an error.
        return argument.resolve(context) if type(value) is str and not value else value

    return read_or_raise


def _filtered(read: Reader, function: Callable[..., Any], argument: Callable[[Context], Any] | None = None) -> Reader:
    keeps_safe = getattr(function, "is_safe", False)

    def filtered(context: Context, ignore_failures: bool = False) -> Any:
        value = read(context, ignore_failures)
        result = function(value, argument(context)) if argument else function(value)
        return mark_safe(result) if keeps_safe and isinstance(value, SafeData) else result

    return filtered


_COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "is": operator.is_,
    "is not": operator.is_not,
    "in": lambda one, many: one in many,
    "not in": lambda one, many: one not in many,
}


def condition(parsed: Any) -> Reader:
    """To be read with failures ignored."""
    if isinstance(parsed, TemplateLiteral):
        return parsed.value.resolve  # type: ignore[no-any-return,union-attr]
    word, compare = parsed.id, _COMPARISONS.get(parsed.id)
    first = condition(parsed.first)
    second = first if word == "not" else condition(parsed.second)

    def holds(context: Context, ignore_failures: bool = False) -> Any:
        try:
            value = first(context, True)
            if compare:
                return compare(value, second(context, True))
            if word == "not":
                return not value
            return (value and second(context, True)) if word == "and" else (value or second(context, True))
        except Exception:  # as Django's operators do
            return False

    return holds
