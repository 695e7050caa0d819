"""Asking Django for the language costs as much as drawing a small part, and a screen would ask dozens of times."""

from typing import Any

from django.template import Context, Template
from django.template.base import NodeList
from django.utils.safestring import SafeString
from django.utils.translation import get_language


class FixedLanguage(Context):
    """For templates with no `{% language %}` in them. Their numbers are ids and counts, so they aren't localised."""

    def __init__(self, values: dict[str, Any], language: str | None = None) -> None:
        super().__init__(values, use_l10n=False)
        self.language = language or get_language()

    def draw(self, page: Template, nodes: NodeList) -> SafeString:
        """All or part of a page. This context is used once, so unlike `Template.render` it puts nothing back."""
        self.template = self.render_context.template = page
        return nodes.render(self)


def language_of(context: Context) -> str | None:
    return context.language if isinstance(context, FixedLanguage) else get_language()
