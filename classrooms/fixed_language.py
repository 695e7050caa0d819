"""Asking Django for the language costs as much as drawing a small part, and a screen would ask dozens of times."""

from typing import Any

from django.template import Context
from django.utils.translation import get_language


class FixedLanguage(Context):
    """For templates with no `{% language %}` in them. Their numbers are ids and counts, so they aren't localised."""

    def __init__(self, values: dict[str, Any], language: str | None = None) -> None:
        super().__init__(values, use_l10n=False)
        self.language = language or get_language()


def language_of(context: Context) -> str | None:
    return context.language if isinstance(context, FixedLanguage) else get_language()
