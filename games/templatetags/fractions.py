"""Fractions on a page, stacked with a horizontal bar. These need no {% load %}."""

import json
import re
from fractions import Fraction
from functools import lru_cache

from django import template
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString, mark_safe

from games.rules import codec
from games.rules.written import Written

register = template.Library()

_IN_TEXT = re.compile(r"(?<![\w/])(?:[0-9]{1,6} )?[0-9]{1,6}/(?:0|[1-9][0-9]{0,5})(?![\w/])")


@register.filter
def stacked(number: Written | Fraction | int | str) -> SafeString:
    """A Written or its text as it was written; a Fraction as a mixed number in lowest terms."""
    if isinstance(number, Fraction | int):
        return _stacked(Written.mixed(Fraction(number)))
    return _stacked(Written.as_typed(number) if isinstance(number, str) else number)


@register.filter
def stack_fractions(sentence: str) -> SafeString:
    """A sentence with every 3/4 and 1 1/2 in it stacked."""
    return mark_safe(_IN_TEXT.sub(lambda found: stacked(found[0]), conditional_escape(sentence)))


@lru_cache(maxsize=2048)
def _stacked(number: Written) -> SafeString:
    if not number.has_bar:
        return format_html('<span class="fraction">{}</span>', number.top)
    # The unseen slash makes it 3/4 to a screen reader, and when copied.
    return format_html(
        '<span class="fraction">{}<span class="stack"><span>{}</span><span class="unseen">/</span>'
        "<span>{}</span></span></span>",
        f"{number.whole} " if number.whole else "",
        number.top,
        number.bottom,
    )


@register.simple_tag
def move(kind: str, **fields: object) -> SafeString:
    """The attribute that makes a button, or a form with its fields, send a move."""
    if not fields:
        return _bare_move(kind)
    return _as_attribute({"kind": kind} | {name: codec.encode(_plain(value)) for name, value in fields.items()})


@lru_cache(maxsize=64)
def _bare_move(kind: str) -> SafeString:
    return _as_attribute({"kind": kind})


def _as_attribute(data: dict[str, object]) -> SafeString:
    return format_html('data-move="{}"', json.dumps(data, separators=(",", ":")))


def _plain(value: object) -> object:
    return "".join(value) if isinstance(value, SafeString) else value


@register.inclusion_tag("parts/fraction_input.html")
def fraction_input(name: str, label: str, whole: bool = True) -> dict[str, object]:
    """Stacked boxes with a keypad. The form gets one field, `name`, as written: "1 2/4"."""
    return {"name": name, "label": label, "whole": whole}
