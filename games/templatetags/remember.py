"""`{% remember pile=pile bars=own.bars %}…{% endremember %}`: a part that is drawn once for the same values.

The body sees only the values that are named, so what was drawn for one child can hold nothing of theirs that another,
with equal values, may not see. Values must be hashable.
"""

from functools import lru_cache
from typing import Any

from django import template
from django.template.base import FilterExpression, NodeList, Parser, Token, token_kwargs
from django.utils.safestring import SafeString

from classrooms.fixed_language import FixedLanguage, language_of

register = template.Library()

# For each use of the tag: a school's worth of small parts, such as a name on a board, and fewer large ones.
MOST_REMEMBERED, MOST_CHARACTERS = 4096, 4_000_000


@register.tag
def remember(parser: Parser, token: Token) -> template.Node:
    words = token.split_contents()[1:]
    values = token_kwargs(words, parser)
    if words:
        raise template.TemplateSyntaxError(f"remember takes only name=value pairs, not {words[0]!r}")
    body = parser.parse(("endremember",))
    parser.delete_first_token()
    return Remembered(values, body)


class Remembered(template.Node):
    def __init__(self, values: dict[str, FilterExpression], body: NodeList) -> None:
        self.names, self.nodelist = tuple(values), body
        self.readers = [each.resolve for each in values.values()]
        self._drawn = lru_cache(MOST_REMEMBERED, typed=True)(self._draw)
        self._characters = 0

    def render(self, context: template.Context) -> SafeString:
        values = [read(context) for read in self.readers]
        return self._drawn(context.template, language_of(context), *values)

    def _draw(self, page: template.Template, language: str | None, *values: Any) -> SafeString:
        drawn = FixedLanguage(dict(zip(self.names, values, strict=True)), language).draw(page, self.nodelist)
        self._characters += len(drawn)
        if self._characters > MOST_CHARACTERS:
            self._drawn.cache_clear()
            self._characters = len(drawn)
        return drawn
